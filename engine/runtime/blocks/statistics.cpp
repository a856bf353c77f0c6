#include "runtime/blocks/statistics.hpp"

namespace gpss {

void noteJoining(Runtime& rt, Transaction& x, Queue& queue) {
  // One that keeps joining a queue and never departs must not gather notes without end.
  auto& notes = x.ensureExtras().queues;
  const auto note = std::ranges::find(notes, &queue, &std::pair<Queue*, double>::first);
  if (note != notes.end()) {
    note->second = rt.clock;
  } else {
    notes.emplace_back(&queue, rt.clock);
  }
}

std::optional<double> takeJoiningTime(Transaction& x, const Queue& queue) {
  if (!x.extras) return std::nullopt;
  auto& notes = x.extras->queues;
  const auto note = std::ranges::find(notes, &queue, &std::pair<Queue*, double>::first);
  if (note == notes.end()) return std::nullopt;
  const double time = note->second;
  notes.erase(note);
  return time;
}

void recordWait(Runtime& rt, Queue& queue, double wait, double units) {
  for (Table* table : queue.tables) {
    table->record(wait, units);
    rt.changed(*table);
  }
}

Block* perform(Verb<BlockKind::Tabulate> /*verb*/, Runtime& rt, Transaction& x, Block& block) {
  auto& table = entity<Table>(rt, block.a);
  if (table.queue != nullptr) fail("tabulate-qtable"_code, {table});
  const Operand& argument = table.definition->operands[0];
  const double weight = numberOr(rt, block.b, 1);
  if (weight < 0) fail("negative-count"_code, {weight});
  const double value = numberOr(rt, argument, rt.clock);
  if (table.period != 0) {
    table.closePeriods(rt.clock);
    table.arrivals += weight;
  } else if (argument && !table.definition->source->differences) {
    table.record(value, weight);
  } else if (const std::optional<double> previous = std::exchange(table.previous, value)) {
    table.record(finite(value - *previous), weight);
  }
  rt.changed(table);
  return onward(x);
}

}  // namespace gpss
