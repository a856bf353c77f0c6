// The blocks that choose where a transaction goes, or whether it may.
#pragma once

#include "runtime/blocks/door.hpp"

namespace gpss {

/// TRANSFER in its modes with a keyword, once the transaction is inside.
Block* transferByMode(Runtime& rt, Transaction& x, Block& block);
/// Tries the ways out of a TRANSFER BOTH or ALL.
Block* chooseWayOut(Runtime& rt, Transaction& x, Block& block);
bool takesChance(Runtime& rt, const Block& block);
/// EXECUTE: the block to perform.
Block& executedBy(Runtime& rt, Block& block);

/// What TEST and GATE share. With no `exit`, a transaction waits until the condition holds.
template <class Condition>
[[gnu::always_inline]] inline Block* passIf(CarefulDoor& door, Block& block, Operand& exit, Condition holds) {
  Runtime& rt = door.rt;
  const bool waits = !exit;
  if (waits) listen(door);
  const bool passes = holds();
  rt.terms.listening = false;
  if (!passes && waits) return retryLater(door);
  Block* next = door.enter();
  return passes ? next : jump(rt, block, exit);
}

[[gnu::always_inline]] inline Block* attempt(Verb<BlockKind::Test> /*verb*/, CarefulDoor& door, Block& block) {
  Runtime& rt = door.rt;
  return passIf(door, block, block.c, [&] [[gnu::always_inline]] {
    // An ampervariable is no entity, yet the IBM scan sees it change.
    if (rt.scans && block.readsNames) rt.terms.note(rt.everyPass);
    const double left = number(rt, block.a);
    return holds(block.relation, left, number(rt, block.b));
  });
}

[[gnu::always_inline]] inline Block* attempt(Verb<BlockKind::Gate> /*verb*/, CarefulDoor& door, Block& block) {
  Runtime& rt = door.rt;
  return passIf(door, block, block.b, [&] [[gnu::always_inline]] {
    auto& subject = entity<Entity>(rt, block.a);
    if (!door.probing && isPlain(block.a)) rt.terms.personal = false;
    return isInState(rt, block.auxiliary, subject);
  });
}

inline bool isRoutine(Verb<BlockKind::Transfer> /*verb*/, QuickDoor& door) { return !door.x.choosing; }

template <class Door>
[[gnu::always_inline]] inline Block* attempt(Verb<BlockKind::Transfer> /*verb*/, Door& door, Block& block) {
  Runtime& rt = door.rt;
  if (!Door::quick && door.x.choosing) [[unlikely]]
    return chooseWayOut(rt, door.x, block);
  Block* next = door.enter();
  if (Door::quick) return jumpToKnown(block.b);
  if (block.a.keyword != Keyword::None) return transferByMode(rt, door.x, block);
  return jumpOr(rt, block, block.a && takesChance(rt, block) ? block.c : block.b, next);
}

[[gnu::always_inline]] inline Block* attempt(Verb<BlockKind::Execute> /*verb*/, CarefulDoor& door, Block& block) {
  // A copy, so that the scheduler's own door can stay in registers.
  CarefulDoor copy = door;
  Block* next = attemptCarefully(copy, executedBy(door.rt, block));
  door.entered = copy.entered;
  return next;
}

}  // namespace gpss
