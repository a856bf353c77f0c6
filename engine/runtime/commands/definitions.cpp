#include "runtime/blocks/storages.hpp"
#include "runtime/commands/commands.hpp"
#include "runtime/evaluate.hpp"

namespace gpss {
namespace {

template <class Kind>
Kind& define(Runtime& rt, Command& command) {
  return static_cast<Kind&>(lookUp(rt, command.label, Lookup::Define));
}

Name& nameDefinedBy(Runtime& rt, const Command& command) { return rt.program.name(command.source->label.text); }

Value overridden(Runtime& rt, const Command& command) {
  const auto found = rt.overrides.find(command.source->label.text);
  if (found != rt.overrides.end()) return found->second;
  return command.operands[0] ? evaluate(rt, *command.operands[0].node) : rt.program.profile->defaultCapacity;
}

void equate(Runtime& rt, const Command& command) {
  Name& name = nameDefinedBy(rt, command);
  // GPSS World gives the name an automatic value first, which later names show by skipping it.
  ensureValue(rt, name);
  setValue(rt, name, overridden(rt, command));
}

void defineStorage(Runtime& rt, Command& command) {
  auto& storage = define<Storage>(rt, command);
  const double capacity = toNumber(rt, overridden(rt, command));
  if (capacity < 1) fail("must-be-positive"_code, {capacity});
  storage.capacity = std::trunc(capacity);
  serveLines(rt, storage);
}

void defineTable(Runtime& rt, Command& command) {
  auto& table = define<Table>(rt, command);
  if (table.queue != nullptr) std::erase(std::exchange(table.queue, nullptr)->tables, &table);
  if (command.source->kind == CommandKind::Qtable) {
    table.queue = &entity<Queue>(rt, command.operands[0]);
    table.queue->tables.push_back(&table);
    complicate(rt, *table.queue);
  }
  table.definition = &command;
  table.frequencies.resize(std::max<std::size_t>(table.frequencies.size(), 1));
  table.firstLimit = numberOr(rt, command.operands[1], 0);
  const double width = numberOr(rt, command.operands[2], 1);
  const double classes = std::trunc(numberOr(rt, command.operands[3], 1));
  if (width <= 0 || classes < 1) fail("must-be-positive"_code, {width <= 0 ? width : classes});
  // A class costs far more than a cell once it is a row of the report.
  const double mostClasses = std::floor(rt.limits.cells / 25);
  if (classes > mostClasses) fail("limit-classes"_code, {classes, mostClasses});
  rt.charge((classes - static_cast<double>(table.frequencies.size())) * sizeof(double));
  table.width = width;
  table.frequencies.resize(static_cast<std::size_t>(classes));
  table.period = command.operands[0].keyword == Keyword::Rt ? std::max(numberOr(rt, command.operands[4], 1), 1e-9) : 0;
  table.clear(true);
  table.periodEnd += rt.clock;
}

Matrix& defineMatrix(Runtime& rt, Command& command) {
  auto& matrix = define<Matrix>(rt, command);
  if (matrix.cells.empty()) shapeMatrix(rt, matrix, {1});
  std::vector<double> dimensions;
  for (const Operand& size : command.operands) {
    if (size) dimensions.push_back(number(rt, size));
  }
  shapeMatrix(rt, matrix, dimensions);
  return matrix;
}

void defineFunction(Runtime& rt, Command& command) {
  auto& function = define<Function>(rt, command);
  function.form = command.source->functionType;
  function.argument = command.operands[0].node;
  function.y = command.values;
  function.x.clear();
  for (const ast::FunctionPoint& point : command.source->points) function.x.push_back(point.x);
  function.columns.clear();
  function.isSelfContained = !function.argument->mayCall && std::ranges::none_of(function.y, &Node::mayCall);
  if (function.argument->kind == Node::Kind::RandomNumber) buildAliasTable(function);
}

void initialise(Runtime& rt, Command& command) {
  Node& target = *command.operands[0].node;
  const Operand& given = command.operands[1];
  const auto value = [&] {
    return given.keyword == Keyword::Unspecified ? Value() : given ? evaluate(rt, *given.node) : Value(1);
  };
  if (target.kind == Node::Kind::Element) {
    auto& matrix = entity<Matrix>(rt, target.subject);
    const Value filling = value();
    writeCell(rt, matrix, cellAt(rt, matrix, target.args), filling);
  } else if (target.kind == Node::Kind::Cell) {
    command.operands[0].role = Role::Matrix;
    auto& matrix = entity<Matrix>(rt, command.operands[0]);
    std::ranges::fill(matrix.cells, stored(matrix, value()));
    rt.changed(matrix);
  } else if (target.subject.role == Role::Savevalue || target.subject.role == Role::Switch) {
    auto& cell = entity<Savevalue>(rt, target.subject);
    cell.value = cell.role == Role::Switch ? static_cast<double>(toNumber(rt, value()) != 0) : stored(cell, value());
    rt.changed(cell);
  }
}

void integrate(Runtime& rt, Command& command) {
  Name& variable = nameDefinedBy(rt, command);
  std::erase_if(rt.integrals, [&](const Integral& other) { return other.variable == &variable; });
  rt.integrals.push_back({&variable, &command});
}

void declareAmpervariable(Runtime& rt, Command& command) {
  const Value blank = command.source->kind == CommandKind::Char ? makeString(rt, "") : Value(0);
  if (!command.operands[0]) return setValue(rt, nameDefinedBy(rt, command), blank);
  command.label.role = Role::Matrix;
  Matrix& array = defineMatrix(rt, command);
  array.isAmpervariable = true;
  std::ranges::fill(array.cells, blank);
}

}  // namespace

bool performDefinition(Runtime& rt, Command& command) {
  using enum CommandKind;
  switch (command.source->kind) {
    case Equ:
      equate(rt, command);
      break;
    case Storage:
      defineStorage(rt, command);
      break;
    case Table:
    case Qtable:
      defineTable(rt, command);
      break;
    case Matrix:
      defineMatrix(rt, command);
      break;
    case Function:
      defineFunction(rt, command);
      break;
    case Variable:
    case Fvariable:
    case Bvariable:
      define<gpss::Variable>(rt, command).formula = command.operands[0].node;
      break;
    case Initial:
      initialise(rt, command);
      break;
    case Integrate:
      integrate(rt, command);
      break;
    case Integer:
    case Real:
    case Char:
      declareAmpervariable(rt, command);
      break;
    default:
      return false;
  }
  return true;
}

}  // namespace gpss
