// How a block is written.
//
// A block that never refuses is one function, `perform`, which runs once the transaction is inside. A block that may
// refuse, or that is worth inlining into the loop, is a template `attempt`, which calls `door.enter()` to let the
// transaction in. Either returns the block to try next, or null if the transaction has stopped.
//
// The door says what may be taken for granted, so one source gives both a sprint's code and the general code. A sprint
// calls nothing, so it first asks the block's `isRoutine`, which rules out every branch marked `!Door::quick`.
#pragma once

#include "runtime/evaluate.hpp"

namespace gpss {

template <BlockKind>
struct Verb {};

#define ROW(Kind, ...) Block* perform(Verb<BlockKind::Kind>, Runtime& rt, Transaction& x, Block& block);
#include "language/blocks.inc"
#undef ROW

/// The next sequential block. It follows the one that was entered, which under EXECUTE is not the one performed.
inline Block* onward(const Transaction& x) { return x.current + 1; }

[[gnu::always_inline]] inline Block* countEntry(Transaction& x, Block& block) {
  ++block.entries;
  x.current = &block;
  return &block + 1;
}

/// Lets a transaction that was in line into the block that refused it, as part of another's move.
[[gnu::always_inline]] inline void admit(Runtime& rt, Transaction& x) {
  if (rt.watched) [[unlikely]]
    watchEntry(rt, x, *x.next);
  x.next = countEntry(x, *x.next);
  rt.makeReady(x);
}

/// `rt.schedule`, but a `spill` is left until the sprint is over, which is then soon.
[[gnu::always_inline]] inline void scheduleQuickly(Runtime& rt, Transaction& x, double due, Link*& soonest) {
  if (rt.book(x, due, soonest)) [[unlikely]] {
    rt.owesSpill = true;
    rt.sprintAlarm = 0;
  }
}

/// For a sprint: nobody is watching, and the block has proved simple. See runtime/shortcuts.hpp.
struct QuickDoor {
  static constexpr bool quick = true, probing = false;

  Runtime& rt;
  Transaction& x;
  Block& block;
  /// The sprint's copies of `rt.fuel` and `rt.futureEvents.first()`.
  std::int32_t& fuel;
  Link*& soonest;
  /// Whom the block let in or, in a GENERATE, made. The sprint puts it on a chain, unless it is about to move anyway.
  Transaction* heir = nullptr;
  /// Of a GENERATE or ADVANCE, once `isRoutine` has drawn it.
  double delay = 0;

  [[gnu::always_inline]] Block* enter() {
    --fuel;
    return countEntry(x, block);
  }

  template <class Kind>
  Kind& entity(Operand& operand) {
    return static_cast<Kind&>(*operand.entity);
  }
  /// Whether the first in a line, which is not empty, could be the heir. It must not overtake the mover.
  [[nodiscard, gnu::always_inline]] bool mayAdmitFirst(const Chain& line) const {
    return rt.sprintAlarm != 0 && !line.isIndexed() && line.front().priority <= x.priority;
  }
  [[gnu::always_inline]] void admit(Transaction& waiter) {
    waiter.next = countEntry(waiter, *waiter.next);
    heir = &waiter;
  }
  [[gnu::always_inline]] void schedule(Transaction& waiter, double due) { scheduleQuickly(rt, waiter, due, soonest); }
  [[nodiscard]] double units(const Operand& /*operand*/) const { return block.shortcut.base; }
  static void changed(Entity& /*entity*/) {}
  static void statusChanged(Entity& /*entity*/) {}
};

/// What only some entries need: leaving a crowd, booking a GENERATE's next arrival, and telling whoever watches.
void settleUp(Runtime& rt, Transaction& x, Block& block);

struct CarefulDoor {
  static constexpr bool quick = false;

  Runtime& rt;
  Transaction& x;
  /// The block that counts the entry.
  Block& block;
  /// A refusal leaves the transaction as it was, because the caller has other blocks to try.
  bool probing = false;
  bool watched = rt.watched;
  bool entered = false;

  [[gnu::always_inline]] Block* enter() {
    entered = true;
    --rt.fuel;
    if (x.isUnsettled() || watched) [[unlikely]]
      settleUp(rt, x, block);
    return countEntry(x, block);
  }

  template <class Kind>
  [[gnu::always_inline]] Kind& entity(Operand& operand) {
    return gpss::entity<Kind>(rt, operand);
  }
  [[gnu::always_inline]] void admit(Transaction& waiter) { gpss::admit(rt, waiter); }
  [[gnu::always_inline]] void schedule(Transaction& waiter, double due) { rt.schedule(waiter, due); }
  [[gnu::always_inline]] double units(const Operand& operand) { return countOr(rt, operand, 1); }
  [[gnu::always_inline]] void changed(Entity& entity) { rt.changed(entity); }
  [[gnu::always_inline]] void statusChanged(Entity& entity) { rt.statusChanged(entity); }
};

template <BlockKind kind, class Door>
[[gnu::always_inline]] inline Block* attempt(Verb<kind> verb, Door& door, Block& block) {
  door.enter();
  return perform(verb, door.rt, door.x, block);
}

/// Tries `block`, whatever its kind.
Block* attemptCarefully(CarefulDoor& door, Block& block);

/// Starts noting what a condition depends on.
[[gnu::always_inline]] inline void listen(CarefulDoor& door) {
  if (!door.probing) door.rt.terms.clear();
  door.rt.terms.listening = true;
}

/// Refuses the transaction until something that the condition read has changed.
[[gnu::always_inline]] inline Block* retryLater(CarefulDoor& door, double demand = 0) {
  if (!door.probing) waitForChange(door.rt, door.x, door.block, demand);
  return nullptr;
}

/// Whether the entity that an operand turned out to mean is all that matters about the operand.
inline bool isPlain(const Operand& operand) {
  return operand.entity != nullptr || (operand.node->kind == Node::Kind::Parameter && operand.node->subject.entity);
}

/// Refuses the transaction until `entity` has changed.
[[gnu::always_inline]] inline Block* retryAt(CarefulDoor& door, Entity& entity, bool personal, double demand) {
  Terms& terms = door.rt.terms;
  if (!door.probing) terms.clear();
  terms.entities.add(entity);
  terms.personal |= personal;
  return retryLater(door, demand);
}

/// Refuses the transaction at a facility or storage. GPSS World puts it in `line`, to be served by whoever leaves.
template <class Door>
[[gnu::always_inline]] inline Block* refuse(Door& door, Entity& entity, Chain& line, Rank rank, double demand = 0) {
  Runtime& rt = door.rt;
  Transaction& x = door.x;
  if constexpr (!Door::quick) {
    if (door.probing || rt.scans) {
      const Block& block = *rt.block;
      const bool hasPlainDemand = !block.b || isPlain(block.b) || block.b.node->kind == Node::Kind::Cell;
      return retryAt(door, entity, !isPlain(block.a) || !hasPlainDemand, demand);
    }
    if (x.inCrowd) leaveCrowd(rt, x);
  }
  x.next = &door.block;
  x.wasRefused = true;
  rt.lineUp<Door::quick>(x, line, rank);
  return nullptr;
}

/// The transaction stops in its block, and will go to the next one.
inline Block* stay(Transaction& x) {
  x.next = onward(x);
  return nullptr;
}

}  // namespace gpss
