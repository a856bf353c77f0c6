#include "runtime/blocks/life.hpp"

namespace gpss {
namespace {

double spreadAround(Runtime& rt, double mean, double spread) {
  const Profile& profile = *rt.program.profile;
  if (spread == 0 && (profile.lehmerSampling || profile.integers)) return mean;
  if (!profile.integers) return mean - spread + 2 * spread * rt.common->uniform();
  const double width = 2 * std::abs(std::trunc(spread)) + 1;
  return std::trunc(mean) - (width - 1) / 2 + std::floor(width * rt.common->uniform());
}

[[noreturn, gnu::noinline]] void failNegative(double time) { fail("negative-time"_code, {finite(time)}); }

[[noreturn, gnu::noinline]] void failSpread(double time, double spread) {
  fail("spread-too-large"_code, {time, spread});
}

[[gnu::always_inline]] inline double checkedTime(Runtime& rt, double time) {
  if (rt.program.profile->integers) time = std::trunc(time);
  if (time < 0) failNegative(time);
  finite(rt.clock + time);
  return time;
}

}  // namespace

double generalDelay(Runtime& rt, Block& block) {
  const bool draws = block.a && block.a.node->kind == Node::Kind::Draw;
  double time = draws ? drawVariate(rt, *block.a.node).number() : numberOr(rt, block.a, 0);
  if (block.b) {
    if (block.multiplies) {
      time *= toNumber(rt, functionValue(rt, *block.b.node));
    } else {
      const double modifier = number(rt, block.b);
      if (block.kind == BlockKind::Generate && modifier > time) failSpread(time, modifier);
      time = spreadAround(rt, time, modifier);
    }
  }
  return checkedTime(rt, time);
}

void bookArrival(Runtime& rt, Block& block, bool isFirst) {
  if (block.d) {
    // Old models write 0 for "no limit", but with no gap either that would never end.
    const double limit = count(rt, *block.d.node);
    if (block.made >= limit && (limit != 0 || !block.a)) {
      // GPSS/H draws the gap before it looks at the limit.
      if (rt.program.profile->lehmerSampling) delayOf(rt, block);
      return;
    }
    ++block.made;
  }
  const double gap = isFirst && block.c ? checkedTime(rt, number(rt, block.c)) : delayOf(rt, block);
  Transaction& x = conceive(rt, block, gap, block.e ? toPriority(number(rt, block.e)) : 0);
  if (gap <= 0) return rt.makeReady(x);
  rt.schedule(x, x.markTime);
}

void endRun(Runtime& rt, Transaction& x) {
  // Experiments read M1 after a START, so a likeness of it stays behind.
  Transaction& likeness = rt.lastToEnd;
  if (x.parameterCount > likeness.parameterCount) resizeParameters(rt, likeness, x.parameterCount);
  std::fill(std::copy_n(x.parameters.get(), x.parameterCount, likeness.parameters.get()),
            likeness.parameters.get() + likeness.parameterCount, Parameter());
  likeness.number = x.number;
  likeness.assembly = x.assembly;
  likeness.markTime = x.markTime;
  likeness.priority = x.priority;
  likeness.current = likeness.next = x.current;
  likeness.place = Place::Ended;
  rt.destroy(x);
  rt.active = &likeness;
  rt.halt(Halt::Finished);
}

Block* holdBack(CarefulDoor door) {
  Transaction& x = door.x;
  if (door.probing) return retryAt(door, *x.extras->preemptedAt.front(), true, 0);
  if (x.inCrowd) leaveCrowd(door.rt, x);
  x.next = &door.block;
  x.place = Place::Suspended;
  x.wasRefused = true;
  return nullptr;
}

Block* perform(Verb<BlockKind::Priority> /*verb*/, Runtime& rt, Transaction& x, Block& block) {
  x.priority = toPriority(number(rt, block.a));
  if (block.b.keyword == Keyword::Bu) {
    rt.makeReady(x);
    return stay(x);
  }
  if (rt.scans) {
    x.order = ++rt.lastOrder;
    rt.scanRestarts = true;
  } else if (!rt.currentEvents.empty()) {
    // Another transaction may be more urgent now, which is for the scheduler to say.
    rt.interrupt();
  }
  return onward(x);
}

Block* perform(Verb<BlockKind::Buffer> /*verb*/, Runtime& rt, Transaction& x, Block& /*block*/) {
  if (rt.scans) {
    rt.scanRestarts = true;
    resumePlace(rt, x);
  } else {
    rt.makeReady(x);
  }
  return stay(x);
}

Block* perform(Verb<BlockKind::Mark> /*verb*/, Runtime& rt, Transaction& x, Block& block) {
  if (block.a) {
    writeParameter(rt, x, block.a, rt.clock);
  } else {
    x.markTime = rt.clock;
  }
  return onward(x);
}

Block* perform(Verb<BlockKind::Trace> /*verb*/, Runtime& rt, Transaction& x, Block& /*block*/) {
  x.traced = rt.watch.traces = true;
  rt.updateWatch();
  return onward(x);
}

Block* perform(Verb<BlockKind::Untrace> /*verb*/, Runtime& /*rt*/, Transaction& x, Block& /*block*/) {
  x.traced = false;
  return onward(x);
}

}  // namespace gpss
