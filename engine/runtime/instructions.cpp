#include "runtime/instructions.hpp"

#include "runtime/arithmetic.hpp"
#include "runtime/evaluate.hpp"
#include "runtime/library/library.hpp"

namespace gpss {
namespace {

/// The value at `cell`, which came from one of two nodes, as a number.
double operandAt(Runtime& rt, const Value* cell, const Node* left, const Node* right) {
  const Node* source = left->cell == cell ? left : right;
  return toNumber(rt, source != nullptr && source->cell == cell ? leafValue(*source) : *cell);
}

[[gnu::noinline]] double applyCarefully(Runtime& rt, const Instruction& at) {
  const double a = operandAt(rt, at.a, at.node->left, at.node->right);
  const double b = operandAt(rt, at.b, at.node->left, at.node->right);
  if (at.node->kind == Operation::Compare) return static_cast<double>(holds(at.relation, a, b));
  if (dividesByZero(at.kind, b)) {
    if (!rt.program.profile->integers && !rt.program.profile->typedData) fail("divide-by-zero"_code);
    return 0;
  }
  if (at.kind == Operation::Remainder && !hasSmallRemainder(a, b)) return std::fmod(std::trunc(a), std::trunc(b)) + 0.0;
  if (at.kind != Operation::Power) return finite(apply(at.kind, a, b));
  const double power = std::pow(a, b);
  if (std::isnan(power)) fail("power-domain"_code, {a, b});
  return finite(power);
}

[[gnu::noinline]] Value& indexedCell(Runtime& rt, Matrix& matrix, const Instruction& at) {
  const std::vector<Node*>& args = at.node->args;
  const double row = operandAt(rt, at.a, args.front(), nullptr);
  return cellAt(matrix, row, operandAt(rt, at.b, args.back(), nullptr), args.size());
}

Matrix& matrixToRead(Runtime& rt, Node& node) {
  auto& matrix = entity<Matrix>(rt, node.subject);
  if (matrix.number > 0) rt.terms.note(matrix);
  return matrix;
}

/// The result of an instruction that has one.
[[gnu::always_inline]] inline Value workOut(Runtime& rt, const Instruction& at) {
  Node& node = *at.node;
  switch (at.kind) {
    case Operation::Cell:
    case Operation::Local:
      return leafValue(node);
    case Operation::Parameter: {
      const auto& parameter = entity<ParameterSlot>(rt, node.subject);
      return readParameter(rt, subject(rt), parameter);
    }
    case Operation::Function:
      return functionValue(rt, node);
    case Operation::Variable:
    case Operation::Call:
      return evaluateDefinition(rt, node);
    case Operation::Element:
      return cellAt(rt, matrixToRead(rt, node), node.args);
    case Operation::RandomNumber:
    case Operation::Attribute:
      return attribute(rt, node.sna, entity<Entity>(rt, node.subject));
    case Operation::SystemAttribute:
      return attribute(rt, node.sna);
    case Operation::Draw:
      return drawVariate(rt, node);
    case Operation::Library:
      return callLibrary(rt, node);
    case Operation::GetCell:
      return indexedCell(rt, matrixToRead(rt, node), at);
    case Operation::Restore: {
      const Value saved = rt.interpreter.stack.back();
      rt.interpreter.stack.pop_back();
      return saved;
    }
    default:
      return applyCarefully(rt, at);
  }
}

}  // namespace

[[gnu::noinline]] const Instruction* stepCarefully(Runtime& rt, const Instruction& at) try {
  Interpreter& plus = rt.interpreter;
  if (at.kind < Operation::SetCell) {
    *at.out = workOut(rt, at);
  } else if (at.kind == Operation::SetCell) {
    auto& matrix = entity<Matrix>(rt, at.node->subject);
    writeCell(rt, matrix, indexedCell(rt, matrix, at), *at.out);
  } else if (at.kind == Operation::AddToCell) {
    Matrix& matrix = matrixToRead(rt, *at.node);
    Value& cell = indexedCell(rt, matrix, at);
    const double old = toNumber(rt, cell);
    writeCell(rt, matrix, cell, finite(old + toNumber(rt, *at.out)));
  } else if (at.kind == Operation::SetName) {
    setValue(rt, *at.node->name, *at.a);
  } else if (at.kind == Operation::Save) {
    plus.stack.push_back(*at.a);
  } else {
    const bool jumps = at.kind == Operation::Jump || applyCarefully(rt, at) != 0;
    rt.labour(at.statements);
    plus.stoppedAt = &at + (jumps ? at.offset : 1);
    return areStringsWorthCollecting(rt) ? nullptr : plus.stoppedAt;
  }
  return &at + 1;
} catch (const Fault&) {
  noteFailure(rt, at.span);
  throw;
}

[[gnu::noinline]] Value finishCarefully(Runtime& rt, const Instruction& last) { return workOut(rt, last); }

}  // namespace gpss
