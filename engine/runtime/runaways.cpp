#include "runtime/runaways.hpp"

#include "analysis/flow.hpp"
#include "runtime/evaluate.hpp"

namespace gpss {
namespace {

/// A fault that is about a block, and about no transaction in particular.
[[noreturn]] void failAt(Runtime& rt, const Block* block, Fault fault) {
  if (block != nullptr && block->source != nullptr) fault.diagnostic.span = block->source->span;
  rt.active = &rt.nobody;
  throw fault;
}

/// Where most transactions wait: before the block that refuses them, or else in the one that holds them.
std::pair<const Block*, double> mostCrowded(Runtime& rt, bool onlyWaiting) {
  std::vector<int> counts(rt.blocks().size() + 1);
  rt.pool.forEachLive([&](const Transaction& x) {
    const bool isRefused =
        x.place == Place::Retrying || (x.place == Place::InLine && x.wasRefused && x.next->condition < 0);
    if (onlyWaiting && (x.place == Place::Future || x.place == Place::Current || x.place == Place::Moving)) return;
    ++counts[(isRefused || x.current == nullptr ? x.next : x.current)->number - 1];
  });
  const auto most = std::ranges::max_element(counts);
  return {&rt.program.blocks[most - counts.begin()], *most};
}

using Waits = std::map<const Transaction*, const Facility*>;

/// What each transaction that owns a facility is itself waiting for.
Waits waitsOfOwners(Runtime& rt) {
  Waits waits;
  for (const auto& entity : rt.table(Role::Facility).all()) {
    const Transaction* owner = static_cast<Facility&>(*entity).owner;
    const Occupied* awaited = owner != nullptr ? awaitedBy(rt, *owner) : nullptr;
    if (awaited != nullptr && awaited->role == Role::Facility) waits[owner] = static_cast<const Facility*>(awaited);
  }
  return waits;
}

/// A ring of transactions, each waiting for a facility that the next one owns.
std::optional<std::pair<const Block*, Fault>> findDeadlock(Runtime& rt) {
  Waits waits = waitsOfOwners(rt);
  while (!waits.empty()) {
    Waits walked;
    const Transaction* x = std::ranges::min_element(waits, {}, [](auto& wait) { return wait.first->number; })->first;
    while (waits.contains(x)) x = walked.insert(waits.extract(x)).position->second->owner;
    if (!walked.contains(x)) continue;
    const Facility& wanted = *walked[x];
    const Facility& next = *walked[wanted.owner];
    return std::pair(x->next,
                     faultOf("deadlock"_code, {x->number, wanted, wanted.owner->number, next, next.owner->number}));
  }
  return std::nullopt;
}

bool canCountDown(Runtime& rt) {
  std::vector<bool> seen(rt.blocks().size() + 1);
  std::vector<int> starts;
  const auto startFrom = [&](const Block* block) {
    if (block == nullptr || block->source == nullptr || seen[block->number]) return;
    seen[block->number] = true;
    starts.push_back(block->number - 1);
  };
  rt.pool.forEachLive([&](const Transaction& x) {
    startFrom(x.next);
    if (x.owesSuccessor) startFrom(x.current);
  });
  const std::vector<bool> reachable = reachableBlocks(*rt.program.source, starts);
  return std::ranges::any_of(rt.blocks(), [&](const Block& block) {
    const bool counts = block.kind == BlockKind::Terminate && block.a && block.a.node->constant.number() != 0;
    return counts && reachable[block.number - 1];
  });
}

/// The count has stood still for a while. That is fine unless it provably must.
void checkCountdown(Runtime& rt) {
  const Frame& frame = rt.interpreter.frames.back();
  const bool mayEndOtherwise = frame.run->lastStep || !rt.watch.stops.empty() || rt.watch.hasBreakMoment() ||
                               !rt.integrals.empty() || rt.program.mayExit;
  if (mayEndOtherwise || canCountDown(rt)) return;
  Fault fault = faultOf("nothing-counts-down"_code, {rt.remaining});
  if (const Span* start = frame.next[-1].span; start != nullptr && start->line != 0 && start->file != "command") {
    fault.diagnostic.span = *start;
    failAt(rt, nullptr, std::move(fault));
  }
  const auto last = std::ranges::find(rt.blocks(), BlockKind::Terminate, &Block::kind);
  failAt(rt, last != rt.blocks().end() ? &*last : rt.block, std::move(fault));
}

void noteSpentStreams(Runtime& rt) {
  for (const auto& entity : rt.table(Role::RandomStream).all()) {
    auto& stream = static_cast<RandomStream&>(*entity);
    if (!stream.isOld || stream.stream.generator() != Stream::Generator::Modern) continue;
    stream.isOld = false;
    rt.tell(severity::note, "stream-spent"_code, {static_cast<double>(stream.number)});
  }
}

void reviewQueues(Runtime& rt) {
  for (const Resettable* entity : rt.table(Role::Queue).byNumber()) {
    // Under overload a queue grows in a straight line: it ends near its peak, at about twice its mean.
    const Level& level = static_cast<const Queue*>(entity)->level;
    const double growth = level.content - level.min();
    const double mean = ratio(level.areaAt(rt.clock), rt.clock - rt.resetTime) - level.min();
    const bool isFarFromChance = growth >= 20 && growth > 3 * std::sqrt(level.entries);
    if (!isFarFromChance || level.content < 0.85 * level.max() || growth < 1.5 * mean || growth > 4 * mean) continue;
    const auto joins = [&](const Block& block) { return block.kind == BlockKind::Queue && block.a.entity == entity; };
    const auto block = std::ranges::find_if(rt.blocks(), joins);
    rt.tell(severity::warning, "queue-grows"_code, {*entity, level.content},
            block != rt.blocks().end() ? block->source->span : Span());
  }
}

}  // namespace

Occupied* awaitedBy(Runtime& rt, const Transaction& x) {
  const BlockKind kind = x.next->kind;
  if (x.inCrowd && (kind == BlockKind::Seize || kind == BlockKind::Preempt || kind == BlockKind::Enter)) {
    return static_cast<Occupied*>(&x.crowd->entities.front());
  }
  if (x.place != Place::InLine) return nullptr;
  const auto holdsLine = [&](Entity& entity) {
    if (entity.role == Role::Storage) {
      return std::ranges::any_of(static_cast<Storage&>(entity).lines,
                                 [&](auto& line) { return &line->chain == x.chain; });
    }
    const auto& facility = static_cast<Facility&>(entity);
    return x.chain == &facility.delayed || x.chain == &facility.pending;
  };
  Entity* named = kind == BlockKind::Seize || kind == BlockKind::Enter ? x.next->a.entity : nullptr;
  if (named != nullptr && holdsLine(*named)) return static_cast<Occupied*>(named);
  for (const Role role : {Role::Facility, Role::Storage}) {
    for (const auto& entity : rt.table(role).all()) {
      if (holdsLine(*entity)) return static_cast<Occupied*>(entity.get());
    }
  }
  return nullptr;
}

void checkProgress(Runtime& rt) {
  rt.spend(stepsPerCheck);
  collectStrings(rt);
  noteSpentStreams(rt);
  rt.idleChecks = std::exchange(rt.remainingAtCheck, rt.remaining) == rt.remaining ? rt.idleChecks + 1 : 0;
  // Each look costs a walk over all transactions, so they come ever more rarely.
  constexpr std::int64_t firstLook = 64;
  if (rt.idleChecks >= firstLook && std::has_single_bit(static_cast<std::uint64_t>(rt.idleChecks))) checkCountdown(rt);
}

void failPileUp(Runtime& rt) {
  if (auto deadlock = findDeadlock(rt)) failAt(rt, deadlock->first, std::move(deadlock->second));
  const auto [block, count] = mostCrowded(rt, false);
  const std::string_view verb = block->source != nullptr ? nameOf(block->kind) : "";
  failAt(rt, block, faultOf("limit-transactions"_code, {static_cast<double>(rt.pool.live()), count, verb}));
}

void failStandstill(Runtime& rt) {
  if (auto deadlock = findDeadlock(rt)) failAt(rt, deadlock->first, std::move(deadlock->second));
  const auto [block, count] = mostCrowded(rt, true);
  if (count == 0) {
    rt.block = nullptr;
    failAt(rt, nullptr, faultOf("no-transactions"_code, {rt.remaining}));
  }
  failAt(rt, block,
         faultOf("all-waiting"_code, {static_cast<double>(rt.pool.live()), count, nameOf(block->kind), rt.remaining}));
}

void reviewRun(Runtime& rt) {
  noteSpentStreams(rt);
  reviewQueues(rt);
  if (auto deadlock = findDeadlock(rt)) {
    Diagnostic warning = rt.explain(std::move(deadlock->second));
    warning.severity = severity::warning;
    warning.span = deadlock->first->source->span;
    rt.log.push_back({.message = std::move(warning)});
  }
}

}  // namespace gpss
