// The natural logarithm of a positive normal number, for one value or a vector of them.
// The C library's cannot be vectorised, and its last bit differs between platforms.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <utility>

namespace gpss {

using DoublePair = double __attribute__((vector_size(16)));
using BitsPair = std::uint64_t __attribute__((vector_size(16)));

// With x = m 2^e and m near 1, ln x = e ln 2 + 2 artanh(s), where s = (m - 1) / (m + 1). Within two ulps.
// It comes in two halves because a loop over both would spend its time waiting for one long chain of results.

template <class Real, class Bits>
struct Reduction {
  Bits rootHalf = Bits{} + 0x3fe6a09e667f3bcd;
  Bits toOne = 0x3ff0000000000000 - rootHalf;
  Bits mantissa = Bits{} + ((1ULL << 52) - 1);
  Bits twoTo52 = Bits{} + 0x4330000000000000;
  Real bias = Real{} + (0x1p52 + 1023), one = Real{} + 1, ln2 = Real{} + 0.6931471805599453;

  /// -e ln 2, and s.
  [[gnu::always_inline]] std::pair<Real, Real> operator()(Real x) const {
    const Bits bits = std::bit_cast<Bits>(x) + toOne;
    const Real m = std::bit_cast<Real>((bits & mantissa) + rootHalf);
    return {(bias - std::bit_cast<Real>((bits >> 52) | twoTo52)) * ln2, (m - one) / (m + one)};
  }
};

/// 2 artanh(s).
template <class Real>
struct Series {
  static constexpr Real two = Real{} + 2;
  std::array<Real, 9> c{two / 3, two / 5, two / 7, two / 9, two / 11, two / 13, two / 15, two / 17, two / 19};

  [[gnu::always_inline]] Real operator()(Real s) const {
    const Real z = s * s;
    const Real z2 = z * z;
    const Real z4 = z2 * z2;
    const Real low = (c[0] + z * c[1]) + z2 * (c[2] + z * c[3]);
    const Real high = (c[4] + z * c[5]) + z2 * (c[6] + z * c[7]) + z4 * c[8];
    return (s + s) + s * z * (low + z4 * high);
  }
};

[[gnu::always_inline]] inline double logarithm(double x) {
  const auto [whole, s] = Reduction<double, std::uint64_t>()(x);
  return Series<double>()(s) - whole;
}

}  // namespace gpss
