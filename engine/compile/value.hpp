// A GPSS value in eight bytes. A number is itself; a string or UNSPECIFIED hides in the payload of a NaN, which no
// calculation is allowed to produce. So arithmetic needs no type test until its result turns out not to be finite.
#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <deque>
#include <string>
#include <vector>

namespace gpss {

class Value {
 public:
  /// UNSPECIFIED, which is also what an unset parameter holds.
  constexpr Value() = default;
  constexpr Value(double number) : raw_(number) {}  // NOLINT(*-explicit-*): every number is a value

  static Value string(std::uint32_t index) { return std::bit_cast<double>(stringTag | index); }

  [[nodiscard]] bool isNumber() const { return raw_ == raw_; }
  [[nodiscard]] bool isUnspecified() const { return bits() == unspecifiedTag; }
  [[nodiscard]] bool isString() const { return bits() >> 32 == stringTag >> 32; }
  /// A NaN unless `isNumber`.
  [[nodiscard]] double number() const { return raw_; }
  [[nodiscard]] std::uint32_t stringIndex() const { return static_cast<std::uint32_t>(bits()); }

 private:
  static constexpr std::uint64_t unspecifiedTag = 0x7ff9000000000000;
  static constexpr std::uint64_t stringTag = 0x7ffa000000000000;

  [[nodiscard]] std::uint64_t bits() const { return std::bit_cast<std::uint64_t>(raw_); }

  double raw_ = std::bit_cast<double>(unspecifiedTag);
};

/// The text of every string value. Values are copied freely, so strings are freed by marking those still in use.
class Strings {
 public:
  enum class Life : std::uint8_t { Free, Unmarked, Marked, Permanent };

  Value add(std::string text, Life life = Life::Unmarked);
  [[nodiscard]] const std::string& operator[](Value value) const { return slots_[value.stringIndex()].text; }
  [[nodiscard]] std::size_t bytes() const { return bytes_; }

  void mark(Value value);
  /// Frees the strings that were not marked since the last sweep.
  void sweep();

 private:
  struct Slot {
    std::string text;
    Life life = Life::Free;
  };

  /// A deque, so that adding a string leaves references to the others good.
  std::deque<Slot> slots_;
  std::vector<std::uint32_t> free_;
  std::size_t bytes_ = 0;
};

/// One less than the whole part of `number`, or something huge if that is negative or no number. In WebAssembly this is
/// much quicker than a cast.
[[gnu::always_inline]] inline std::uint64_t indexFromZero(double number) {
  return std::bit_cast<std::uint64_t>(std::trunc(number) + (0x1p52 - 1)) - std::bit_cast<std::uint64_t>(0x1p52);
}

/// Up to 15 digits, and no point in a whole number.
std::string formatNumber(double number);

}  // namespace gpss
