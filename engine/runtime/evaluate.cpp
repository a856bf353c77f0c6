#include "runtime/evaluate.hpp"

#include <cstdlib>

#include "random/distributions.hpp"

namespace gpss {
namespace {

[[gnu::noinline]] void checkDraw(Node& node, std::span<const double> arguments) {
  if (auto mistake = checkArguments(node.library, arguments)) throw Fault{std::move(*mistake), {}};
  node.checked.assign(arguments.begin(), arguments.end());
}

[[noreturn, gnu::noinline]] void failIndex(double index, std::size_t axis, int size) {
  fail("matrix-index"_code, {index, static_cast<double>(axis + 1), static_cast<double>(size)});
}

template <class Culprit>
[[noreturn, gnu::noinline]] void failCircular(const Culprit& culprit) {
  fail("circular-definition"_code, {culprit});
}

[[gnu::noinline]] void readArguments(Runtime& rt, Node& node) {
  std::array<double, 4> values;  // NOLINT(*-member-init): written before it is read
  const std::span arguments(values.data(), std::min(values.size(), node.args.size()));
  for (std::size_t index = 0; index < arguments.size(); ++index) values[index] = number(rt, *node.args[index]);
  if (!std::ranges::equal(arguments, node.checked)) checkDraw(node, arguments);
}

/// Indices that are left out are 1, and so must be any that the matrix has no dimension for.
template <class IndexAt>
Value& cellByAxes(Matrix& matrix, std::size_t count, IndexAt indexAt) {
  const std::size_t rank = matrix.dimensions.size();
  std::int32_t offset = 0;
  for (std::size_t axis = 0; axis < count || axis < rank; ++axis) {
    const int size = axis < rank ? matrix.dimensions[axis] : 1;
    const double index = axis < count ? indexAt(axis) : 1;
    const std::uint64_t position = indexFromZero(index);
    if (std::cmp_greater_equal(position, size)) failIndex(index, axis, size);
    offset = offset * size + static_cast<std::int32_t>(position);
  }
  return matrix.cells[offset];
}

constexpr bool drawsNormals(Library distribution) {
  using enum Library;
  return distribution == Normal || distribution == LogNormal || distribution == InvGauss || distribution == Rvnorm;
}

}  // namespace

Value drawVariate(Runtime& rt, Node& node) {
  Stream& stream = streamToDraw(rt, entity<Entity>(rt, node.subject));
  if (!node.hasConstantArgs || node.checked.empty()) readArguments(rt, node);
  const std::span<const double> arguments = node.checked;
  rt.labour(4);
  if (!drawsNormals(node.library) || stream.generator() != Stream::Generator::World) {
    return draw(node.library, stream, arguments);
  }
  // GPSS World keeps one spare normal value for all its streams.
  stream.spareNormal = rt.spareNormal;
  const double value = draw(node.library, stream, arguments);
  rt.spareNormal = std::exchange(stream.spareNormal, std::nullopt);
  return value;
}

/// Variables, functions and procedures can refer to one another, so they alone can nest without end.
Value evaluateDefinition(Runtime& rt, Node& node) {
  // Well within the stack that browsers give WebAssembly.
  constexpr int deepest = 2400, ownFrames = 3;
  const Scoped nested(rt.nesting, rt.nesting + node.depth + ownFrames);
  if (node.kind == Node::Kind::Call) {
    if (rt.nesting > deepest) failCircular(node.name->text);
    return callProcedure(rt, node);
  }
  Entity& definition = entity<Entity>(rt, node.subject);
  if (rt.nesting > deepest) failCircular(definition);
  if (node.kind == Node::Kind::Function) return functionValue(rt, static_cast<Function&>(definition));
  return variableValue(rt, static_cast<Variable&>(definition));
}

void failUnset(const Name& name) { fail("name-without-value"_code, {name.text}); }

void failNoTransaction() { fail("no-active-transaction"_code); }

void failHasEffects() { fail("inspect-has-effects"_code); }

void failOverflow() { fail("overflow"_code); }

double count(Runtime& rt, Node& node) {
  const double value = number(rt, node);
  if (value <= -1) fail("negative-count"_code, {value});
  return std::abs(std::trunc(value));
}

std::int32_t toPriority(double value) {
  if (std::abs(value) > std::numeric_limits<std::int32_t>::max()) fail("priority-range"_code, {value});
  return static_cast<std::int32_t>(value);
}

double coerce(Runtime& rt, Value value, const Node& source) {
  return coerce(rt, source.isLeaf() ? leafValue(source) : value);
}

double coerce(Runtime& rt, Value value) {
  if (!value.isString()) fail("unspecified-value"_code);
  // strtod would also read "inf", "nan" and hexadecimal.
  const std::string& text = rt.program.strings[value];
  return finite(std::strtod(text.substr(0, text.find_first_not_of(" \t+-.0123456789eE")).c_str(), nullptr));
}

std::string toText(Runtime& rt, Value value) {
  return value.isString() ? rt.program.strings[value] : formatNumber(toNumber(rt, value));
}

Value makeString(Runtime& rt, std::string text) {
  if (static_cast<double>(text.size()) > rt.limits.string) fail("limit-string"_code, {rt.limits.string});
  rt.charge(0);
  rt.labour(20 + static_cast<int>(text.size() / 64));
  return rt.program.strings.add(std::move(text));
}

Value& cellAt(Runtime& rt, Matrix& matrix, std::span<Node* const> indices) {
  return cellByAxes(matrix, indices.size(), [&](std::size_t axis) { return number(rt, *indices[axis]); });
}

Value& searchCell(Matrix& matrix, std::size_t count, double row, double column) {
  return cellByAxes(matrix, count, [&](std::size_t axis) { return axis == 0 ? row : column; });
}

Value readUnsetParameter(const Runtime& rt, const Transaction& x, const ParameterSlot& parameter) {
  if (!rt.program.profile->typedData) fail("parameter-unset"_code, {parameter, x.number});
  return 0.0;
}

void resizeParameters(Runtime& rt, Transaction& x, std::size_t size) {
  rt.charge(static_cast<double>((size - x.parameterCount + 1) * sizeof(Parameter)));
  auto grown = std::make_unique<Parameter[]>(size);
  std::copy_n(x.parameters.get(), x.parameterCount, grown.get());
  x.parameters = std::move(grown);
  x.parameterCount = static_cast<std::uint16_t>(size);
}

Value inspect(Runtime& rt, Node& node) {
  const Scoped inspecting(rt.inspecting, true);
  const Scoped labour(rt.unspentLabour, rt.unspentLabour);
  const Scoped stall(rt.stall, rt.stall);
  std::vector<Value>& stack = rt.interpreter.stack;
  const std::size_t saved = stack.size();
  try {
    return evaluate(rt, node);
  } catch (const Fault&) {
    stack.resize(saved);
    throw;
  }
}

std::optional<double> tryToInspect(Runtime& rt, Node& node) {
  try {
    return toNumber(rt, inspect(rt, node));
  } catch (const Fault&) {
    return std::nullopt;
  }
}

}  // namespace gpss
