// The loop that runs instructions: an expression's, or a stretch of a procedure's.
//
// Like a sprint, the loop does only what is routine, so that it can keep its variables in registers. Any other
// instruction, or one that meets a string, an error or someone who listens, goes to instructions.cpp.
#include "runtime/arithmetic.hpp"
#include "runtime/evaluate.hpp"
#include "runtime/instructions.hpp"

namespace gpss {
namespace {

/// Neither infinite nor a NaN. This takes half the instructions of the usual test.
[[gnu::always_inline]] inline bool isFinite(double value) {
  return Value(value - value).isNumber();  // NOLINT(*-redundant-expression): it is 0, or a NaN
}

/// These operators hand a NaN on, so one test of the result finds a string, a missing value, a division by zero and an
/// overflow alike.
template <Operation operation>
[[gnu::always_inline]] inline bool applyQuickly(const Instruction& at, Value& result) {
  result = apply(operation, at.a->number(), at.b->number());
  return isFinite(result.number());
}

[[gnu::always_inline]] inline bool hasNumbers(const Instruction& at) {
  return Value(at.a->number() + at.b->number()).isNumber();
}

[[gnu::always_inline]] inline bool drawQuickly(Runtime& rt, const Node& node, Value& result) {
  if (node.subject.entity == nullptr || rt.inspecting) return false;
  std::uint32_t value = 0;
  if (!streamToDraw(rt, *node.subject.entity).tryBelow(randomNumbers, value)) return false;
  result = static_cast<std::int32_t>(value);
  return true;
}

[[gnu::always_inline]] inline bool countQuietly(Runtime& rt, const Instruction& jump) {
  return !areStringsWorthCollecting(rt) && rt.labourQuietly(jump.statements);
}

[[gnu::always_inline]] inline Value* routineCell(const Instruction& at) {
  auto* matrix = static_cast<Matrix*>(at.node->subject.entity);
  return matrix != nullptr ? matrix->find(at.a->number(), at.b->number()) : nullptr;
}

template <class NewValue>
[[gnu::always_inline]] inline bool storeQuickly(const Instruction& at, NewValue newValue) {
  Value* cell = routineCell(at);
  if (cell == nullptr) return false;
  const Entity& matrix = *at.node->subject.entity;
  const double value = newValue(*cell);
  if (!isFinite(value) || !matrix.retry.empty()) return false;
  *cell = stored(matrix, value);
  return true;
}

constexpr auto differ = [](double a, double b) { return std::abs(a - b) > 0; };

/// Neither test holds unless both operands are numbers.
template <class Jumps, class Stays>
[[gnu::always_inline]] inline bool jumpQuickly(Runtime& rt, const Instruction*& at, Jumps jumps, Stays stays) {
  const double a = at->a->number();
  const double b = at->b->number();
  if (jumps(a, b)) {
    if (!countQuietly(rt, *at)) return false;
    at += at->offset;
    return true;
  }
  if (!stays(a, b)) return false;
  rt.unspentLabour += at++->statements;
  return true;
}

}  // namespace

Value execute(Runtime& rt, const Instruction* at) {
  for (;;) {
    Value result;
    bool isRoutine = false;
    using enum Operation;
    switch (at->kind) {
      case Cell:
      case Local:
        result = *at->node->cell;
        isRoutine = result.isNumber();
        break;
      case Parameter:
        if (const auto* parameter = static_cast<ParameterSlot*>(at->node->subject.entity)) {
          isRoutine = readNumberParameter(rt, *parameter, result);
        }
        break;
      case Attribute:
        if (Entity* subject = at->node->subject.entity;
            subject != nullptr && readState(at->node->sna, *subject, result)) {
          isRoutine = rt.terms.noteQuietly(*subject);
        }
        break;
      case RandomNumber:
        isRoutine = drawQuickly(rt, *at->node, result);
        break;
      case SystemAttribute:
        isRoutine = !rt.terms.listening && rt.active->place != Place::Free;
        if (isRoutine) result = systemAttribute(rt, at->node->sna);
        break;
      case Add:
        isRoutine = applyQuickly<Add>(*at, result);
        break;
      case Subtract:
        isRoutine = applyQuickly<Subtract>(*at, result);
        break;
      case Multiply:
        isRoutine = applyQuickly<Multiply>(*at, result);
        break;
      case Divide:
        isRoutine = applyQuickly<Divide>(*at, result);
        break;
      case IntegerDivide:
        isRoutine = applyQuickly<IntegerDivide>(*at, result);
        break;
      case Remainder:
        if (!hasSmallRemainder(at->a->number(), at->b->number())) break;
        isRoutine = applyQuickly<Remainder>(*at, result);
        break;
      case Truncate:
        isRoutine = applyQuickly<Truncate>(*at, result);
        break;
      case Negate:
        isRoutine = applyQuickly<Negate>(*at, result);
        break;
      case And:
        isRoutine = hasNumbers(*at) && applyQuickly<And>(*at, result);
        break;
      case Or:
        isRoutine = hasNumbers(*at) && applyQuickly<Or>(*at, result);
        break;
      case Compare:
        isRoutine = hasNumbers(*at);
        result = static_cast<double>(holds(at->relation, at->a->number(), at->b->number()));
        break;
      case GetCell:
        if (const Value* cell = rt.terms.listening ? nullptr : routineCell(*at)) {
          result = *cell;
          isRoutine = true;
        }
        break;
      case SetCell:
        if (!storeQuickly(*at, [&](Value /*old*/) { return at->out->number(); })) break;
        ++at;
        continue;
      case AddToCell:
        if (rt.terms.listening || !storeQuickly(*at, [&](Value old) { return old.number() + at->out->number(); }))
          break;
        ++at;
        continue;
      case SetName:
        if (!isFreeToChange(rt, *at->node->name)) break;
        at->node->name->value = *at->a;
        ++at;
        continue;
      case JumpIfLess:
        if (jumpQuickly(rt, at, std::less(), std::greater_equal())) continue;
        break;
      case JumpIfAtMost:
        if (jumpQuickly(rt, at, std::less_equal(), std::greater())) continue;
        break;
      case JumpIfEqual:
        if (jumpQuickly(rt, at, std::equal_to(), differ)) continue;
        break;
      case JumpUnlessEqual:
        if (jumpQuickly(rt, at, differ, std::equal_to())) continue;
        break;
      case Jump:
        if (!countQuietly(rt, *at)) break;
        at += at->offset;
        continue;
      // Nothing is left to keep when the last instruction makes a call.
      case Function:
        if (at->isLast) return functionValue(rt, *at->node);
        break;
      case Variable:
      case Call:
        if (at->isLast) return evaluateDefinition(rt, *at->node);
        break;
      case Draw:
        if (at->isLast) return drawVariate(rt, *at->node);
        break;
      case SetElement:
      case NewMatrix:
      case Enter:
      case Return:
      case Command:
      case DoCommand:
      case Block:
        rt.interpreter.stoppedAt = at;
        return result;
      default:
        break;
    }

    if (isRoutine) [[likely]] {
      if (at->isLast) return result;
      *at++->out = result;
    } else {
      if (at->isLast) return finishCarefully(rt, *at);
      at = stepCarefully(rt, *at);
      if (at == nullptr) return {};
    }
  }
}

}  // namespace gpss
