// Moving the clock when that takes more than reading the next time: ties, sampling, warm-up and integration.
#include "runtime/commands/commands.hpp"
#include "runtime/runaways.hpp"
#include "runtime/scheduler.hpp"
#include "runtime/ties.hpp"

namespace gpss {
namespace {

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
