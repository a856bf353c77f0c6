// Moving the clock when that takes more than reading the next time: ties, sampling, warm-up and integration.
#include <bit>

#include "runtime/commands/commands.hpp"
#include "runtime/runaways.hpp"
#include "runtime/scheduler.hpp"

namespace gpss {
namespace {

/// The positions of a list that are still there, counted in a Fenwick tree, so that the nth is found in a logarithm.
class Remaining {
 public:
  explicit Remaining(std::uint32_t size) : counts_(std::bit_ceil(size + 1)) {
    for (std::uint32_t index = 1; index < counts_.size(); ++index) counts_[index] = index & (~index + 1);
  }

  std::uint32_t take(std::uint32_t nth) {
    std::uint32_t position = 0;
    for (auto step = static_cast<std::uint32_t>(counts_.size() / 2); step != 0; step /= 2) {
      // Masks, because a branch here would be wrong half the time.
      std::uint32_t& count = counts_[position + step];
      const std::uint32_t isBeyond = count <= nth ? ~0U : 0U;
      nth -= count & isBeyond;
      position += step & isBeyond;
      count += ~isBeyond;
    }
    return position;
  }

 private:
  std::vector<std::uint32_t> counts_;
};

/// GPSS World draws one of those left, again and again.
void admitInRandomOrder(Runtime& rt, std::vector<Transaction*>& tied) {
  constexpr std::size_t shortList = 256;
  auto left = static_cast<std::uint32_t>(tied.size());
  if (left > shortList) {
    for (Remaining remaining(left); left > 0; --left) rt.makeReady(*tied[remaining.take(rt.common->below(left))]);
    return;
  }
  for (; left > 0; --left) {
    const auto chosen = tied.begin() + rt.common->below(left);
    rt.makeReady(**chosen);
    tied.erase(chosen);
  }
}

void moveClock(Runtime& rt, double time) {
  rt.sampler.passTo(rt, time);
  rt.clock = time;
}

}  // namespace

void advanceClock(Runtime& rt) {
  if (rt.scanRestarts) restartScan(rt);
  // Nobody is moving, so nobody can be overtaken.
  rt.active = &rt.nobody;
  while (rt.currentEvents.empty()) {
    const double due = rt.futureEvents.nextTime();
    const bool warmsUp = rt.warmup && *rt.warmup > rt.resetTime && *rt.warmup <= due;
    const double time = warmsUp ? std::max(*rt.warmup, rt.clock) : due;
    if (!rt.integrals.empty() && integrateUntil(rt, time)) continue;
    if (due == FutureEvents::never) failStandstill(rt);
    moveClock(rt, time);
    if (warmsUp) {
      resetStatistics(rt);
      continue;
    }

    std::vector<Transaction*>& tied = rt.scratch;
    tied.clear();
    rt.futureEvents.takeTied(tied);
    if (rt.scans) {
      for (Transaction* x : tied) rt.makeReady(*x);
      rt.changed(rt.everyPass);
      restartScan(rt);
    } else {
      admitInRandomOrder(rt, tied);
    }
  }
  rt.updateAlarm();
}

}  // namespace gpss
