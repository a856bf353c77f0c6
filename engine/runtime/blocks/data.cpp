// The blocks that store values.
#include "language/rows.hpp"
#include "runtime/blocks/door.hpp"

namespace gpss {
namespace {

/// Applies the + or - after operand A.
[[gnu::always_inline]] inline Value combined(Runtime& rt, const Block& block, Value old, Value value) {
  if (block.sign == 0) return value;
  return finite(toNumber(rt, old) + block.sign * toNumber(rt, value));
}

/// The first entity in a range that meets a block's condition, or the best one, and how many meet it.
struct Survey {
  double chosen = 0, count = 0;
};

Survey survey(Runtime& rt, Block& block, bool stopsAtFirst) {
  const auto bound = [&](const Operand& operand) {
    if (operand.node->kind == Node::Kind::Cell && operand.node->name != nullptr) ensureValue(rt, *operand.node->name);
    return std::trunc(number(rt, operand));
  };
  const double first = bound(block.b);
  const double last = bound(block.c);
  if (last < first) fail("range-reversed"_code, {first, last});
  const Auxiliary test = block.auxiliary;
  const bool testsState = test >= Auxiliary::U;
  const bool seeksExtreme = test == Auxiliary::Min || test == Auxiliary::Max;
  if (!testsState && (!block.e || block.e.node->subject.role == Role::Value)) fail("operand-needed"_code);
  const Operand subject = testsState ? Operand{.role = subjectOf(test)} : block.e.node->subject;
  double mark = testsState || seeksExtreme ? 0 : numberOr(rt, block.d, 0);

  Survey found;
  for (double number = first; number <= last && !(stopsAtFirst && !seeksExtreme && found.count != 0); ++number) {
    Entity& candidate = numbered(rt, number, subject.role, subject.type);
    rt.labour(1);
    if (testsState) {
      if (!isInState(rt, test, candidate)) continue;
    } else {
      const double value = toNumber(rt, attribute(rt, block.e.node->sna, candidate));
      const bool isBetter = found.count == 0 || (test == Auxiliary::Min ? value < mark : value > mark);
      if (!(seeksExtreme ? isBetter : holds(block.relation, value, mark))) continue;
      if (seeksExtreme) mark = value;
    }
    found = {number, found.count + 1};
  }
  return found;
}

Block* runStatements(Runtime& rt, const Transaction& x, const Block& block) {
  if (block.body != nullptr) runBody(rt, *block.body);
  return onward(x);
}

}  // namespace

Block* perform(Verb<BlockKind::Assign> /*verb*/, Runtime& rt, Transaction& x, Block& block) {
  const auto& parameter = entity<ParameterSlot>(rt, block.a);
  Value value = evaluate(rt, *block.b.node);
  if (block.c) {
    value = finite(toNumber(rt, value) * toNumber(rt, functionValue(rt, entity<Function>(rt, block.c))));
    if (rt.program.profile->integers) value = std::trunc(value.number());
  }
  const Value old = x.parameter(parameter.slot);
  writeParameter(rt, x, parameter, combined(rt, block, old.isUnspecified() ? 0.0 : old, value));
  return onward(x);
}

Block* perform(Verb<BlockKind::Savevalue> /*verb*/, Runtime& rt, Transaction& x, Block& block) {
  auto& savevalue = entity<Savevalue>(rt, block.a);
  const Value value = evaluate(rt, *block.b.node);
  savevalue.value = stored(savevalue, combined(rt, block, savevalue.value, value));
  rt.changed(savevalue);
  return onward(x);
}

Block* perform(Verb<BlockKind::Msavevalue> /*verb*/, Runtime& rt, Transaction& x, Block& block) {
  auto& matrix = entity<Matrix>(rt, block.a);
  const double row = number(rt, block.b);
  Value& cell = cellAt(matrix, row, number(rt, block.c));
  const Value value = evaluate(rt, *block.d.node);
  writeCell(rt, matrix, cell, combined(rt, block, cell, value));
  return onward(x);
}

Block* perform(Verb<BlockKind::Index> /*verb*/, Runtime& rt, Transaction& x, Block& block) {
  const auto& source = entity<ParameterSlot>(rt, block.a);
  const double value = toNumber(rt, readParameter(rt, x, source));
  const auto& first = static_cast<ParameterSlot&>(entityNumbered(rt, 1, Role::Parameter, source.type));
  writeParameter(rt, x, first, finite(value + number(rt, block.b)));
  return onward(x);
}

Block* perform(Verb<BlockKind::Logic> /*verb*/, Runtime& rt, Transaction& x, Block& block) {
  auto& logicSwitch = entity<Savevalue>(rt, block.a);
  const bool wasSet = logicSwitch.value.number() != 0;
  logicSwitch.value =
      static_cast<double>(block.auxiliary == Auxiliary::Invert ? !wasSet : block.auxiliary == Auxiliary::Set);
  rt.statusChanged(logicSwitch);
  return onward(x);
}

Block* perform(Verb<BlockKind::Count> /*verb*/, Runtime& rt, Transaction& x, Block& block) {
  const auto& parameter = entity<ParameterSlot>(rt, block.a);
  writeParameter(rt, x, parameter, survey(rt, block, false).count);
  return onward(x);
}

Block* perform(Verb<BlockKind::Select> /*verb*/, Runtime& rt, Transaction& x, Block& block) {
  const auto& parameter = entity<ParameterSlot>(rt, block.a);
  const double chosen = survey(rt, block, true).chosen;
  writeParameter(rt, x, parameter, chosen);
  return chosen != 0 ? onward(x) : jumpOr(rt, block, block.f, onward(x));
}

Block* perform(Verb<BlockKind::Plus> /*verb*/, Runtime& rt, Transaction& x, Block& block) {
  evaluate(rt, *block.a.node);
  return onward(x);
}

Block* perform(Verb<BlockKind::Integration> /*verb*/, Runtime& rt, Transaction& x, Block& block) {
  const auto integral = std::ranges::find(rt.integrals, block.a.node->name, &Integral::variable);
  if (integral == rt.integrals.end()) fail("not-integrated"_code, {block.source->operands[0].expression.text});
  integral->enabled = block.b.keyword != Keyword::Off;
  return onward(x);
}

Block* perform(Verb<BlockKind::Blet> /*verb*/, Runtime& rt, Transaction& x, Block& block) {
  return runStatements(rt, x, block);
}

Block* perform(Verb<BlockKind::Bputpic> /*verb*/, Runtime& rt, Transaction& x, Block& block) {
  return runStatements(rt, x, block);
}

Block* perform(Verb<BlockKind::Bgetlist> /*verb*/, Runtime& rt, Transaction& x, Block& block) {
  return runStatements(rt, x, block);
}

}  // namespace gpss
