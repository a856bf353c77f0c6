// The values of expressions.
#pragma once

#include <limits>

#include "runtime/references.hpp"

namespace gpss {

/// Runs instructions until one gives an expression's value. In a procedure, runs until one is for runtime/plus.cpp,
/// or strings are worth collecting, and leaves its place in `Interpreter::stoppedAt`.
Value execute(Runtime& rt, const Instruction* at);
/// Works out a Function, Variable or Call.
Value evaluateDefinition(Runtime& rt, Node& node);
Value drawVariate(Runtime& rt, Node& node);
/// A string gives the number that it starts with, and UNSPECIFIED is an error.
[[gnu::noinline]] double coerce(Runtime& rt, Value value);
/// Likewise, but a name without a value is called by its name.
[[gnu::noinline]] double coerce(Runtime& rt, Value value, const Node& source);
std::string toText(Runtime& rt, Value value);
Value makeString(Runtime& rt, std::string text);

inline double toNumber(Runtime& rt, Value value) {
  if (value.isNumber()) [[likely]]
    return value.number();
  return coerce(rt, value);
}

[[noreturn, gnu::noinline]] void failUnset(const Name& name);

inline Value leafValue(const Node& leaf) {
  if (leaf.cell->isUnspecified() && leaf.name != nullptr) [[unlikely]]
    failUnset(*leaf.name);
  return *leaf.cell;
}

/// Most operands are constants, names or locals, and those need no call.
[[gnu::always_inline]] inline Value evaluate(Runtime& rt, Node& node) {
  return node.code != nullptr ? execute(rt, node.code) : leafValue(node);
}

[[gnu::always_inline]] inline double number(Runtime& rt, Node& node) {
  const Value value = node.code != nullptr ? execute(rt, node.code) : *node.cell;
  return value.isNumber() ? value.number() : coerce(rt, value, node);
}

[[gnu::always_inline]] inline double number(Runtime& rt, const Operand& operand) { return number(rt, *operand.node); }
inline double numberOr(Runtime& rt, const Operand& operand, double otherwise) {
  return operand ? number(rt, operand) : otherwise;
}

/// A count or a number of units: truncated, and not negative.
double count(Runtime& rt, Node& node);
inline double countOr(Runtime& rt, const Operand& operand, double otherwise) {
  if (!operand) return otherwise;
  if (operand.node->isCount) [[likely]]
    return operand.node->constant.number();
  return count(rt, *operand.node);
}

// `fail` needs stack space, which a function this small and hot must not pay for.
[[noreturn, gnu::noinline]] void failOverflow();

inline double finite(double result) {
  if (std::abs(result) <= std::numeric_limits<double>::max()) [[likely]]
    return result;
  failOverflow();
}

std::int32_t toPriority(double value);

/// Reads one of the SNAs that give an entity's present state, which are the commonest. Says whether `sna` is one.
[[gnu::always_inline]] inline bool readState(Sna sna, const Entity& entity, Value& value) {
  if (sna == Sna::X) {
    value = static_cast<const Savevalue&>(entity).value;
  } else if (sna == Sna::Q || sna == Sna::S || sna == Sna::CH) {
    value = static_cast<const Occupied&>(entity).level.content;
  } else if (sna == Sna::R) {
    value = static_cast<const Storage&>(entity).free();
  } else if (sna == Sna::N) {
    value = static_cast<double>(static_cast<const Block&>(entity).entries);
  } else {
    return false;
  }
  return true;
}

/// The value of an SNA that is read straight off an entity.
Value attribute(Runtime& rt, Sna sna, Entity& entity);
/// The value of an SNA that names no entity.
double attribute(Runtime& rt, Sna sna);

/// The same, if a transaction is active and nobody listens.
[[gnu::always_inline]] inline double systemAttribute(const Runtime& rt, Sna sna) {
  switch (sna) {
    case Sna::AC1:
      return rt.clock;
    case Sna::C1:
      return rt.clock - rt.resetTime;
    case Sna::TG1:
      return rt.remaining;
    case Sna::Z1:
      return rt.limits.memory - rt.chargedBytes;
    case Sna::XN1:
      return rt.active->number;
    case Sna::A1:
      return rt.active->assembly;
    case Sna::PR:
      return rt.active->priority;
    default:
      return rt.clock - rt.active->markTime;
  }
}

/// Whether an entity is in a state that GATE can test.
bool isInState(Runtime& rt, Auxiliary state, Entity& entity);

[[gnu::always_inline]] inline Value variableValue(Runtime& rt, const Variable& variable) {
  const Value value = evaluate(rt, *variable.formula);
  return variable.role == Role::Variable ? value : static_cast<double>(toNumber(rt, value) != 0);
}

Value functionValue(Runtime& rt, Function& function);

/// The value of a Function node.
[[gnu::always_inline]] inline Value functionValue(Runtime& rt, Node& node) {
  auto* function = static_cast<Function*>(node.subject.entity);
  return function != nullptr && function->isSelfContained ? functionValue(rt, *function) : evaluateDefinition(rt, node);
}

void buildAliasTable(Function& function);

Value& cellAt(Runtime& rt, Matrix& matrix, std::span<Node* const> indices);
/// With the first `count` of two indices.
Value& searchCell(Matrix& matrix, std::size_t count, double row, double column);

[[gnu::always_inline]] inline Value& cellAt(Matrix& matrix, double row, double column, std::size_t count = 2) {
  Value* cell = matrix.find(row, column);
  return cell != nullptr ? *cell : searchCell(matrix, count, row, column);
}

[[gnu::noinline]] Value readUnsetParameter(const Runtime& rt, const Transaction& x, const ParameterSlot& parameter);
void resizeParameters(Runtime& rt, Transaction& x, std::size_t size);

[[gnu::always_inline]] inline void noteUse(Runtime& rt, const Transaction& x, const ParameterSlot& parameter) {
  if (!rt.inspecting) x.parameters[parameter.slot].lastUse = ++rt.lastParameterUse;
}

[[gnu::always_inline]] inline Value readParameter(Runtime& rt, const Transaction& x, const ParameterSlot& parameter) {
  const Value value = x.parameter(parameter.slot);
  if (value.isUnspecified()) [[unlikely]]
    return readUnsetParameter(rt, x, parameter);
  noteUse(rt, x, parameter);
  return value;
}

/// Reads a parameter of the active transaction, if it holds a number. One that has ended has none.
[[gnu::always_inline]] inline bool readNumberParameter(Runtime& rt, const ParameterSlot& parameter, Value& value) {
  const Transaction& x = *rt.active;
  if (parameter.slot >= x.parameterCount) return false;
  value = x.parameters[parameter.slot].value;
  if (!value.isNumber()) return false;
  rt.terms.personal = true;
  noteUse(rt, x, parameter);
  return true;
}

/// What a parameter, savevalue or matrix of an integer type keeps of a value.
inline Value stored(const Entity& holder, Value value) {
  if (holder.type == ast::DataType::Default) [[likely]]
    return value;
  return value.isNumber() && holder.type != ast::DataType::Floating ? std::trunc(value.number()) : value;
}

[[gnu::always_inline]] inline void writeCell(Runtime& rt, Matrix& matrix, Value& cell, Value value) {
  cell = stored(matrix, value);
  rt.changed(matrix);
}

inline void writeParameter(Runtime& rt, Transaction& x, const ParameterSlot& parameter, Value value) {
  if (parameter.slot >= x.parameterCount) [[unlikely]] {
    resizeParameters(rt, x, std::min(parameter.slot + parameter.slot / 4 + 2, ParameterSlot::none));
  }
  x.parameters[parameter.slot] = {stored(parameter, value), ++rt.lastParameterUse};
}

inline void writeParameter(Runtime& rt, Transaction& x, Operand& parameter, Value value) {
  writeParameter(rt, x, entity<ParameterSlot>(rt, parameter), value);
}

[[noreturn, gnu::noinline]] void failNoTransaction();
[[noreturn, gnu::noinline]] void failHasEffects();

/// The transaction that an SNA is about.
[[gnu::always_inline]] inline Transaction& subject(Runtime& rt) {
  if (rt.active->place == Place::Free) [[unlikely]]
    failNoTransaction();
  rt.terms.personal = true;
  return *rt.active;
}

/// RN is from 0 to 999.
inline constexpr Stream::Range randomNumbers = 1000;

/// The stream that an operand names, about to be drawn on.
[[gnu::always_inline]] inline Stream& streamToDraw(Runtime& rt, Entity& stream) {
  if (rt.inspecting) [[unlikely]]
    failHasEffects();
  rt.terms.personal = true;
  return static_cast<RandomStream&>(stream).stream;
}

inline bool areStringsWorthCollecting(const Runtime& rt) {
  return rt.program.strings.bytes() >= rt.interpreter.bytesWorthCollecting;
}

/// Evaluates for the user's eyes: no entity is created, no name numbered and no random number drawn.
Value inspect(Runtime& rt, Node& node);
std::optional<double> tryToInspect(Runtime& rt, Node& node);

/// Gives a variable another value until the end of the scope.
template <class T>
class Scoped {
 public:
  Scoped(T& variable, T value) : variable_(variable), saved_(std::exchange(variable, value)) {}
  Scoped(const Scoped&) = delete;
  Scoped& operator=(const Scoped&) = delete;
  ~Scoped() { variable_ = saved_; }

 private:
  T& variable_;
  T saved_;
};

}  // namespace gpss
