// QUEUE, DEPART and TABULATE, which only measure.
#pragma once

#include "runtime/blocks/door.hpp"

namespace gpss {

/// Notes when a transaction that has no more room of its own joined a queue.
void noteJoining(Runtime& rt, Transaction& x, Queue& queue);
/// When it joined, if there is such a note, which is then forgotten.
std::optional<double> takeJoiningTime(Transaction& x, const Queue& queue);
void recordWait(Runtime& rt, Queue& queue, double wait, double units);

[[gnu::always_inline]] inline bool isRoutine(Verb<BlockKind::Queue> /*verb*/, QuickDoor& door) {
  return door.x.queues[0] == nullptr || door.x.queues[1] == nullptr;
}

template <class Door>
[[gnu::always_inline]] inline Block* attempt(Verb<BlockKind::Queue> /*verb*/, Door& door, Block& block) {
  Runtime& rt = door.rt;
  Transaction& x = door.x;
  Block* next = door.enter();
  auto& queue = door.template entity<Queue>(block.a);
  queue.level.raise(door.units(block.b), rt.clock);
  const auto noteAt = [&](int index) {
    x.queues[index] = &queue;
    x.queuedAt[index] = rt.clock;
  };
  if (x.queues[0] == nullptr) [[likely]] {
    noteAt(0);
  } else if (Door::quick || x.queues[1] == nullptr) {
    noteAt(1);
  } else {
    noteJoining(rt, x, queue);
  }
  door.changed(queue);
  return next;
}

[[gnu::always_inline]] inline bool isRoutine(Verb<BlockKind::Depart> /*verb*/, QuickDoor& door) {
  const auto& queue = door.entity<Queue>(door.block.a);
  return door.units(door.block.b) <= queue.level.content && (door.x.queues[0] == &queue || door.x.queues[1] == &queue);
}

template <class Door>
[[gnu::always_inline]] inline Block* attempt(Verb<BlockKind::Depart> /*verb*/, Door& door, Block& block) {
  Runtime& rt = door.rt;
  Transaction& x = door.x;
  Block* next = door.enter();
  auto& queue = door.template entity<Queue>(block.a);
  const double units = door.units(block.b);
  if (!Door::quick && units > queue.level.content) [[unlikely]]
    fail("depart-too-many"_code, {queue, units, queue.level.content});
  queue.level.lower(units, rt.clock);

  const auto takeNoteAt = [&](int index) {
    x.queues[index] = nullptr;
    return x.queuedAt[index];
  };
  std::optional<double> joined;
  if (x.queues[0] == &queue) [[likely]] {
    joined = takeNoteAt(0);
  } else if (Door::quick || x.queues[1] == &queue) {
    joined = takeNoteAt(1);
  } else {
    joined = takeJoiningTime(x, queue);
  }
  if (joined) {
    if (*joined >= rt.clock) queue.zeroEntries += units;
    if (!Door::quick && !queue.tables.empty()) recordWait(rt, queue, rt.clock - *joined, units);
  }
  door.changed(queue);
  return next;
}

}  // namespace gpss
