#include "random/stream.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>

#include "random/logarithm.hpp"

namespace gpss {
namespace {

constexpr std::uint32_t modulus = 0x7fffffff;
constexpr std::uint32_t worldMultiplier = 397204094;
constexpr std::uint32_t lehmerMultiplier = 742938285;
constexpr std::uint32_t lehmerOrigin = 266301881;
constexpr unsigned longStreak = 32;

/// The modulus is 2^31 - 1, so folding the high bits down divides by it. No product here is a multiple of it.
constexpr std::uint32_t multiply(std::uint32_t a, std::uint32_t b) {
  const std::uint64_t product = std::uint64_t{a} * b;
  const auto folded = static_cast<std::uint32_t>(product & modulus) + static_cast<std::uint32_t>(product >> 31);
  return (folded & modulus) + (folded >> 31);
}

constexpr std::uint32_t power(std::uint32_t base, std::uint64_t exponent) {
  std::uint32_t result = 1;
  for (; exponent != 0; exponent /= 2, base = multiply(base, base)) {
    if (exponent % 2 != 0) result = multiply(result, base);
  }
  return result;
}

/// V8 builds a vector constant anew each time round a loop, in four instructions. What it cannot see, it loads once.
template <class T>
T hidden(T value) {
  asm volatile("" : : "r"(&value) : "memory");
  return value;
}

/// Divides by a million, to the same bits as a division, and sooner. The product with `high` is exact.
struct Millionths {
  double high = 0x1.0c6f7a0bp-20, low = 0x1.7b634dad31fcdp-54;

