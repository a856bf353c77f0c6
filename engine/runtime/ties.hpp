// The order in which transactions that are due together move.
#pragma once

#include "runtime/runtime.hpp"

namespace gpss {

/// Makes them all ready. GPSS World draws one of those left, again and again.
void admitInRandomOrder(Runtime& rt, const std::vector<Transaction*>& tied);

}  // namespace gpss
