// What each instruction does in full, with every check and every kind of value.
#pragma once

#include "runtime/runtime.hpp"

namespace gpss {

/// Returns the next instruction, or null if `execute` is to stop.
const Instruction* stepCarefully(Runtime& rt, const Instruction& at);
/// The value of an expression, from its last instruction.
Value finishCarefully(Runtime& rt, const Instruction& last);

}  // namespace gpss
