// The library's probability distributions.
#pragma once

#include <optional>
#include <span>

#include "language/language.hpp"
#include "random/stream.hpp"
#include "syntax/diagnostic.hpp"

namespace gpss {

constexpr bool isDistribution(Library procedure) { return procedure >= Library::Beta; }

/// Why `arguments` (those after the stream) do not describe a distribution, if they do not. The span is left empty.
std::optional<Diagnostic> checkArguments(Library distribution, std::span<const double> arguments);

/// One draw, always finite, given arguments that passed the check.
double draw(Library distribution, Stream& stream, const double* arguments);

/// This is inline because WebAssembly passes a span through memory, which stalls the processor.
inline double draw(Library distribution, Stream& stream, std::span<const double> arguments) {
  return draw(distribution, stream, arguments.data());
}

}  // namespace gpss
