// The members of assembly sets that wait at ASSEMBLE, GATHER and MATCH blocks.
//
// What a transaction does there hangs on what it finds, so the search is a hash table with the shortest possible chain
// of loads: each bucket is a list through the families themselves.
#pragma once

#include <bit>
#include <list>
#include <vector>

#include "runtime/transaction.hpp"

namespace gpss {

/// Those of one set at one block.
struct Family {
  double assembly = 0;
  const Block* block = nullptr;
  /// In the same bucket, or among the spare ones.
  Family* next = nullptr;
  double missing = 0;
  Chain members;
};

class Families {
 public:
  /// Null if there is none.
  [[nodiscard, gnu::always_inline]] Family* find(const Block& block, double assembly) const {
    Family* family = buckets_[bucketOf(block, assembly)];
    // Comparing bits is quicker, and a set's number is never zero.
    const auto bits = std::bit_cast<std::uint64_t>(assembly);
    while (family != nullptr && (std::bit_cast<std::uint64_t>(family->assembly) != bits || family->block != &block)) {
      family = family->next;
    }
    return family;
  }

  [[gnu::always_inline]] Family& findOrAdd(const Block& block, double assembly) {
    Family* family = find(block, assembly);
    return family != nullptr ? *family : add(block, assembly);
  }

  /// It has no members.
  void remove(Family& family);

 private:
  static constexpr int firstBits = 4;

  [[nodiscard, gnu::always_inline]] std::uint32_t bucketOf(const Block& block, double assembly) const {
    const auto bits = std::bit_cast<std::uint64_t>(assembly);
    constexpr std::uint32_t golden = 0x9e3779b9;
    return (static_cast<std::uint32_t>(bits ^ bits >> 32) + block.number) * golden >> shift_;
  }

  Family& add(const Block& block, double assembly);
  void file(Family& family);
  void grow();

  std::vector<Family*> buckets_ = std::vector<Family*>(1 << firstBits);
  int shift_ = 32 - firstBits;
  Family* spare_ = nullptr;
  std::list<Family> all_;
};

}  // namespace gpss
