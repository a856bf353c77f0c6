// The loop that runs instructions: an expression's, or a stretch of a procedure's.
#include "runtime/evaluate.hpp"
#include "runtime/library/library.hpp"

namespace gpss {
namespace {

/// Neither infinite nor a NaN. This takes half the instructions of the usual test.
[[gnu::always_inline]] inline bool isFinite(double value) { return Value(value - value).isNumber(); }

[[gnu::noinline]] double divisionByZero(const Runtime& rt) {
  if (!rt.program.profile->integers && !rt.program.profile->typedData) fail("divide-by-zero"_code);
  return 0;
}

double remainder(double a, double b) {
  constexpr double exact = 0x1p31;
  if (std::abs(a) < exact && std::abs(b) < exact) return static_cast<std::int32_t>(a) % static_cast<std::int32_t>(b);
  return std::fmod(std::trunc(a), std::trunc(b));
}

[[gnu::noinline]] double raised(double base, double exponent) {
  const double result = std::pow(base, exponent);
  if (std::isnan(result)) fail("power-domain"_code, {base, exponent});
  return result;
}

/// The result may be infinite.
[[gnu::always_inline]] inline double apply(Runtime& rt, Operation operation, double a, double b) {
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
      return b == 0 ? divisionByZero(rt) : a / b;
    case IntegerDivide:
      return b == 0 ? divisionByZero(rt) : std::trunc(a / b);
    case Remainder:
      return std::abs(b) < 1 ? divisionByZero(rt) : remainder(a, b);
    case Power:
      return raised(a, b);
    case And:
      return static_cast<double>(a != 0 && b != 0);
    default:
      return static_cast<double>(a != 0 || b != 0);
  }
}

/// The value at `cell`, which came from `source`, as a number.
[[gnu::noinline]] double coerceOperand(Runtime& rt, const Value* cell, Node* source) {
  return toNumber(rt, source != nullptr && source->cell == cell ? leafValue(*source) : *cell);
}

[[gnu::always_inline]] inline std::pair<double, double> operands(Runtime& rt, const Instruction& at) {
  const double a = at.a->number();
  const double b = at.b->number();
  if (Value(a + b).isNumber()) [[likely]]
    return {a, b};
  const double left = coerceOperand(rt, at.a, at.node->left);
  return {left, coerceOperand(rt, at.b, at.node->right)};
}

[[gnu::noinline]] double applyCarefully(Runtime& rt, const Instruction& at) {
  const auto [a, b] = operands(rt, at);
  return finite(apply(rt, at.kind, a, b));
}

/// For operations that hand a NaN on: one test of the result finds a string, a missing value and an overflow alike.
template <Operation operation>
[[gnu::always_inline]] inline double applyQuickly(Runtime& rt, const Instruction& at) {
  const double result = apply(rt, operation, at.a->number(), at.b->number());
  return isFinite(result) ? result : applyCarefully(rt, at);
}

[[gnu::noinline]] Value& findCell(Runtime& rt, Matrix& matrix, const Instruction& at) {
  const std::vector<Node*>& args = at.node->args;
  const std::array indices{coerceOperand(rt, at.a, args.front()), coerceOperand(rt, at.b, args.back())};
  return cellAt(matrix, args.size(), [&](std::size_t axis) { return indices[axis]; });
}

[[gnu::always_inline]] inline Value& cellOf(Runtime& rt, Matrix& matrix, const Instruction& at) {
  Value* cell = matrix.find(at.a->number(), at.b->number());
  return cell != nullptr ? *cell : findCell(rt, matrix, at);
}

[[gnu::always_inline]] inline Matrix& matrixToRead(Runtime& rt, Node& node) {
  auto& matrix = entity<Matrix>(rt, node.subject);
  if (rt.terms.listening && matrix.number > 0) [[unlikely]]
    rt.terms.add(matrix);
  return matrix;
}

}  // namespace

Value execute(Runtime& rt, const Instruction* at) try {
  for (;;) {
    Value result;
    using enum Operation;
    switch (at->kind) {
      case Cell:
      case Local:
        result = leafValue(*at->node);
        break;
      case Parameter: {
        const auto& parameter = entity<ParameterSlot>(rt, at->node->subject);
        result = readParameter(rt, subject(rt), parameter);
        break;
      }
      case Savevalue: {
        auto& savevalue = entity<gpss::Savevalue>(rt, at->node->subject);
        rt.terms.note(savevalue);
        result = savevalue.value;
        break;
      }
      case Function:
        result = functionValue(rt, *at->node);
        break;
      case Variable:
      case Call:
        result = evaluateDefinition(rt, *at->node);
        break;
      case Element:
        result = cellAt(rt, matrixToRead(rt, *at->node), at->node->args);
        break;
      case Attribute: {
        Node& node = *at->node;
        const bool isPlain = node.subject.role == Role::Value;
        result = isPlain ? attribute(rt, node.sna) : attribute(rt, node.sna, entity<Entity>(rt, node.subject));
        break;
      }
      case Draw:
        result = drawVariate(rt, *at->node);
        break;
      case Library:
        result = callLibrary(rt, *at->node);
        break;

      case Add:
        result = applyQuickly<Add>(rt, *at);
        break;
      case Subtract:
        result = applyQuickly<Subtract>(rt, *at);
        break;
      case Multiply:
        result = applyQuickly<Multiply>(rt, *at);
        break;
      case Truncate:
        result = applyQuickly<Truncate>(rt, *at);
        break;
      case Divide:
        result = at->b->number() != 0 ? applyQuickly<Divide>(rt, *at) : applyCarefully(rt, *at);
        break;
      case Compare: {
        const auto [a, b] = operands(rt, *at);
        result = static_cast<double>(holds(at->relation, a, b));
        break;
      }
      case Negate:
      case Not:
      case IntegerDivide:
      case Remainder:
      case Power:
      case And:
      case Or:
        result = applyCarefully(rt, *at);
        break;

      case GetCell:
        result = cellOf(rt, matrixToRead(rt, *at->node), *at);
        break;
      case SetCell: {
        auto& matrix = entity<Matrix>(rt, at->node->subject);
        writeCell(rt, matrix, cellOf(rt, matrix, *at), *at->out);
        ++at;
        continue;
      }
      case SetName:
        setValue(rt, *at->node->name, *at->a);
        ++at;
        continue;
      case Save:
        rt.interpreter.stack.push_back(*at->a);
        ++at;
        continue;
      case Restore:
        result = rt.interpreter.stack.back();
        rt.interpreter.stack.pop_back();
        break;
      case Branch:
        if (const auto [a, b] = operands(rt, *at); !holds(at->relation, a, b)) {
          rt.unspentLabour += at->statements;
          ++at;
          continue;
        }
        [[fallthrough]];
      case Jump:
        rt.labour(at->statements);
        at += at->offset;
        if (rt.program.strings.bytes() < rt.interpreter.bytesWorthCollecting) continue;
        [[fallthrough]];
      default:
        rt.interpreter.stoppedAt = at;
        return result;
    }
    if (at->out == nullptr) return result;
    *at->out = result;
    ++at;
  }
} catch (const Fault&) {
  noteFailure(rt, at->span);
  throw;
}

}  // namespace gpss
