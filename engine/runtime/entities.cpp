#include "runtime/entities.hpp"

#include <algorithm>
#include <utility>

namespace gpss {

void Facility::clear(bool values) {
  Occupied::clear(values);
  owner = nullptr;
  available = true;
  delayed.clear();
  pending.clear();
  interrupted.clear();
}

Chain& Storage::lineFor(double demand) {
  auto line = std::ranges::find_if(lines, [&](const Line* other) { return other->demand >= demand; });
  if (line == lines.end() || (*line)->demand != demand) line = lines.insert(line, &otherLines.emplace_back(demand));
  return (*line)->chain;
}

void Storage::clear(bool values) {
  Occupied::clear(values);
  available = true;
  for (Line* line : lines) line->chain.clear();
}

void Table::record(double value, double weight) {
  const double position = std::ceil((value - firstLimit) / width);
  const auto last = static_cast<double>(frequencies.size() - 1);
  frequencies[static_cast<std::int32_t>(std::clamp(position, 0.0, last))] += weight;
  plain.add(value, 1);
  weighted.add(value, weight);
}

void Table::closePeriods(double now) {
  if (period == 0 || now < periodEnd) return;
  const double empty = std::floor((now - periodEnd) / period);
  record(std::exchange(arrivals, 0), 1);
  if (empty > 0) record(0, empty);
  plain = weighted;
  periodEnd += (empty + 1) * period;
}

void Table::reset(double now) {
  closePeriods(now);
  std::ranges::fill(frequencies, 0);
  plain = weighted = {};
}

void Table::clear(bool /*values*/) {
  reset(0);
  previous.reset();
  periodEnd = period;
  arrivals = 0;
}

void Queue::reset(double now) {
  Occupied::reset(now);
  zeroEntries = 0;
}

void Queue::clear(bool values) {
  Occupied::clear(values);
  zeroEntries = 0;
}

void UserChain::clear(bool values) {
  Occupied::clear(values);
  members.clear();
  inUse = false;
}

void Savevalue::clear(bool values) {
  if (values) value = 0.0;
}

void Matrix::clear(bool values) {
  if (values && !isAmpervariable) std::ranges::fill(cells, 0.0);
}

void TransactionGroup::clear(bool /*values*/) { members.clear(); }

void NumericGroup::clear(bool /*values*/) { members.clear(); }

Resettable& EntityTable::add(std::unique_ptr<Resettable> entity) {
  const std::uint32_t page = entity->number / pageSize;
  if (page >= pages_.size()) pages_.resize(page + 1);
  if (!pages_[page]) pages_[page] = std::make_unique<std::array<Resettable*, pageSize>>();
  (*pages_[page])[entity->number % pageSize] = entity.get();
  return *owned_.emplace_back(std::move(entity));
}

std::vector<Resettable*> EntityTable::byNumber() const {
  std::vector<Resettable*> list;
  for (const auto& page : pages_) {
    if (!page) continue;
    for (Resettable* entity : *page) {
      if (entity != nullptr) list.push_back(entity);
    }
  }
  return list;
}

}  // namespace gpss
