#include "runtime/families.hpp"

#include <utility>

namespace gpss {

inline void Families::file(Family& family) {
  family.next = std::exchange(buckets_[bucketOf(*family.block, family.assembly)], &family);
}

/// Makes a spare family, when all the others are in use.
[[gnu::noinline]] void Families::grow() {
  constexpr std::size_t bucketsEach = 4;
  if (all_.size() * bucketsEach >= buckets_.size()) {
    buckets_.assign(2 * buckets_.size(), nullptr);
    --shift_;
    for (Family& family : all_) file(family);
  }
  spare_ = &all_.emplace_back();
}

Family& Families::add(const Block& block, double assembly) {
  if (spare_ == nullptr) grow();
  Family& family = *std::exchange(spare_, spare_->next);
  family.assembly = assembly;
  family.block = &block;
  file(family);
  return family;
}

void Families::remove(Family& family) {
  Family** place = &buckets_[bucketOf(*family.block, family.assembly)];
  while (*place != &family) place = &(*place)->next;
  *place = std::exchange(family.next, std::exchange(spare_, &family));
}

}  // namespace gpss
