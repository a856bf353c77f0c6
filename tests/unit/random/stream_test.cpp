#include "random/stream.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <deque>
#include <random>

#include "random/logarithm.hpp"

namespace gpss {
namespace {

/// GPSS World's generator as its rules read, one byte at a time.
class Unbatched {
 public:
  explicit Unbatched(std::uint64_t seed) : seed_(seed) {}

  std::uint32_t below(std::uint32_t n) {
    const int bits = std::bit_width(n - 1);
    for (;;) {
      std::uint64_t value = 0;
      for (int shift = 0; shift < bits; shift += 8) value |= byte() << shift;
      value %= std::uint64_t{1} << bits;
      if (value < n) return value;
    }
  }

 private:
  std::uint64_t byte() {
    if (bytes_.empty()) {
      seed_ = seed_ * 397204094 % 2147483647;
      bytes_ = {seed_ & 255, seed_ >> 8 & 255, seed_ >> 16 & 255};
    }
    const std::uint64_t first = bytes_.front();
    bytes_.pop_front();
    return first;
  }

  std::uint64_t seed_;
  std::deque<std::uint64_t> bytes_;
};

TEST(Stream, GivesGpssWorldsNumbers) {
  Stream stream = Stream::world(1);
  for (const unsigned expected : {842366, 777717, 880991, 260493, 463553, 83898})
    EXPECT_EQ(stream.below(1000000), expected);
}

TEST(Stream, GivesGpssHsNumbers) {
  Stream stream = Stream::lehmer(100000);
  for (const double expected : {0.270295, 0.499354, 0.739771, 0.204093}) EXPECT_NEAR(stream.uniform(), expected, 5e-7);
  EXPECT_NEAR(Stream::lehmer(-100000).uniform(), 1 - 0.270295, 5e-7);
}

TEST(Stream, BatchingNeverShows) {
  std::mt19937 choices(1);
  Stream stream = Stream::world(7);
  Unbatched plain(7);
  for (int round = 0; round < 1500; ++round) {
    for (auto streak = choices() % 600; streak > 0; --streak) {
      const double fraction = plain.below(1000000) / 1e6;
      if (choices() % 4 == 0) {
        ASSERT_EQ(stream.uniform(), fraction);
      } else {
        ASSERT_EQ(stream.exponential(), -logarithm(std::max(fraction, 1e-6)));
      }
    }
    const auto bound = static_cast<std::uint32_t>(1 + (choices() >> (1 + choices() % 31)));
    ASSERT_EQ(stream.below(bound), plain.below(bound));
  }
}

TEST(Stream, FractionsAreThoseThatDivisionGives) {
  Stream stream = Stream::world(3);
  Stream twin = stream;
  std::vector<bool> seen(1000000);
  for (std::size_t unseen = seen.size(); unseen > 0;) {
    const std::uint32_t millionths = twin.below(1000000);
    if (stream.uniform() != millionths / 1e6) FAIL() << millionths;
    unseen -= seen[millionths] ? 0 : 1;
    seen[millionths] = true;
  }
}

TEST(Stream, GoesOverToTheModernGeneratorWhenItsPeriodIsSpent) {
  for (Stream stream : {Stream::world(1, 1024), Stream::lehmer(1, 1024)}) {
    for (int draw = 0; draw < 900; ++draw) stream.exponential();
    EXPECT_NE(stream.generator(), Stream::Generator::Modern);
    double sum = 0;
    for (int draw = 0; draw < 40000; ++draw) sum += draw % 2 == 0 ? stream.exponential() : stream.below(3);
    EXPECT_EQ(stream.generator(), Stream::Generator::Modern);
    EXPECT_NEAR(sum / 40000, 1, 0.02);
  }
}

TEST(Stream, SubstreamsAreUncorrelated) {
  for (const Substream other : {Substream{2, 1, 1}, Substream{1, 2, 1}, Substream{1, 1, 2}}) {
    Stream a = Stream::modern({1, 1, 1});
    Stream b = Stream::modern(other);
    double products = 0;
    for (int draw = 0; draw < 40000; ++draw) products += (a.uniform() - 0.5) * (b.uniform() - 0.5);
    EXPECT_NEAR(12 * products / 40000, 0, 0.02);
  }
}

TEST(Logarithm, IsWithinTwoUlps) {
  std::mt19937_64 bits(1);
  for (int round = 0; round < 100000; ++round) {
    const double x = std::ldexp(1 + static_cast<double>(bits() >> 12) * 0x1p-52, static_cast<int>(bits() % 80) - 60);
    const long double exact = std::log(static_cast<long double>(x));
    ASSERT_LE(std::abs(logarithm(x) - exact), 2 * 0x1p-52 * std::abs(exact)) << x;
  }
}

}  // namespace
}  // namespace gpss
