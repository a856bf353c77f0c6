// SEIZE and RELEASE. Preemption and availability, which are rarer, are in preemption.cpp.
#pragma once

#include "runtime/blocks/door.hpp"

namespace gpss {

/// If `routine`, the facility has only ever been seized.
template <bool routine = false>
[[gnu::always_inline]] inline void own(Facility& facility, Transaction& x, Hold hold) {
  facility.owner = &x;
  if (!routine) facility.hold = hold;
  ++x.facilitiesHeld;
}

template <class Door>
[[gnu::always_inline]] inline void takeFree(Door& door, Facility& facility, Hold hold) {
  facility.level.raise(1, door.rt.clock);
  own<Door::quick>(facility, door.x, hold);
  door.statusChanged(facility);
}

/// Hands a facility that stays busy to one who was in line, and is yet to be admitted.
template <bool routine = false>
[[gnu::always_inline]] inline Transaction& handOver(Facility& facility, Transaction& x) {
  ++facility.level.entries;
  own<routine>(facility, x, x.wants);
  return x;
}

/// It is an error to ask for a facility that one owns, or has been preempted from.
void checkIsStranger(const Facility& facility, const Transaction& x);
/// Finds an owner for a facility that has none, on any of its chains, and settles whether it is busy.
void chooseOwner(Runtime& rt, Facility& facility);
/// RELEASE by one who is not the owner.
void withdrawClaim(Runtime& rt, Facility& facility, Transaction& x);
/// Takes the facility from its owner, as operands C, D and E of a PREEMPT say.
void preempt(Runtime& rt, Facility& facility, Transaction& x, Block& block, Hold hold);

[[gnu::always_inline]] inline bool isRoutine(Verb<BlockKind::Seize> /*verb*/, QuickDoor& door) {
  const auto& facility = door.entity<Facility>(door.block.a);
  return facility.owner == nullptr || (facility.owner != &door.x && facility.delayed.takesAtEnd(door.x.urgency()));
}

template <class Door>
[[gnu::always_inline]] inline Block* attempt(Verb<BlockKind::Seize> /*verb*/, Door& door, Block& block) {
  Transaction& x = door.x;
  auto& facility = door.template entity<Facility>(block.a);
  const bool isFree = facility.owner == nullptr && (Door::quick || facility.available);
  if (!Door::quick && (facility.owner == &x || x.preempted)) [[unlikely]] {
    if (!door.probing || isFree) checkIsStranger(facility, x);
  }
  if (!isFree) {
    x.wants = Hold::Seized;
    return refuse(door, facility, facility.delayed, x.urgency());
  }
  Block* next = door.enter();
  takeFree(door, facility, Hold::Seized);
  return next;
}

[[gnu::always_inline]] inline Block* attempt(Verb<BlockKind::Preempt> /*verb*/, CarefulDoor& door, Block& block) {
  Transaction& x = door.x;
  auto& facility = door.entity<Facility>(block.a);
  complicate(door.rt, facility);
  if (facility.owner == &x || x.preempted) checkIsStranger(facility, x);
  const Hold hold = block.b.keyword == Keyword::Pr ? Hold::ByPriority : Hold::ByInterrupt;
  const Transaction* owner = facility.owner;
  const bool isPreempted =
      door.rt.program.profile->shieldsPreemptors ? facility.hold != Hold::Seized : !facility.interrupted.empty();
  const bool prevails = owner == nullptr || (hold == Hold::ByPriority ? x.priority > owner->priority : !isPreempted);
  if (!prevails || !facility.available) {
    x.wants = hold;
    if (hold == Hold::ByInterrupt) return refuse(door, facility, facility.pending, 0);
    return refuse(door, facility, facility.delayed, x.urgency());
  }
  Block* next = door.enter();
  if (owner == nullptr) {
    takeFree(door, facility, hold);
  } else {
    preempt(door.rt, facility, x, block, hold);
  }
  return next;
}

[[gnu::always_inline]] inline bool isRoutine(Verb<BlockKind::Release> /*verb*/, QuickDoor& door) {
  const auto& facility = door.entity<Facility>(door.block.a);
  return facility.owner == &door.x && (facility.delayed.empty() || door.mayAdmitFirst(facility.delayed));
}

template <class Door>
[[gnu::always_inline]] inline Block* attempt(Verb<BlockKind::Release> /*verb*/, Door& door, Block& block) {
  Runtime& rt = door.rt;
  Transaction& x = door.x;
  Block* next = door.enter();
  auto& facility = door.template entity<Facility>(block.a);
  if (!Door::quick && facility.owner != &x) [[unlikely]] {
    withdrawClaim(rt, facility, x);
    return next;
  }
  --x.facilitiesHeld;
  facility.owner = nullptr;
  if (!Door::quick && (!facility.pending.empty() || !facility.interrupted.empty() || !facility.available)) {
    chooseOwner(rt, facility);
  } else if (facility.delayed.empty()) {
    facility.level.lower(1, rt.clock);
  } else {
    door.admit(handOver<Door::quick>(facility, facility.delayed.template takeFirst<Door::quick>()));
  }
  door.statusChanged(facility);
  return next;
}

[[gnu::always_inline]] inline Block* attempt(Verb<BlockKind::Return> /*verb*/, CarefulDoor& door, Block& block) {
  return attempt(Verb<BlockKind::Release>(), door, block);
}

}  // namespace gpss
