// What a transaction carries so that it can be on a chain. It is on one at a time.
#pragma once

#include <bit>
#include <cstdint>
#include <limits>

namespace gpss {

/// Whole numbers compare several times sooner than reals do, and the loop waits on every comparison.
using Rank = std::int64_t;

/// A rank that sorts as the number does.
inline Rank rankOf(double number) {
  const auto bits = std::bit_cast<Rank>(number);
  return bits >= 0 ? bits : std::numeric_limits<Rank>::min() - bits;
}

struct Link {
  Link* previous = this;
  Link* following = this;
  Rank rank = std::numeric_limits<Rank>::min();
};

}  // namespace gpss
