// The future events chain. Transactions come out by due time and, at equal times, in the order they went in.
//
// It is a ladder queue. The soonest few lie in a sorted list, the front, which is all that most models ever use. The
// rest lie unsorted in the slots of a rung, which divides a stretch of time evenly. A slot is sorted when its turn
// comes, or becomes a finer rung if it holds too many. Each rung is cut to fit what it holds, so an event costs about
// the same however many are pending. Transactions carry the links, so going in never allocates.
#pragma once

#include <bit>
#include <cstdint>
#include <limits>
#include <span>
#include <utility>
#include <vector>

#include "runtime/transaction.hpp"

namespace gpss {

class FutureEvents {
 public:
  static constexpr double never = std::numeric_limits<double>::infinity();

  FutureEvents() { clear(); }
  FutureEvents(const FutureEvents&) = delete;
  FutureEvents& operator=(const FutureEvents&) = delete;
  ~FutureEvents() = default;

  /// Where the front starts. A loop may hand the next two functions a copy, if it puts that back before calling others.
  Link*& first() { return first_; }

  /// `x.rank` is when it is due: the bits of the time, since no time is negative. Returns true if the front has grown
  /// long, and a `spill` would pay.
  [[nodiscard, gnu::always_inline]] bool insert(Link& x, Link*& first) {
    if (x.rank >= horizon_) {
      file(x);
      return false;
    }
    if (x.rank < first->rank) {
      x.following = std::exchange(first, &x);
      return false;
    }
    Link* place = first;
    int walked = 0;
    // The first round stands apart because entering a loop costs a check of the stack.
    if (place->following->rank <= x.rank) {
      do {
        place = place->following;
        ++walked;
      } while (place->following->rank <= x.rank);
    }
    x.following = std::exchange(place->following, &x);
    return walked > longWalk;
  }

  /// The usual case: takes the soonest, if it is in the front, alone at its time, and due before `limit`.
  [[gnu::always_inline]] static Transaction* takeLoneBefore(Rank limit, Link*& first) {
    Link& x = *first;
    if (x.rank >= limit || x.following->rank == x.rank) [[unlikely]]
      return nullptr;
    first = x.following;
    return &static_cast<Transaction&>(x);
  }

  /// Makes a rung of the front.
  void spill();
  void remove(Link& x);
  void clear();

  /// Brings the soonest into the front.
  void settle() {
    if (first_ == &end_) fetch();
  }

  double nextTime() {
    settle();
    return std::bit_cast<double>(first_->rank);
  }

  /// Moves all that are due at `nextTime` to `list`.
  void takeTied(std::vector<Transaction*>& list);
  /// The first `limit` transactions, in order.
  [[nodiscard]] std::vector<Transaction*> soonest(std::size_t limit) const;

 private:
  static constexpr int longWalk = 24, wordBits = 64;

  struct Rung {
    /// It holds what is due before `end`, and too late for any finer rung.
    Rank start = 0, end = 0;
    /// A slot is 2 to this power wide.
    std::uint64_t shift = 0;
    /// The slots from this one on, a word of them, share all that lies beyond the others.
    std::uint64_t overflow = 0;
    /// Each is a list, newest first.
    std::vector<Link*> slots;
    /// A bit for each slot that may hold something. All before `nextWord` are clear.
    std::vector<std::uint64_t> occupied;
    std::uint32_t nextWord = 0;
    /// How many it was cut to fit.
    std::size_t count = 0;

    [[nodiscard, gnu::always_inline]] std::uint32_t slotOf(Rank due) const {
      const std::uint64_t slot = static_cast<std::uint64_t>(due - start) >> shift;
      return static_cast<std::uint32_t>(std::min(slot, overflow + slot % wordBits));
    }
    /// Where the slots before this one end.
    [[nodiscard]] Rank startOf(std::uint32_t slot) const;
  };

  [[nodiscard, gnu::always_inline]] Rung& rungOf(Rank due) const {
    Rung* rung = finest_;
    if (due >= rung->end) [[unlikely]] {
      do --rung;
      while (due >= rung->end);
    }
    return *rung;
  }

  [[gnu::always_inline]] void file(Link& x) {
    Rung& rung = rungOf(x.rank);
    const std::uint32_t slot = rung.slotOf(x.rank);
    rung.occupied[slot / wordBits] |= std::uint64_t{1} << slot % wordBits;
    x.following = std::exchange(rung.slots[slot], &x);
    if (linksBack_) x.following->previous = &x;
  }

  [[nodiscard]] std::span<const Rung> rungsInUse() const;
  void gather(Link* list);
  void gatherWords(bool all);
  void followLists(std::size_t from);
  void spread();
  [[nodiscard]] bool isShort(const Link* list) const;
  Link* fetchSlots(Rung& rung);
  void fetch();

  Link* first_ = nullptr;
  Rung* finest_ = nullptr;
  /// What is due before this is in the front.
  Rank horizon_ = 0;
  /// `previous` is kept in the slots. That costs a cache miss each time, so it starts with the first `remove`.
  bool linksBack_ = false;
  /// Ends every list, and is due `never`.
  Link end_;
  /// Coarsest first. Those past `finest_` are empty, and kept for their memory.
  std::vector<Rung> rungs_;
  /// On their way from some slots to a new rung. Of those that are due together, the newest comes first.
  std::vector<Link*> gathered_;
};

}  // namespace gpss
