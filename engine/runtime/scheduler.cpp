#include "runtime/scheduler.hpp"

#include "runtime/blocks/facilities.hpp"
#include "runtime/blocks/life.hpp"
#include "runtime/blocks/routing.hpp"
#include "runtime/blocks/statistics.hpp"
#include "runtime/blocks/storages.hpp"
#include "runtime/runaways.hpp"
#include "runtime/sprint.hpp"

namespace gpss {
namespace {

[[gnu::noinline]] Transaction& takeNextCarefully(Runtime& rt) {
  if (rt.scanRestarts) restartScan(rt);
  if (rt.currentEvents.empty()) {
    rt.futureEvents.settle();
    const bool nobodyRetries = !rt.scans || (rt.everyPass.retry.empty() && rt.passedOver.empty());
    if (Transaction* x = nobodyRetries ? takeLoneEvent(rt, rt.alarm, rt.futureEvents.first()) : nullptr) {
      if (rt.scans) x->order = ++rt.lastOrder;
      return *x;
    }
    advanceClock(rt);
  }
  return rt.currentEvents.takeFirst();
}

[[gnu::always_inline]] inline Transaction& takeNext(Runtime& rt) {
  if (rt.scans) return takeNextCarefully(rt);
  if (!rt.currentEvents.empty()) return rt.currentEvents.takeFirst();
  Transaction* x = takeLoneEvent(rt, rt.alarm, rt.futureEvents.first());
  return x != nullptr ? *x : takeNextCarefully(rt);
}

/// The transaction that was moving when the loop last returned, unless a more urgent one has been woken.
Transaction* interruptedMover(Runtime& rt) {
  Transaction& x = *rt.active;
  if (x.place != Place::Moving) return nullptr;
  const Transaction* rival = rt.currentEvents.first();
  if (rt.scans || rival == nullptr || rival->priority <= x.priority) return &x;
  resumePlace(rt, x);
  return nullptr;
}

[[gnu::always_inline]] inline Block* startMoving(Runtime& rt, Transaction& x) {
  rt.active = &x;
  x.place = Place::Moving;
  return x.next;
}

[[gnu::always_inline]] inline Block* attemptByKind(CarefulDoor& door, Block& block) {
  door.rt.block = &block;
  switch (block.kind) {
#define ROW(Kind, ...)  \
  case BlockKind::Kind: \
    return attempt(Verb<BlockKind::Kind>(), door, block);
#include "language/blocks.inc"
#undef ROW
  }
  door.rt.block = door.x.current;
  fail("fell-off-end"_code);
}

[[gnu::noinline]] Block* attemptAndProve(Runtime& rt, Block& block) {
  CarefulDoor door{rt, *rt.active, block};
  Block* next = attemptCarefully(door, block);
  chooseRoute(rt, block);
  return next;
}

/// Sprints where it can, and takes the other blocks one at a time.
[[gnu::noinline]] void runUnwatched(Runtime& rt) {
  Transaction* mover = interruptedMover(rt);
  Block* block = mover != nullptr ? mover->next : nullptr;
  while (rt.fuel > 0) {
    if (block == nullptr) block = startMoving(rt, takeNext(rt));
    if (block->route < Route::Careful && !rt.active->isUnsettled()) {
      block = sprint(rt, *block);
      if (block == nullptr) continue;
    }
    CarefulDoor door{.rt = rt, .x = *rt.active, .block = *block, .watched = false};
    block = block->route == Route::Unproven ? attemptAndProve(rt, *block) : attemptByKind(door, *block);
  }
  if (block != nullptr) rt.active->next = block;
}

/// One block at a time, under the eyes of `rt.watch`.
void runWatched(Runtime& rt) {
  while (rt.fuel > 0) {
    Transaction* mover = interruptedMover(rt);
    Transaction& x = mover != nullptr ? *mover : takeNext(rt);
    Block& block = *startMoving(rt, x);
    if (!rt.watch.stops.empty() && isStopped(rt, x)) {
      // One in a crowd belongs on a chain, where others can find it.
      if (x.inCrowd) resumePlace(rt, x);
      return rt.halt(Halt::Stopped);
    }
    const std::int64_t before = rt.steps();
    CarefulDoor door{rt, x, block};
    if (Block* next = block.route == Route::Unproven ? attemptAndProve(rt, block) : attemptCarefully(door, block)) {
      x.next = next;
    }
    if (rt.watch.hasBreakMoment() && rt.steps() != before && isAtBreakpoint(rt)) rt.halt(Halt::Breakpoint);
  }
}

/// Performs a block that needs no transaction to move. Returns false for any other.
bool performStoring(Runtime& rt, Transaction& x, Block& block) {
  const Scoped current(x.current, &block);
  using enum BlockKind;
  switch (block.kind) {
    case Savevalue:
      return perform(Verb<Savevalue>(), rt, x, block) != nullptr;
    case Msavevalue:
      return perform(Verb<Msavevalue>(), rt, x, block) != nullptr;
    case Logic:
      return perform(Verb<Logic>(), rt, x, block) != nullptr;
    case Tabulate:
      return perform(Verb<Tabulate>(), rt, x, block) != nullptr;
    case Plus:
      return perform(Verb<Plus>(), rt, x, block) != nullptr;
    case Open:
      return perform(Verb<Open>(), rt, x, block) != nullptr;
    case Write:
      return perform(Verb<Write>(), rt, x, block) != nullptr;
    case Seek:
      return perform(Verb<Seek>(), rt, x, block) != nullptr;
    case Close:
      return perform(Verb<Close>(), rt, x, block) != nullptr;
    default:
      return false;
  }
}

void prime(Runtime& rt) {
  rt.primed = true;
  rt.active = &rt.nobody;
  for (Block& block : rt.blocks()) {
    rt.block = &block;
    if (block.kind == BlockKind::Generate) bookArrival(rt, block, true);
  }
}

}  // namespace

Block* attemptCarefully(CarefulDoor& door, Block& block) { return attemptByKind(door, block); }

void runBlocks(Runtime& rt, std::int64_t lastStep) {
  rt.halted = Halt::None;
  rt.updateAlarm();
  if (!rt.primed) prime(rt);
  while (rt.halted == Halt::None && rt.steps() < lastStep) {
    // Checks fall on fixed steps, so that how a run is sliced cannot change where it is found to have run away.
    const std::int64_t nextCheck = (rt.steps() / stepsPerCheck + 1) * stepsPerCheck;
    rt.interrupt();
    rt.fuel = static_cast<std::int32_t>(std::min(lastStep, nextCheck) - rt.steps());
    rt.stepsWhenEmpty += rt.fuel;
    rt.watched ? runWatched(rt) : runUnwatched(rt);
    if (rt.steps() == nextCheck && rt.halted != Halt::Finished) checkProgress(rt);
  }
  rt.block = nullptr;
}

void tryManually(Runtime& rt, Block& block) {
  Transaction& x = *rt.active;
  if (performStoring(rt, x, block)) return;
  if (x.place != Place::Moving || x.current == nullptr || x.choosing) fail("no-active-transaction"_code);
  // The transaction stays where it is, so the block gets a door that counts the entry where it does no harm.
  Block* const here = x.current;
  Block* const planned = x.next;
  const Scoped entries(here->entries, here->entries);
  const Scoped watched(rt.watched, false);
  rt.interrupt();
  const Scoped steps(rt.stepsWhenEmpty, rt.stepsWhenEmpty);
  const Scoped fuel(rt.fuel, 0);
  CarefulDoor door{rt, x, *here, true};
  rt.terms.clear();
  Block* next = attemptCarefully(door, block);
  rt.block = nullptr;
  if (!door.entered) fail("manual-block-refused"_code);
  if (next != nullptr) x.next = next;
  if (x.next == here + 1) x.next = planned;
  if (rt.watch.countsResidents) recountResidents(rt);
}

}  // namespace gpss
