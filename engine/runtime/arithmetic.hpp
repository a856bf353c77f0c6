// What the operators do to numbers.
#pragma once

#include <cmath>

#include "compile/code.hpp"

namespace gpss {

/// Whether the operator's right side is a divisor, and counts as zero.
[[gnu::always_inline]] inline bool dividesByZero(Operation operation, double b) {
  if (operation == Operation::Remainder) return std::abs(b) < 1;
  return (operation == Operation::Divide || operation == Operation::IntegerDivide) && b == 0;
}

/// Whether `apply` can find a remainder by dividing.
[[gnu::always_inline]] inline bool hasSmallRemainder(double a, double b) { return std::abs(a) + std::abs(b) < 0x1p31; }

/// Every operator but a power and a comparison. The result may be infinite, or a NaN after a division by zero.
[[gnu::always_inline]] inline double apply(Operation operation, double a, double b) {
  using enum Operation;
  switch (operation) {
    case Negate:
      return -a;
    case Not:
      return static_cast<double>(a == 0);
    case Truncate:
      return std::trunc(a);
    case Add:
      return a + b;
    case Subtract:
      return a - b;
    case Multiply:
      return a * b;
    case Divide:
      return a / b;
    case IntegerDivide:
      return std::trunc(a / b);
    case Remainder:
      return std::trunc(a) - std::trunc(std::trunc(a) / std::trunc(b)) * std::trunc(b);
    case And:
      return static_cast<double>(a != 0 && b != 0);
    default:
      return static_cast<double>(a != 0 || b != 0);
  }
}

}  // namespace gpss
