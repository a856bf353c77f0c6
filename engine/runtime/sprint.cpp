#include "runtime/sprint.hpp"

#include "runtime/blocks/facilities.hpp"
#include "runtime/blocks/life.hpp"
#include "runtime/blocks/routing.hpp"
#include "runtime/blocks/statistics.hpp"
#include "runtime/blocks/storages.hpp"

namespace gpss {
namespace {

/// Blocks in the longest run of `move`. A sprint stops short by more than that, so that it need not count exactly.
constexpr int longestRun = 5;

struct Sprinter {
  Runtime& rt;
  Transaction* x;
  /// Null once `x` has stopped.
  Block* block;
  /// Copies of `rt.fuel` and `rt.futureEvents.first()`, for registers to hold.
  std::int32_t fuel;
  Link* soonest;

  /// Says whether the block was routine, and so has been tried. `heir` gets the door's.
  template <BlockKind kind>
  [[gnu::always_inline]] bool pass(Transaction** heir = nullptr) {
    QuickDoor door{rt, *x, *block, fuel, soonest};
    if (!isRoutine(Verb<kind>(), door)) [[unlikely]]
      return false;
    block = attempt(Verb<kind>(), door, *block);
    if (heir != nullptr) *heir = door.heir;
    return true;
  }

  [[nodiscard, gnu::always_inline]] bool isAt(Route route) const { return block != nullptr && block->route == route; }

  [[gnu::always_inline]] void start(Transaction& mover) {
    x = &mover;
    block = mover.next;
  }

  /// Starts the head of the current events chain, if that is routine.
  [[gnu::always_inline]] bool startReady() {
    Chain& ready = rt.currentEvents;
    if (ready.empty() || rt.scans || rt.owesSpill || ready.isIndexed() || ready.front().isUnsettled()) return false;
    start(ready.takeFirst<true>());
    if (ready.empty()) rt.sprintAlarm = rt.alarm;
    return true;
  }

  /// GENERATE. Where the next arrival belongs is slow to work out and hard to foresee, so other work goes in between.
  [[gnu::always_inline]] bool arrive() {
    using enum BlockKind;
    Transaction* successor = nullptr;
    if (block->route != Route::Generate || !pass<Generate>(&successor)) return false;
    if (isAt(Route::Queue) && pass<Queue>() && isAt(Route::Seize)) pass<Seize>();
    scheduleQuickly(rt, *successor, successor->markTime, soonest);
    return true;
  }

  /// RELEASE or LEAVE. Whoever gets the place moves on at once if the leaver ends there, and otherwise waits its turn.
  template <BlockKind kind>
  [[gnu::always_inline]] bool makeWay() {
    Transaction* heir = nullptr;
    if (!pass<kind>(&heir)) return false;
    Block* const heirsNext = heir != nullptr ? heir->next : nullptr;
    const bool ends = isAt(Route::Terminate) && pass<BlockKind::Terminate>();
    if (heir == nullptr) return true;
    if (ends) {
      x = heir;
      block = heirsNext;
    } else {
      rt.makeReady<true>(*heir);
      rt.sprintAlarm = 0;
    }
    return true;
  }

  [[gnu::always_inline]] bool passByRoute() {
    using enum BlockKind;
    switch (block->route) {
      case Route::Queue:
        if (!pass<Queue>()) return false;
        if (!isAt(Route::Seize)) return true;
        [[fallthrough]];
      case Route::Seize:
        return pass<Seize>();
      case Route::Enter:
        return pass<Enter>();
      case Route::Release:
        return makeWay<Release>();
      case Route::Leave:
        return makeWay<Leave>();
      case Route::Terminate:
        return pass<Terminate>();
      case Route::Transfer:
        return pass<Transfer>();
      case Route::Depart:
      case Route::Advance:
        return true;
      default:
        return false;
    }
  }

  /// Goes through one block, or through a run of them in the order that models usually have them: a test of the next
  /// block's route is far cheaper than another dispatch. Returns false at a block that is not routine.
  [[gnu::always_inline]] bool move() {
    if (!(x->current == nullptr ? arrive() : passByRoute())) return false;
    if (isAt(Route::Depart) && !pass<BlockKind::Depart>()) return false;
    return !isAt(Route::Advance) || pass<BlockKind::Advance>();
  }
};

[[gnu::noinline]] Block* spillAfter(Runtime& rt, Block* next) {
  rt.owesSpill = false;
  rt.futureEvents.spill();
  return next;
}

}  // namespace

[[gnu::noinline]] Block* sprint(Runtime& rt, Block& first) {
  rt.sprintAlarm = rt.scans || !rt.currentEvents.empty() ? 0 : rt.alarm;
  Sprinter sprinter{rt, rt.active, &first, rt.fuel, rt.futureEvents.first()};
  while (sprinter.fuel > longestRun && sprinter.move()) {
    if (sprinter.block != nullptr) continue;
    if (Transaction* next = takeLoneEvent(rt, rt.sprintAlarm, sprinter.soonest)) [[likely]] {
      sprinter.start(*next);
    } else if (!sprinter.startReady()) {
      break;
    }
  }
  rt.fuel = sprinter.fuel;
  rt.futureEvents.first() = sprinter.soonest;
  rt.active = sprinter.x;
  rt.block = sprinter.x->current;
  if (sprinter.block != nullptr) sprinter.x->place = Place::Moving;
  return rt.owesSpill ? spillAfter(rt, sprinter.block) : sprinter.block;
}

}  // namespace gpss
