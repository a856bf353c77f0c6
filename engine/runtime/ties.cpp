#include "runtime/ties.hpp"

#include <bit>
#include <cstring>

namespace gpss {
namespace {

/// Up to 64 positions, of which any can be taken out.
class ShortList {
 public:
  static constexpr std::uint32_t size = 64;

  constexpr ShortList() {
    for (std::uint32_t index = 0; index < size; ++index) positions_[index] = static_cast<std::uint8_t>(index);
  }

  /// Always moving the whole list takes a few instructions, and no branch.
  [[gnu::always_inline]] std::uint32_t take(std::uint32_t nth) {
    std::uint8_t* const hole = &positions_[nth];
    const std::uint32_t position = *hole;
    using Part = std::uint8_t __attribute__((vector_size(16)));
#pragma GCC unroll 4
    for (std::uint32_t offset = 0; offset < size; offset += sizeof(Part)) {
      Part part;
      std::memcpy(&part, hole + offset + 1, sizeof part);
      std::memcpy(hole + offset, &part, sizeof part);
    }
    return position;
  }

 private:
  std::array<std::uint8_t, 2 * size> positions_{};
};

constexpr ShortList fullList;

/// The positions of a list that are still there. It is cut into short lists, which are counted in a Fenwick tree, so
/// the nth is found in a logarithm.
class Remaining {
 public:
  explicit Remaining(std::uint32_t size)
      : lists_((size + ShortList::size - 1) / ShortList::size, fullList), counts_(std::bit_ceil(lists_.size())) {
    for (std::uint32_t index = 1; index < counts_.size(); ++index)
      counts_[index] = (index & (~index + 1)) * ShortList::size;
  }

  [[gnu::always_inline]] std::uint32_t take(std::uint32_t nth) {
    std::uint32_t list = 0;
    for (auto step = static_cast<std::uint32_t>(counts_.size() / 2); step != 0; step /= 2) {
      // Masks, because a branch here would be wrong half the time.
      std::uint32_t& count = counts_[list + step];
      const auto isBefore = static_cast<std::uint32_t>(static_cast<std::int32_t>(nth - count) >> 31);
      nth -= count & ~isBefore;
      list += step & ~isBefore;
      count += isBefore;
    }
    return list * ShortList::size + lists_[list].take(nth);
  }

 private:
  std::vector<ShortList> lists_;
  std::vector<std::uint32_t> counts_;
};

/// From places among those left to places in the whole list.
[[gnu::noinline]] void placePicks(std::vector<std::uint32_t>& picks) {
  Remaining remaining(static_cast<std::uint32_t>(picks.size()));
  for (std::uint32_t& pick : picks) pick = remaining.take(pick);
}

}  // namespace

void admitInRandomOrder(Runtime& rt, const std::vector<Transaction*>& tied) {
  const auto count = static_cast<std::uint32_t>(tied.size());
  if (count <= ShortList::size) {
    ShortList list = fullList;
    for (std::uint32_t left = count; left > 0; --left) rt.makeReady(*tied[list.take(rt.common->below(left))]);
    return;
  }
  // In passes, so that the work on one can overlap that on the next.
  std::vector<std::uint32_t> picks(count);
  rt.common->drawOrder(picks);
  placePicks(picks);
  for (const std::uint32_t position : picks) rt.makeReady(*tied[position]);
}

}  // namespace gpss