  double operator()(std::int32_t count) const { return count * high + count * low; }
};

/// SplitMix64, which the authors of xoshiro advise for seeding it.
std::uint64_t splitMix(std::uint64_t& state) {
  std::uint64_t z = state += 0x9e3779b97f4a7c15;
  z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
  z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
  return z ^ (z >> 31);
}

std::array<std::uint64_t, 4> modernState(Substream substream) {
  std::uint64_t key = substream.seed;
  key = splitMix(key) ^ substream.replication;
  key = splitMix(key) ^ substream.stream;
  key = splitMix(key);
  return {splitMix(key), splitMix(key), splitMix(key), splitMix(key)};
}

std::uint64_t xoshiro(std::array<std::uint64_t, 4>& s) {
  const std::uint64_t result = std::rotl(s[0] + s[3], 23) + s[0];
  const std::uint64_t shifted = s[1] << 17;
  s[2] ^= s[0];
  s[3] ^= s[1];
  s[1] ^= s[2];
  s[0] ^= s[3];
  s[2] ^= shifted;
  s[3] = std::rotl(s[3], 45);
  return result;
}

}  // namespace

Stream Stream::world(std::uint32_t seed, std::int64_t steps) {
  Stream stream;
  stream.generator_ = Generator::World;
  stream.seed_ = std::max(seed % modulus, 1U);
  stream.stepsLeft_ = steps;
  return stream;
}

Stream Stream::lehmer(std::int64_t position, std::int64_t steps) {
  Stream stream = world(multiply(lehmerOrigin, power(lehmerMultiplier, std::abs(position))), steps);
  stream.generator_ = Generator::Lehmer;
  stream.antithetic_ = position < 0;
  return stream;
}

Stream Stream::modern(Substream substream) {
  Stream stream;
  stream.state_ = modernState(substream);
  return stream;
}

/// Counts a batch against an old generator's period, or else changes to the modern generator.
bool Stream::spendBatch() {
  stepsLeft_ -= batch;
  if (stepsLeft_ >= 0) return true;
  generator_ = Generator::Modern;
  state_ = modernState({.seed = seed_});
  directEnd_ = 0;
  return false;
}

bool Stream::makeBytes() {
  if (!spendBatch()) return false;
  const int unread = byteCount_ - position_;
  const std::uint32_t leftover = wordAt(position_);
  std::memcpy(bytes_.data(), &leftover, sizeof leftover);

  // Four steps at a time, so that each multiplication need not wait for the one before.
  std::uint32_t seed = seed_;
  std::uint8_t* out = &bytes_[unread];
  for (int step = 0; step < batch; step += 4, out += 12) {
    constexpr std::array ahead{worldMultiplier, power(worldMultiplier, 2), power(worldMultiplier, 3),
                               power(worldMultiplier, 4)};
    const std::uint32_t from = seed;
    for (std::size_t lane = 0; lane < ahead.size(); ++lane) {
      seed = multiply(from, ahead[lane]);
      std::memcpy(out + 3 * lane, &seed, sizeof seed);
    }
  }
  seed_ = seed;
  position_ = 0;
  byteCount_ = unread + 3 * batch;
  directEnd_ = byteCount_ - 3;
  return true;
}

[[gnu::always_inline]] inline std::uint32_t Stream::readBelow(Range range) {
  for (;;) {
    if (position_ + range.size > byteCount_ && !makeBytes()) [[unlikely]]
      return scaledBelow(range.count);
    if (const std::uint32_t value = read(range); value < range.count) return value;
  }
}

std::uint32_t Stream::belowCarefully(std::uint32_t n) {
  if (n == 1) return 0;
  if (generator_ != Generator::World) return scaledBelow(n);
  if (fractionCount_ != 0) dropBatch();
  streak_ = 0;
  return readBelow(n);
}

void Stream::drawOrder(std::span<std::uint32_t> picks) {
  std::uint32_t* pick = picks.data();
  for (auto left = static_cast<std::uint32_t>(picks.size()); left > 0;) {
    // About one number in four is too large, so here the next overwrites it, with no branch to guess wrong.
    const Range range = left;
    int position = position_;
    for (const int end = directEnd_; position < end && left > range.mask / 2 + 1; position += range.size) {
      *pick = wordAt(position) & range.mask;
      const auto fits = static_cast<std::uint32_t>(*pick < left);
      pick += fits;
      left -= fits;
    }
    position_ = position;
    *pick++ = belowCarefully(left--);
  }
}

[[gnu::noinline]] void Stream::makeFractions() {
  if (generator_ == Generator::Lehmer && spendBatch()) {
    for (int i = 0; i < batch; ++i) {
      seed_ = multiply(seed_, lehmerMultiplier);
      fractions_[i] = static_cast<double>(antithetic_ ? modulus - seed_ : seed_) / modulus;
    }
  } else {
    auto state = state_;
    for (int i = 0; i < batch; ++i) {
      fractions_[i] = static_cast<double>(static_cast<std::int64_t>(xoshiro(state) >> 11)) * 0x1p-53;
    }
    state_ = state;
  }
  next_ = exponentialCount_ = 0;
  fractionCount_ = batch;
}

/// Bets that the bytes in hand will all be drawn as fractions. `dropBatch` takes the bet back.
[[gnu::noinline]] void Stream::readFractionsAhead() {
  std::array<std::int32_t, batch + 4> millionths;  // NOLINT(*-member-init): written before it is read
  std::size_t count = 0;
#pragma GCC unroll 4
  for (int position = position_, last = byteCount_ - 3; position <= last; position += 3) {
    const std::uint32_t value = wordAt(position) & (std::bit_ceil(million) - 1);
    millionths[count] = static_cast<std::int32_t>(value);
    count += (value - million) >> 31;
  }
  const auto fractionOf = hidden(Millionths());
  for (std::size_t i = 0; i < count; ++i) fractions_[i] = fractionOf(millionths[i]);
  fractionCount_ = static_cast<int>(count);
  if (count != 0) directEnd_ = 0;
}

/// Moves past the bytes of the fractions that were drawn. If that is all of them, counting from the end is quicker.
void Stream::dropBatch() {
  if (next_ == fractionCount_) {
    position_ += (byteCount_ - position_) / 3 * 3;
    while ((wordAt(position_ - 3) & (std::bit_ceil(million) - 1)) >= million) position_ -= 3;
  } else {
    for (int i = 0; i < next_; ++i) readBelow(million);
  }
  next_ = fractionCount_ = exponentialCount_ = 0;
  directEnd_ = byteCount_ - 3;
}

void Stream::makeExponentials() {
  const double least = leastFraction();
  const int count = fractionCount_;
  std::array<DoublePair, batch / 2 + 2> wholes, arguments;  // NOLINT(*-member-init): written before they are read
  const auto pairCount = static_cast<std::size_t>(count + 1) / 2;
  const auto reduce = hidden(Reduction<DoublePair, BitsPair>());
  for (std::size_t i = 0; i < pairCount; ++i) {
    DoublePair pair;
    std::memcpy(&pair, &fractions_[2 * i], sizeof pair);
    std::tie(wholes[i], arguments[i]) = reduce(pair < least ? least : pair);
  }
  const auto series = hidden(Series<DoublePair>());
  for (std::size_t i = 0; i < pairCount; ++i) {
    const DoublePair pair = wholes[i] - series(arguments[i]);
    std::memcpy(&exponentials_[2 * i], &pair, sizeof pair);
  }
  exponentialCount_ = count;
  nextExponential_ = exponentials_[next_];
}

double Stream::unbatchedUniform() {
  if (position_ < directEnd_ && streak_ < longStreak) [[likely]] {
    if (const std::uint32_t value = read(million); value < million) [[likely]] {
      ++streak_;
      return Millionths()(static_cast<std::int32_t>(value));
    }
  }
  return uniformCarefully();
}

[[gnu::noinline]] double Stream::uniformCarefully() {
  if (generator_ != Generator::World) {
    makeFractions();
    return fractions_[next_++];
  }
  if (fractionCount_ != 0) dropBatch();
  const double fraction = Millionths()(static_cast<std::int32_t>(readBelow(million)));
  if (++streak_ >= longStreak && generator_ == Generator::World) readFractionsAhead();
  return fraction;
}

double Stream::unbatchedExponential() {
  const double value = -logarithm(positiveUniform());
  if (next_ < fractionCount_) makeExponentials();
  return value;
}

}  // namespace gpss
