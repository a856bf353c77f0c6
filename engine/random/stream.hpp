// One stream of random numbers, on any of three generators.
//
// Numbers are made a batch at a time, because a tight loop makes them several times faster than one call each.
// Batching never shows: every draw gives exactly what drawing one at a time would.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>

namespace gpss {

/// Selects one of the modern generator's independent sequences.
struct Substream {
  std::uint64_t seed = 0, replication = 0, stream = 0;
};

class Stream {
 public:
  enum class Generator : std::uint8_t { World, Lehmer, Modern };

  /// The length of the cycle of both old generators. A stream that has used it up goes over to the modern one.
  static constexpr std::int64_t period = 2147483646;

  /// GPSS World's generator: a source of bytes, three to a step.
  static Stream world(std::uint32_t seed, std::int64_t steps = period);
  /// GPSS/H's generator, at a position of its one sequence. A negative position gives antithetic values.
  static Stream lehmer(std::int64_t position, std::int64_t steps = period);
  /// xoshiro256++, with 53-bit fractions.
  static Stream modern(Substream substream);

  [[nodiscard]] Generator generator() const { return generator_; }

  /// Whether the next draw of each kind is ready, so that it will call nothing.
  [[nodiscard]] bool hasUniform() const { return next_ < fractionCount_; }
  [[nodiscard]] bool hasExponential() const { return next_ < exponentialCount_; }

  /// In [0, 1). GPSS World's has six digits, and can be 0.
  [[gnu::always_inline]] double uniform() {
    if (hasUniform()) {
      const double fraction = fractions_[next_];
      moveOn();
      return fraction;
    }
    return unbatchedUniform();
  }

  /// Like `uniform`, but 0 becomes the least fraction above it, so that a logarithm or a quotient is safe.
  double positiveUniform() {
    const double fraction = uniform();
    return fraction > 0 ? fraction : leastFraction();
  }

  /// -ln(positiveUniform()).
  [[gnu::always_inline]] double exponential() {
    if (hasExponential()) [[likely]] {
      const double value = nextExponential_;
      moveOn();
      return value;
    }
    return unbatchedExponential();
  }

  /// A number of choices, and the bytes that GPSS World reads for one: just enough to hold the largest.
  struct Range {
    // NOLINTNEXTLINE(*-explicit-*): a range is a number, with some work done ahead
    [[gnu::always_inline]] constexpr Range(std::uint32_t n)
        : count(n),
          mask(static_cast<std::uint32_t>((1ULL << std::bit_width(n - 1)) - 1)),
          size((std::bit_width(n - 1) + 7) / 8) {}

    std::uint32_t count, mask;
    int size;
  };

  /// From 0 to one less than the count, which is at least 1. A number that is too large is thrown away.
  [[gnu::always_inline]] std::uint32_t below(Range range) {
    std::uint32_t value = 0;
    return tryBelow(range, value) ? value : belowCarefully(range.count);
  }

  /// The first try of `below`, which calls nothing. If it fails, `below` carries on from there.
  [[gnu::always_inline]] bool tryBelow(Range range, std::uint32_t& value) {
    if (position_ >= directEnd_) [[unlikely]]
      return false;
    streak_ = 0;
    value = read(range);
    return value < range.count;
  }

  /// Fills `picks` with `below` its size, then below one less, and so on.
  void drawOrder(std::span<std::uint32_t> picks);

  /// The second value of the polar method's last pair.
  std::optional<double> spareNormal;

 private:
  static constexpr int batch = 256;
  static constexpr std::uint32_t million = 1000000;

  [[gnu::always_inline]] void moveOn() { nextExponential_ = exponentials_[++next_]; }

  [[gnu::always_inline]] std::uint32_t read(Range range) {
    const std::uint32_t value = wordAt(position_) & range.mask;
    position_ += range.size;
    return value;
  }

  [[nodiscard]] std::uint32_t wordAt(int position) const {
    static_assert(std::endian::native == std::endian::little);
    std::uint32_t word = 0;
    std::memcpy(&word, &bytes_[position], sizeof word);
    return word;
  }

  [[nodiscard]] double leastFraction() const { return generator_ == Generator::World ? 1.0 / million : 0x1p-53; }
  std::uint32_t scaledBelow(std::uint32_t n) { return static_cast<std::uint32_t>(uniform() * n); }

  std::uint32_t readBelow(Range range);
  std::uint32_t belowCarefully(std::uint32_t n);
  double unbatchedUniform();
  double uniformCarefully();
  double unbatchedExponential();
  bool spendBatch();
  bool makeBytes();
  void makeFractions();
  void readFractionsAhead();
  void makeExponentials();
  void dropBatch();

  Generator generator_ = Generator::Modern;
  bool antithetic_ = false;
  int next_ = 0, fractionCount_ = 0, exponentialCount_ = 0;
  /// The one at `next_`. Which event comes next hangs on it, so it is fetched a draw ahead.
  double nextExponential_ = 0;
  int position_ = 0, byteCount_ = 0;
  /// Before this position a word of bytes is in hand, and no batch is made of them.
  int directEnd_ = 0;
  /// Fractions drawn since the last draw of another size. Only after a long streak does reading ahead pay.
  unsigned streak_ = 0;
  std::uint32_t seed_ = 1;
  std::int64_t stepsLeft_ = 0;
  std::array<std::uint64_t, 4> state_{};

  std::array<double, batch + 4> exponentials_{}, fractions_{};
  std::array<std::uint8_t, 3 * batch + 8> bytes_{};
};

}  // namespace gpss
