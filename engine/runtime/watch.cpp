#include "runtime/watch.hpp"

#include "runtime/evaluate.hpp"

namespace gpss {
namespace {

[[gnu::noinline]] void trace(Runtime& rt, const Transaction& x, const Block& block) {
  rt.print("Transaction " + formatNumber(x.number) + " at time " + formatNumber(rt.clock) + ": block " +
           formatNumber(block.number) + " " + std::string(nameOf(block.kind)));
}

[[gnu::noinline]] void recordMove(Runtime& rt, const Transaction& x, const Block& block) {
  Watch& watch = rt.watch;
  if (watch.recordedTransaction.value_or(x.number) != x.number) return;
  if (watch.moves.size() >= watch.movesKept) watch.moves.pop_front();
  const int from = x.current != nullptr ? x.current->number : 0;
  watch.moves.push_back({static_cast<double>(rt.steps()), rt.clock, x.number, from, block.number});
}

}  // namespace

void watchResidents(Runtime& rt, Block* block, int change) {
  if (block == nullptr || !rt.watch.countsResidents) return;
  block->residents += change;
  rt.changed(*block);
}

void watchEntry(Runtime& rt, Transaction& x, Block& block) {
  Watch& watch = rt.watch;
  watchResidents(rt, x.current, -1);
  watchResidents(rt, &block, 1);
  if (x.traced) trace(rt, x, block);
  if (watch.movesKept != 0) recordMove(rt, x, block);
  if (!watch.breakpoints.empty() && watch.breakpoints[block.number]) rt.halt(Halt::Breakpoint);
}

bool isStopped(Runtime& rt, const Transaction& x) {
  Watch& watch = rt.watch;
  const auto holds = [&](const Watch::Stop& stop) {
    return (stop.first == 0 || stop.first == x.number) && (stop.second == 0 || stop.second == x.next->number);
  };
  if (watch.stoppedAt == rt.steps() || std::ranges::none_of(watch.stops, holds)) return false;
  watch.stoppedAt = rt.steps();
  return true;
}

bool isAtBreakpoint(Runtime& rt) {
  const Watch& watch = rt.watch;
  if ((watch.breakTime && rt.clock >= *watch.breakTime) || (watch.breakAfter && rt.clock > *watch.breakAfter)) {
    return true;
  }
  return watch.breakCondition != nullptr && tryToInspect(rt, *watch.breakCondition).value_or(0) != 0;
}

void recountResidents(Runtime& rt) {
  for (Block& block : rt.blocks()) block.residents = 0;
  rt.pool.forEachLive([](const Transaction& x) {
    if (x.current != nullptr) ++x.current->residents;
  });
}

}  // namespace gpss
