#include "results/snapshot.hpp"

#include "runtime/evaluate.hpp"

namespace gpss {
namespace {

/// One row for each entity of a kind, by number. `fill` sets what is particular to the kind.
template <class Kind, class Row, class Fill>
void list(Runtime& rt, Role role, std::vector<Row>& rows, Fill fill) {
  for (int type = 0; type < Runtime::typeCount; ++type) {
    for (Resettable* entity : rt.table(role, static_cast<ast::DataType>(type)).byNumber()) {
      Row& row = rows.emplace_back();
      row.name = rt.titleOf(*entity);
      row.number = entity->number;
      row.retry = retryCount(*entity);
      fill(row, static_cast<Kind&>(*entity));
    }
  }
}

/// Under the IBM scan, those who wait to take an entity are on its retry chain. Reports count them as delayed.
double refusedBy(const Entity& entity) {
  double count = 0;
  for (const Crowd* crowd : entity.retry) {
    const BlockKind kind = crowd->leader->next->kind;
    if (kind == BlockKind::Seize || kind == BlockKind::Preempt || kind == BlockKind::Enter) count += crowd->size();
  }
  return count;
}

void fillTable(TableRow& row, const Table& table) {
  row.entries = table.weighted.count;
  row.mean = table.weighted.mean();
  row.deviation = table.weighted.deviation();
  const std::vector<double>& frequencies = table.frequencies;
  std::size_t end = frequencies.size();
  while (end > 0 && frequencies[end - 1] == 0) --end;
  double total = 0;
  for (std::size_t index = 0; index < end; ++index) {
    total += frequencies[index];
    if (total == 0) continue;
    TableClass& range = row.classes.emplace_back();
    if (index > 0) range.lower = table.upperLimit(index - 1);
    if (index + 1 < frequencies.size()) range.upper = table.upperLimit(index);
    range.frequency = frequencies[index];
    range.cumulativePercent = 100 * total / row.entries;
  }
}

void listEquipment(Runtime& rt, Results& results) {
  const double now = rt.clock;
  const auto meanContent = [&](const Occupied& entity) { return ratio(entity.level.areaAt(now), now - rt.resetTime); };
  list<Facility>(rt, Role::Facility, results.facilities, [&](FacilityRow& row, const Facility& facility) {
    row.entries = facility.level.entries;
    row.utilisation = meanContent(facility);
    row.meanTime = facility.level.meanStay(now);
    row.available = facility.available;
    row.owner = facility.owner != nullptr ? facility.owner->number : 0;
    row.pending = facility.pending.size();
    row.interrupted = static_cast<double>(facility.interrupted.size());
    row.delayed = facility.delayed.size() + refusedBy(facility);
    row.retry -= refusedBy(facility);
  });
  list<Queue>(rt, Role::Queue, results.queues, [&](QueueRow& row, const Queue& queue) {
    row.max = queue.level.max();
    row.content = queue.level.content;
    row.entries = queue.level.entries;
    row.zeroEntries = queue.zeroEntries;
    row.meanContent = meanContent(queue);
    row.meanTime = queue.level.meanStay(now);
    row.meanNonZeroTime = queue.meanNonZeroStay(now);
  });
  list<Storage>(rt, Role::Storage, results.storages, [&](StorageRow& row, const Storage& storage) {
    row.capacity = storage.capacity;
    row.free = storage.free();
    row.min = storage.level.min();
    row.max = storage.level.max();
    row.entries = storage.level.entries;
    row.available = storage.available;
    row.meanContent = meanContent(storage);
    row.utilisation = ratio(row.meanContent, storage.capacity);
    row.meanTime = storage.level.meanStay(now);
    row.delayed = refusedBy(storage);
    row.retry -= row.delayed;
    for (const auto& line : storage.lines) row.delayed += line->chain.size();
  });
  list<UserChain>(rt, Role::UserChain, results.userChains, [&](UserChainRow& row, const UserChain& chain) {
    row.size = chain.level.content;
    row.meanContent = meanContent(chain);
    row.entries = chain.level.entries;
    row.max = chain.level.max();
    row.meanTime = chain.level.meanStay(now);
  });
}

void listData(Runtime& rt, Results& results, std::size_t rowLimit) {
  const auto fillGroup = [](GroupRow& row, const auto& group) { row.size = static_cast<double>(group.members.size()); };
  const auto fillValue = [&](ValueRow& row, const Savevalue& cell) { row.value = datumOf(rt, cell.value); };
  list<Table>(rt, Role::Table, results.tables, [&](TableRow& row, Table& table) {
    table.closePeriods(rt.clock);
    fillTable(row, table);
  });
  list<TransactionGroup>(rt, Role::TransactionGroup, results.transactionGroups, fillGroup);
  list<NumericGroup>(rt, Role::NumericGroup, results.numericGroups, fillGroup);
  list<Savevalue>(rt, Role::Switch, results.switches, fillValue);
  list<Savevalue>(rt, Role::Savevalue, results.savevalues, fillValue);
  list<Matrix>(rt, Role::Matrix, results.matrices, [&](MatrixRow& row, const Matrix& matrix) {
    row.dimensions = matrix.dimensions;
    for (const Value cell : std::span(matrix.cells).first(std::min(rowLimit, matrix.cells.size()))) {
      row.cells.push_back(datumOf(rt, cell));
    }
  });
}

/// The chain as GPSS would have it: with the mover, and with every member of each crowd that is to be tried.
void listCurrentEvents(Runtime& rt, Results& results, std::size_t rowLimit) {
  std::multimap<std::pair<Rank, std::int64_t>, const Transaction*> inOrder;
  const auto add = [&](const Transaction& x) {
    if (inOrder.size() > 2 * rowLimit && rowLimit != SIZE_MAX) inOrder.erase(std::prev(inOrder.end()));
    inOrder.emplace(std::pair(x.urgency(), rt.scans ? x.order : 0), &x);
  };
  const auto addWithFollowers = [&](const Transaction& x) {
    add(x);
    ++results.currentEventCount;
    if (!x.inCrowd) return;
    const Chain& followers = x.crowd->followers;
    results.currentEventCount += followers.size();
    const Transaction* follower = followers.first();
    for (std::size_t count = 0; follower != nullptr && count < rowLimit; ++count, follower = followers.after(*follower))
      add(*follower);
  };
  if (rt.active->place == Place::Moving) addWithFollowers(*rt.active);
  for (const Transaction* x = rt.currentEvents.first(); x != nullptr; x = rt.currentEvents.after(*x))
    addWithFollowers(*x);
  if (rt.scans) {
    rt.pool.forEachLive([&](const Transaction& x) {
      if (x.place == Place::Retrying && x.crowd->leader == &x) addWithFollowers(x);
    });
  }
  for (const auto& [place, x] : inOrder) {
    if (results.currentEvents.size() < rowLimit) results.currentEvents.push_back(rowOf(rt, *x));
  }
}

}  // namespace

Datum datumOf(const Runtime& rt, Value value) {
  if (value.isNumber()) return value.number();
  return value.isString() ? Datum(rt.program.strings[value]) : Datum();
}

TransactionRow rowOf(Runtime& rt, const Transaction& x) {
  TransactionRow row{.number = x.number,
                     .priority = x.priority,
                     .markTime = x.markTime,
                     .due = x.place == Place::Future ? std::optional(x.due()) : std::nullopt,
                     .assembly = x.assembly,
                     .current = x.current != nullptr ? x.current->number : 0,
                     .next = x.next->number,
                     .parameters = {}};
  // GPSS World lists parameters 1 to 3 first, and the others from the one used last.
  constexpr int fixedPlaces = 3;
  std::map<std::pair<int, double>, unsigned> slotsInOrder;
  for (unsigned slot = 0; slot < x.parameterCount; ++slot) {
    if (x.parameter(slot).isUnspecified()) continue;
    const int number = rt.slots[slot]->number;
    slotsInOrder[{rt.scans ? number : std::min(number, fixedPlaces + 1), -x.parameters[slot].lastUse}] = slot;
  }
  for (const auto& [place, slot] : slotsInOrder) {
    row.parameters.push_back({rt.titleOf(*rt.slots[slot]), datumOf(rt, x.parameter(slot))});
  }
  return row;
}

Results takeSnapshot(Runtime& rt, std::size_t rowLimit) {
  Results results;
  results.dialect = rt.program.profile->name;
  results.startTime = rt.resetTime;
  results.endTime = rt.clock;
  for (const auto& [text, name] : rt.program.names) {
    // The parser makes up names of its own, which have a dot.
    if (!text.contains('.')) results.names.push_back({text, datumOf(rt, name.value)});
  }
  recountResidents(rt);
  for (const Block& block : rt.blocks()) {
    const ast::Block& source = *block.source;
    results.blocks.push_back({block.number, source.label.text, nameOf(block.kind),
                              source.span.file.empty() ? source.span.line : 0, static_cast<double>(block.entries),
                              static_cast<double>(block.residents), retryCount(block)});
  }
  listEquipment(rt, results);
  listData(rt, results, rowLimit);
  listCurrentEvents(rt, results, rowLimit);
  rt.pool.forEachLive([&](const Transaction& x) { results.futureEventCount += x.place == Place::Future ? 1 : 0; });
  for (const Transaction* x : rt.futureEvents.soonest(rowLimit)) results.futureEvents.push_back(rowOf(rt, *x));
  return results;
}

}  // namespace gpss
