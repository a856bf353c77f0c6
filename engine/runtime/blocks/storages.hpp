// ENTER and LEAVE.
#pragma once

#include "runtime/blocks/door.hpp"

namespace gpss {

/// Admits those who wait, first fit with skip.
void serveLines(Runtime& rt, Storage& storage);

/// Gives the first in a line its units. It is yet to be admitted.
template <bool routine = false>
[[gnu::always_inline]] inline Transaction& serveFirst(Storage& storage, Storage::Line& line, double now) {
  storage.level.raise(line.demand, now);
  return line.chain.takeFirst<routine>();
}

[[gnu::always_inline]] inline bool isRoutine(Verb<BlockKind::Enter> /*verb*/, QuickDoor& door) {
  const auto& storage = door.entity<Storage>(door.block.a);
  return door.units(door.block.b) <= storage.free() || storage.singles.chain.takesAtEnd(door.x.urgency());
}

template <class Door>
[[gnu::always_inline]] inline Block* attempt(Verb<BlockKind::Enter> /*verb*/, Door& door, Block& block) {
  Runtime& rt = door.rt;
  auto& storage = door.template entity<Storage>(block.a);
  const double demand = door.units(block.b);
  if (demand > storage.free() || (!Door::quick && !storage.available)) {
    if (!Door::quick && demand > storage.capacity) fail("enter-too-many"_code, {storage, demand, storage.capacity});
    Chain& line = Door::quick || demand == 1 ? storage.singles.chain : storage.lineFor(demand);
    return refuse(door, storage, line, door.x.urgency(), demand);
  }
  Block* next = door.enter();
  storage.level.raise(demand, rt.clock);
  door.statusChanged(storage);
  return next;
}

/// At most one can take the unit that is freed.
[[gnu::always_inline]] inline bool isRoutine(Verb<BlockKind::Leave> /*verb*/, QuickDoor& door) {
  const auto& storage = door.entity<Storage>(door.block.a);
  const Chain& line = storage.singles.chain;
  if (door.units(door.block.b) > storage.level.content || !storage.otherLines.empty()) return false;
  return line.empty() || (storage.free() == 0 && door.mayAdmitFirst(line));
}

template <class Door>
[[gnu::always_inline]] inline Block* attempt(Verb<BlockKind::Leave> /*verb*/, Door& door, Block& block) {
  Runtime& rt = door.rt;
  Block* next = door.enter();
  auto& storage = door.template entity<Storage>(block.a);
  const double units = door.units(block.b);
  if (!Door::quick && units > storage.level.content) [[unlikely]]
    fail("leave-too-many"_code, {storage, units, storage.level.content});
  storage.level.lower(units, rt.clock);
  if constexpr (!Door::quick) {
    serveLines(rt, storage);
  } else if (!storage.singles.chain.empty()) {
    door.admit(serveFirst<true>(storage, storage.singles, rt.clock));
  }
  return next;
}

}  // namespace gpss
