// From an operand to the entity that it means. Most entities come into being here, on first mention.
#pragma once

#include "runtime/runtime.hpp"

namespace gpss {

/// Whether looking an entity up may create one that needs a definition.
enum class Lookup : std::uint8_t { Use, Define };

[[gnu::noinline]] Entity& lookUp(Runtime& rt, Operand& operand, Lookup purpose);
/// For use. Quicker, if the operand is computed.
[[gnu::noinline]] Entity& lookUp(Runtime& rt, Operand& operand);
Entity& entityNumbered(Runtime& rt, double number, Role role, ast::DataType type = {}, Lookup purpose = Lookup::Use);

/// The same, with no call if the entity is there already.
[[gnu::always_inline]] inline Entity& numbered(Runtime& rt, double number, Role role, ast::DataType type) {
  const std::uint64_t index = indexFromZero(number);
  Entity* found = index < INT32_MAX ? rt.table(role, type).find(static_cast<std::uint32_t>(index) + 1) : nullptr;
  return found != nullptr ? *found : entityNumbered(rt, number, role, type);
}

template <class Kind>
[[gnu::always_inline]] inline Kind& entity(Runtime& rt, Operand& operand) {
  if (operand.entity != nullptr) [[likely]]
    return static_cast<Kind&>(*operand.entity);
  return static_cast<Kind&>(lookUp(rt, operand));
}

/// Gives a name the next automatic value, unless it has a value.
void ensureValue(Runtime& rt, Name& name);
void setValue(Runtime& rt, Name& name, Value value);

/// Whether `setValue` would have nothing to do but store the value.
[[gnu::always_inline]] inline bool isFreeToChange(const Runtime& rt, const Name& name) {
  return !name.isLabel && name.dependents.empty() && !name.isAssumedFixed && rt.everyPass.retry.empty();
}

/// Starts a stream again from a seed.
void seed(Runtime& rt, RandomStream& stream, double value);

Block* countJump(Runtime& rt, const Block& from, Block& to);

[[gnu::always_inline]] inline Block* jumpToKnown(Operand& operand) {
  ++operand.jumps;
  return static_cast<Block*>(operand.entity);
}

/// The block that `operand` names, counted as a way taken out of `from`.
inline Block* jump(Runtime& rt, const Block& from, Operand& operand) {
  if (operand.entity == nullptr) [[unlikely]]
    return countJump(rt, from, entity<Block>(rt, operand));
  return jumpToKnown(operand);
}

/// Likewise, but an omitted operand means `otherwise`.
inline Block* jumpOr(Runtime& rt, const Block& from, Operand& operand, Block* otherwise) {
  return operand ? jump(rt, from, operand) : otherwise;
}

}  // namespace gpss
