#include "runtime/future_events.hpp"

#include <algorithm>
#include <map>

namespace gpss {
namespace {

/// How many are worth sorting into the front at a time.
constexpr int batch = 12;
constexpr std::size_t fitsInCache = 16384;

void touch(const volatile double& field) { [[maybe_unused]] const double value = field; }

}  // namespace

/// The times in a list.
struct FutureEvents::Extent {
  std::size_t count = 0;
  Rank earliest = 0, latest = 0;
  /// How much later than the earliest they are, on average.
  double meanLead = 0;
};

Rank FutureEvents::Rung::endOf(std::uint32_t slot) const {
  if (slot == lastSlot) return end;
  return start + static_cast<Rank>(std::min<std::uint64_t>((slot + 1ULL) << shift, end - start));
}

void FutureEvents::clear() {
  horizon_ = end_.rank = rankOf(never);
  first_ = &end_;
  finest_ = nullptr;
  rungs_.clear();
}

FutureEvents::Extent FutureEvents::reverse(Link*& list) {
  const Rank origin = list->rank;
  Extent extent{.earliest = origin, .latest = origin};
  double sum = 0;
  for (Link* rest = std::exchange(list, &end_); rest != &end_; ++extent.count) {
    Link& x = *std::exchange(rest, rest->following);
    x.following = std::exchange(list, &x);
    extent.earliest = std::min(extent.earliest, x.rank);
    extent.latest = std::max(extent.latest, x.rank);
    sum += static_cast<double>(x.rank - origin);
  }
  extent.meanLead = static_cast<double>(origin - extent.earliest) + sum / static_cast<double>(extent.count);
  return extent;
}

/// Makes a rung, up to the horizon, of a list that has the oldest first.
void FutureEvents::spread(Link* list, const Extent& extent) {
  const std::size_t depth = finest_ != nullptr ? finest_ - rungs_.data() + 1 : 0;
  if (depth == rungs_.size()) rungs_.emplace_back();
  Rung& rung = *(finest_ = &rungs_[depth]);
  rung.end = std::exchange(horizon_, extent.earliest);
  rung.start = extent.earliest;

  // Slots that mostly hold one need no sorting, but a large rung must be sparing with memory.
  const std::size_t count = std::bit_ceil(std::max(2 * extent.count, std::min(16 * extent.count, fitsInCache)));
  // At most a quarter can lie beyond four times the mean.
  const double reach = std::clamp(4 * extent.meanLead, 0.0, static_cast<double>(rung.end - rung.start));
  rung.shift = std::bit_width(static_cast<std::uint64_t>(reach / static_cast<double>(count)));
  rung.lastSlot = count - 1;
  rung.nextWord = 0;
  if (rung.slots.size() < count) {
    rung.slots = std::vector<Link*>(count, &end_);
    rung.occupied.resize(count / wordBits);
  }
  while (list != &end_) file(*std::exchange(list, list->following));
}

void FutureEvents::spill() {
  reverse(first_);
  const Extent extent = reverse(first_);
  spread(std::exchange(first_, &end_), extent);
}

void FutureEvents::dropRung() {
  horizon_ = finest_->end;
  finest_ = finest_ != rungs_.data() ? finest_ - 1 : nullptr;
}

/// WebAssembly has no prefetch, but loads that do not depend on one another overlap their cache misses just as well.
void FutureEvents::preload(const Rung& rung) {
  std::array<const Link*, 4 * wordBits> found;  // NOLINT(*-member-init): written before it is read
  std::size_t count = 0;
  for (std::uint64_t bits = rung.occupied[rung.nextWord]; bits != 0; bits &= bits - 1) {
    found[count] = rung.slots[rung.nextWord * wordBits + std::countr_zero(bits)];
    count += static_cast<std::size_t>(found[count] != &end_);
  }
  for (std::size_t index = 0; index < count && count < found.size(); ++index) {
    const auto& x = static_cast<const Transaction&>(*found[index]);
    touch(x.number);
    touch(x.queuedAt.back());
    found[count] = x.following;
    count += static_cast<std::size_t>(found[count] != &end_);
  }
}

/// Refills the empty front from the earliest slots.
void FutureEvents::fetch() {
  Link** tail = &first_;
  int room = batch;
  while (finest_ != nullptr && room > 0) {
    Rung& rung = *finest_;
    std::uint64_t& bits = rung.occupied[rung.nextWord];
    if (bits == 0) {
      horizon_ = rung.endOf(++rung.nextWord * wordBits - 1);
      if (rung.nextWord > rung.lastSlot / wordBits) {
        dropRung();
      } else if (rung.lastSlot >= fitsInCache) {
        preload(rung);
      }
      continue;
    }

    const auto slot = static_cast<std::uint32_t>(rung.nextWord * wordBits + std::countr_zero(bits));
    Link* list = rung.slots[slot];
    int length = 0;
    for (const Link* x = list; x != &end_ && length <= batch; x = x->following) ++length;
    if (length > batch && room < batch) return;
    bits &= bits - 1;
    rung.slots[slot] = &end_;
    horizon_ = rung.endOf(slot);
    if (slot == rung.lastSlot) dropRung();

    if (length > batch) {
      const Extent extent = reverse(list);
      if (extent.earliest == extent.latest) {
        first_ = list;
        return;
      }
      spread(list, extent);
      continue;
    }
    room -= length;
    Link** const sorted = tail;
    while (list != &end_) {
      Link& x = *std::exchange(list, list->following);
      Link** place = sorted;
      while ((*place)->rank < x.rank) place = &(*place)->following;
      x.following = std::exchange(*place, &x);
      tail = x.following == &end_ ? &x.following : tail;
    }
  }
}

void FutureEvents::remove(Link& x) {
  if (x.rank >= horizon_) {
    Rung& rung = rungOf(x.rank);
    Link*& newest = rung.slots[rung.slotOf(x.rank)];
    (newest == &x ? newest : x.previous->following) = x.following;
    x.following->previous = x.previous;
    return;
  }
  Link** place = &first_;
  int walked = 0;
  for (; *place != &x; ++walked) place = &(*place)->following;
  *place = x.following;
  if (walked > longWalk) spill();
}

void FutureEvents::takeTied(std::vector<Transaction*>& list) {
  for (const Rank due = first_->rank; first_->rank == due; first_ = first_->following) {
    list.push_back(static_cast<Transaction*>(first_));
  }
}

std::vector<Transaction*> FutureEvents::soonest(std::size_t limit) const {
  std::vector<Transaction*> list;
  for (Link* x = first_; x != &end_ && list.size() < limit; x = x->following) {
    list.push_back(static_cast<Transaction*>(x));
  }
  for (std::size_t depth = finest_ != nullptr ? finest_ - rungs_.data() + 1 : 0; depth-- > 0;) {
    for (Link* x : rungs_[depth].slots) {
      if (list.size() == limit) return list;
      std::multimap<Rank, Link*> sorted;
      for (; x != &end_; x = x->following) {
        const bool full = list.size() + sorted.size() == limit;
        if (full && x->rank > sorted.rbegin()->first) continue;
        sorted.emplace_hint(sorted.lower_bound(x->rank), x->rank, x);
        if (full) sorted.erase(std::prev(sorted.end()));
      }
      for (const auto& [due, link] : sorted) list.push_back(static_cast<Transaction*>(link));
    }
  }
  return list;
}

}  // namespace gpss
