#include "runtime/future_events.hpp"

#include <algorithm>
#include <map>
#include <ranges>

namespace gpss {
namespace {

/// How many are worth sorting into the front at a time.
constexpr int batch = 16;
/// A rung of more transactions than this is coarse: it has few slots, and they are taken a word at a time.
constexpr std::size_t fitsInCache = 8192;
constexpr std::size_t mostFineSlots = 16384;

/// WebAssembly has no prefetch, but loads that do not depend on one another overlap their cache misses just as well.
void touch(const volatile double& field) { [[maybe_unused]] const double value = field; }

/// Those that are due together are met newest first, so each goes in ahead of its peers.
void sortIn(Link& x, Link** place) {
  while ((*place)->rank < x.rank) place = &(*place)->following;
  x.following = std::exchange(*place, &x);
}

}  // namespace

Rank FutureEvents::Rung::startOf(std::uint32_t slot) const {
  return start + static_cast<Rank>(std::min<std::uint64_t>(std::uint64_t{slot} << shift, end - start));
}

std::span<const FutureEvents::Rung> FutureEvents::rungsInUse() const {
  return {rungs_.data(), finest_ != nullptr ? finest_ + 1 : rungs_.data()};
}

void FutureEvents::clear() {
  horizon_ = end_.rank = rankOf(never);
  first_ = &end_;
  finest_ = nullptr;
  rungs_.clear();
}

/// Adds the rest of the lists whose heads were gathered last. It walks them abreast, so as to wait for many cache
/// misses at once.
void FutureEvents::followLists(std::size_t from) {
  for (std::size_t index = from; index < gathered_.size(); ++index) {
    const auto& x = static_cast<Transaction&>(*gathered_[index]);
    touch(x.number);
    touch(x.queuedAt.front());
    if (x.following != &end_) gathered_.push_back(x.following);
  }
}

void FutureEvents::gather(Link* list) {
  for (; list != &end_; list = list->following) gathered_.push_back(list);
}

/// Empties the finest rung's next word of slots, or all that it has left, and moves the horizon past them.
void FutureEvents::gatherWords(bool all) {
  Rung& rung = *finest_;
  const std::size_t from = gathered_.size();
  std::uint32_t slot = rung.nextWord * wordBits;
  do {
    for (std::uint64_t& bits = rung.occupied[rung.nextWord++]; bits != 0; bits &= bits - 1) {
      Link* list = std::exchange(rung.slots[slot + std::countr_zero(bits)], &end_);
      if (list != &end_) gathered_.push_back(list);
    }
    slot += wordBits;
  } while (all && slot <= rung.overflow);
  followLists(from);
  horizon_ = slot > rung.overflow ? rung.end : rung.startOf(slot);
  if (slot > rung.overflow) finest_ = finest_ != rungs_.data() ? finest_ - 1 : nullptr;
}

/// Makes a rung, up to the horizon, of what was gathered.
void FutureEvents::spread() {
  const Rank origin = gathered_.front()->rank;
  Rank earliest = origin;
  double sum = 0;
  for (const Link* x : gathered_) {
    earliest = std::min(earliest, x->rank);
    sum += static_cast<double>(x->rank - origin);
  }
  const std::size_t count = gathered_.size();
  const double meanLead = static_cast<double>(origin - earliest) + sum / static_cast<double>(count);

  const std::size_t depth = rungsInUse().size();
  if (depth == rungs_.size()) rungs_.emplace_back();
  Rung& rung = *(finest_ = &rungs_[depth]);
  rung.end = std::exchange(horizon_, earliest);
  rung.start = earliest;
  rung.nextWord = 0;
  rung.count = count;
  // Slots that mostly hold one need no sorting. But in a large rung each would cost a cache miss, so it has few.
  const std::size_t slotCount = std::bit_ceil(count > fitsInCache ? count / 4 : std::min(16 * count, mostFineSlots));
  // At most a quarter can lie beyond four times the mean.
  const double reach = std::clamp(4 * meanLead, 0.0, static_cast<double>(rung.end - rung.start));
  rung.shift = std::bit_width(static_cast<std::uint64_t>(reach / static_cast<double>(slotCount)));
  rung.overflow = slotCount;
  if (rung.slots.size() < slotCount + wordBits) {
    rung.slots = std::vector<Link*>(slotCount + wordBits, &end_);
    rung.occupied.resize(slotCount / wordBits + 1);
  }
  for (auto x = gathered_.rbegin(); x != gathered_.rend(); ++x) file(**x);
}

void FutureEvents::spill() {
  gather(std::exchange(first_, &end_));
  std::ranges::reverse(gathered_);
  spread();
  gathered_.clear();
}

/// Sorts the next slots of a fine rung into the empty front, up to one that holds too many. Returns that slot's list if
/// the front is still empty.
Link* FutureEvents::fetchSlots(Rung& rung) {
  Link** tail = &first_;
  int room = batch;
  std::uint32_t passed = 0;
  Link* crowded = nullptr;
  std::uint64_t bits = rung.occupied[rung.nextWord];
  Link** const slots = rung.slots.data();
  for (std::uint32_t firstSlot = rung.nextWord * wordBits; room > 0;) {
    if (bits == 0) {
      rung.occupied[rung.nextWord++] = 0;
      passed = firstSlot += wordBits;
      bits = rung.occupied[rung.nextWord];
      if (passed == rung.overflow) break;
      continue;
    }
    const std::uint32_t slot = firstSlot + std::countr_zero(bits);
    Link* list = slots[slot];
    if (list->following == &end_ && list != &end_) [[likely]] {
      *tail = list;
      tail = &list->following;
      --room;
    } else if (isShort(list)) {
      for (Link** const sorted = tail; list != &end_; --room) {
        Link& x = *std::exchange(list, list->following);
        sortIn(x, sorted);
        tail = x.following == &end_ ? &x.following : tail;
      }
    } else if (tail == &first_) {
      crowded = list;
      room = 0;
    } else {
      passed = slot;
      break;
    }
    slots[slot] = &end_;
    bits &= bits - 1;
    passed = slot + 1;
  }
  rung.occupied[rung.nextWord] = bits;
  horizon_ = rung.startOf(passed);
  return crowded;
}

/// Refills the empty front, unless nothing is pending.
void FutureEvents::fetch() {
  while (finest_ != nullptr && first_ == &end_) {
    Rung& rung = *finest_;
    if (rung.nextWord * wordBits == rung.overflow || rung.count > fitsInCache) {
      gatherWords(false);
    } else if (Link* crowded = fetchSlots(rung)) {
      gather(crowded);
    } else {
      continue;
    }
    // A rung that has been outgrown starts afresh.
    if (finest_ == &rung && gathered_.size() > rung.count) gatherWords(true);

    const auto isTied = [&](const Link* x) { return x->rank == gathered_.front()->rank; };
    if (gathered_.size() <= batch || std::ranges::all_of(gathered_, isTied)) {
      for (Link* x : gathered_) sortIn(*x, &first_);
    } else {
      spread();
    }
    gathered_.clear();
  }
}

bool FutureEvents::isShort(const Link* list) const {
  for (int length = 0; length < batch && list != &end_; ++length) list = list->following;
  return list == &end_;
}

void FutureEvents::remove(Link& x) {
  if (x.rank < horizon_) {
    Link** place = &first_;
    int walked = 0;
    for (; *place != &x; ++walked) place = &(*place)->following;
    *place = x.following;
    if (walked > longWalk) spill();
    return;
  }
  if (!std::exchange(linksBack_, true)) {
    for (const Rung& rung : rungsInUse()) {
      for (Link* link : rung.slots) {
        for (; link != &end_; link = link->following) link->following->previous = link;
      }
    }
  }
  Rung& rung = rungOf(x.rank);
  Link*& newest = rung.slots[rung.slotOf(x.rank)];
  (newest == &x ? newest : x.previous->following) = x.following;
  x.following->previous = x.previous;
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
  std::multimap<Rank, Link*> sorted;
  for (const Rung& rung : std::views::reverse(rungsInUse())) {
    for (std::size_t slot = 0; slot < rung.overflow + wordBits && list.size() < limit; ++slot) {
      for (Link* x = rung.slots[slot]; x != &end_; x = x->following) {
        const bool full = list.size() + sorted.size() == limit;
        if (full && x->rank > sorted.rbegin()->first) continue;
        sorted.emplace_hint(sorted.lower_bound(x->rank), x->rank, x);
        if (full) sorted.erase(std::prev(sorted.end()));
      }
      if (slot >= rung.overflow && slot + 1 < rung.overflow + wordBits) continue;
      for (const auto& [due, link] : sorted) list.push_back(static_cast<Transaction*>(link));
      sorted.clear();
    }
  }
  return list;
}

}  // namespace gpss
