// Hash tables keyed by number. Their entries move as they grow.
#pragma once

#include <bit>
#include <boost/unordered/unordered_flat_map.hpp>
#include <boost/unordered/unordered_flat_set.hpp>
#include <cstdint>

namespace gpss {

struct NumberHash {
  /// Tells Boost not to mix the bits again.
  using is_avalanching = std::true_type;  // NOLINT(*-identifier-naming)

  std::size_t operator()(double number) const {
    // Adding zero turns -0 into 0.
    const auto bits = std::bit_cast<std::uint64_t>(number + 0.0);
    const std::uint64_t mixed = (bits ^ bits >> 32) * 0x9e3779b97f4a7c15;
    return static_cast<std::size_t>(mixed ^ mixed >> 32);
  }
};

template <class Mapped>
using NumberMap = boost::unordered_flat_map<double, Mapped, NumberHash>;
using NumberSet = boost::unordered_flat_set<double, NumberHash>;

}  // namespace gpss
