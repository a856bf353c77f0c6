// GENERATE, ADVANCE and TERMINATE: a transaction's birth, its passage through time, and its end.
#pragma once

#include "runtime/blocks/door.hpp"

namespace gpss {

/// The time that operands A and B give, in every form and with every check.
double generalDelay(Runtime& rt, Block& block);

/// The same by the block's shortcut. If `atHand`, only while that needs no call.
template <bool atHand>
[[gnu::always_inline]] inline std::optional<double> shortcutDelay(const Shortcut& time) {
  using enum Shortcut::Form;
  if (time.form == Exponential) [[likely]] {
    if (atHand && !time.stream->hasExponential()) [[unlikely]]
      return std::nullopt;
    return time.scale * time.stream->exponential();
  }
  if (time.form == Uniform) {
    if (atHand && !time.stream->hasUniform()) return std::nullopt;
    return time.base + time.scale * time.stream->uniform();
  }
  return atHand || time.form == Fixed ? std::optional(time.base) : std::nullopt;
}

inline double delayOf(Runtime& rt, Block& block) {
  const std::optional<double> delay = shortcutDelay<false>(block.shortcut);
  return delay ? *delay : generalDelay(rt, block);
}

[[gnu::always_inline]] inline bool drawDelay(QuickDoor& door) {
  const std::optional<double> delay = shortcutDelay<true>(door.block.shortcut);
  door.delay = delay.value_or(0);
  return delay.has_value();
}

/// Makes the unborn transaction that will enter a GENERATE after `gap`.
template <bool routine = false>
[[gnu::always_inline]] inline Transaction& conceive(Runtime& rt, Block& block, double gap, std::int32_t priority) {
  Transaction& x = rt.create<routine>(block, priority);
  x.markTime = rt.clock + gap;
  return x;
}

/// Books a GENERATE's next arrival, with all its operands.
void bookArrival(Runtime& rt, Block& block, bool isFirst);

[[gnu::always_inline]] inline bool isRoutine(Verb<BlockKind::Generate> /*verb*/, QuickDoor& door) {
  return door.x.current == nullptr && !door.rt.pool.exhausted() && drawDelay(door);
}

template <class Door>
[[gnu::always_inline]] inline Block* attempt(Verb<BlockKind::Generate> /*verb*/, Door& door, Block& block) {
  Runtime& rt = door.rt;
  Transaction& x = door.x;
  if (!Door::quick && (x.current != nullptr || x.next != &block)) [[unlikely]]
    fail("enter-generate"_code);
  Block* next = door.enter();
  if constexpr (Door::quick) {
    door.heir = &conceive<true>(rt, block, door.delay, 0);
  } else if (rt.scans) {
    x.owesSuccessor = true;
  } else {
    bookArrival(rt, block, false);
  }
  return next;
}

/// Destroys the transaction that has used up the termination count.
void endRun(Runtime& rt, Transaction& x);

/// A preempted transaction cannot start to wait.
Block* holdBack(CarefulDoor door);

[[gnu::always_inline]] inline bool isRoutine(Verb<BlockKind::Advance> /*verb*/, QuickDoor& door) {
  return !door.x.preempted && drawDelay(door);
}

template <class Door>
[[gnu::always_inline]] inline Block* attempt(Verb<BlockKind::Advance> /*verb*/, Door& door, Block& block) {
  Runtime& rt = door.rt;
  Transaction& x = door.x;
  if (!Door::quick && x.preempted) [[unlikely]] {
    return generalDelay(rt, block) == 0 ? door.enter() : holdBack({rt, x, door.block, door.probing});
  }
  Block* next = door.enter();
  double delay = 0;
  if constexpr (Door::quick) {
    delay = door.delay;
  } else {
    delay = delayOf(rt, block);
    if (delay <= 0) return next;
  }
  x.next = next;
  door.schedule(x, rt.clock + delay);
  return nullptr;
}

[[gnu::always_inline]] inline bool isRoutine(Verb<BlockKind::Terminate> /*verb*/, QuickDoor& door) {
  return door.rt.remaining > door.block.shortcut.base && !door.x.isEntangled();
}

template <class Door>
[[gnu::always_inline]] inline Block* attempt(Verb<BlockKind::Terminate> /*verb*/, Door& door, Block& block) {
  Runtime& rt = door.rt;
  door.enter();
  const double decrement = Door::quick ? block.shortcut.base : countOr(rt, block.a, 0);
  rt.remaining -= decrement;
  if (!Door::quick && rt.remaining <= 0 && decrement != 0) [[unlikely]] {
    endRun(rt, door.x);
  } else {
    rt.destroy<Door::quick>(door.x);
  }
  return nullptr;
}

}  // namespace gpss
