#include <algorithm>
#include <utility>

#include "compile/compiler.hpp"

namespace gpss {
namespace {

using Source = ast::Statement::Kind;
using Kind = Operation;

/// What a definition's label names.
Role definedBy(CommandKind kind) {
  using enum CommandKind;
  switch (kind) {
    case Storage:
      return Role::Storage;
    case Table:
    case Qtable:
      return Role::Table;
    case Matrix:
      return Role::Matrix;
    case Function:
      return Role::Function;
    case Variable:
    case Fvariable:
      return Role::Variable;
    case Bvariable:
      return Role::BooleanVariable;
    default:
      return Role::Value;
  }
}

Kind jumpOn(Relation relation) {
  if (relation == Relation::L) return Kind::JumpIfLess;
  if (relation == Relation::LE) return Kind::JumpIfAtMost;
  return relation == Relation::E ? Kind::JumpIfEqual : Kind::JumpUnlessEqual;
}

bool isSameLeaf(const Node* a, const Node* b) {
  return a->isLeaf() && b->isLeaf() &&
         (a->cell == b->cell ||
          (a->kind == Kind::Cell && b->kind == Kind::Cell && a->constant.number() == b->constant.number()));
}

/// Whether `value` is the cell `target` and something more, as in a tally.
bool addsTo(const Node& target, const Node& value) {
  if (value.kind != Kind::Add || value.mayCall || value.left->kind != Kind::Element) return false;
  const Node& cell = *value.left;
  return cell.subject && cell.subject.type == target.subject.type &&
         isSameLeaf(cell.subject.node, target.subject.node) && std::ranges::equal(cell.args, target.args, isSameLeaf);
}

}  // namespace

bool Compiler::hasCall(const ast::Expression& source) {
  using enum ast::Expression::Kind;
  return source.kind == Call || (source.kind == LibraryCall && source.library == Library::DoCommand) ||
         std::ranges::any_of(source.args, hasCall);
}

/// Gives the instructions made since the last call the span of their statement.
void Compiler::endStatement() {
  std::vector<Instruction>& code = scope_.procedure->code;
  for (auto last = code.rbegin(); last != code.rend() && last->span == nullptr; ++last) last->span = scope_.span;
  ++scope_.uncounted;
}

/// Adds an instruction that also counts the statements before it, which spares each of those counting itself.
int Compiler::emitControl(Instruction instruction) {
  std::vector<Instruction>& code = scope_.procedure->code;
  code.push_back(instruction);
  endStatement();
  code.back().statements = std::exchange(scope_.uncounted, 0);
  return static_cast<int>(code.size()) - 1;
}

int Compiler::emitBranch(const ast::Expression& condition, bool takenIf) {
  Node* test = &expression(condition);
  if (test->kind != Kind::Compare) {
    Node& isTrue = node(Kind::Compare);
    isTrue.left = std::exchange(test, &isTrue);
    isTrue.right = &constant(0.0);
    isTrue.relation = Relation::NE;
  }
  Instruction branch = flattenOperands(scope_.procedure->code, *test);
  if (!takenIf) branch.relation = opposite(branch.relation);
  if (branch.relation == Relation::G || branch.relation == Relation::GE) {
    branch.relation = branch.relation == Relation::G ? Relation::L : Relation::LE;
    std::swap(branch.a, branch.b);
  }
  branch.kind = jumpOn(branch.relation);
  return emitControl(branch);
}

/// The next instruction, as a place to jump to. Whoever lands there has not run the statements before it, so those are
/// counted first, unless they are too few to matter.
int Compiler::landing() {
  if (scope_.uncounted > 2) emitControl({.kind = Kind::Jump, .offset = 1});
  scope_.uncounted = 0;
  return static_cast<int>(scope_.procedure->code.size());
}

void Compiler::aim(int jump, int destination) { scope_.procedure->code[jump].offset = destination - jump; }

void Compiler::assignLocal(Node& local, Node& value) {
  std::vector<Instruction>& code = scope_.procedure->code;
  if (value.isLeaf()) {
    code.push_back({.kind = value.kind, .node = &value});
  } else {
    flatten(code, value);
  }
  code.back().out = local.cell;
  endStatement();
}

/// Calls move out of a statement to instructions ahead of it, so whatever stands to their left must move out too.
Node& Compiler::settled(Node& value) {
  const bool isConstant = value.kind == Node::Kind::Cell && value.name == nullptr;
  if (scope_.procedure == nullptr || value.kind == Node::Kind::Local || isConstant) return value;
  Node& local = newLocal();
  assignLocal(local, value);
  return local;
}

Node& Compiler::call(const ast::Expression& source) {
  Node& made = node(Node::Kind::Call);
  made.name = &program_.name(source.text);
  arguments(made, source.args);
  if (scope_.procedure == nullptr) return made;
  Node& local = newLocal();
  emitControl({.kind = Kind::Enter, .out = local.cell, .node = &made});
  return local;
}

void Compiler::assignment(const ast::Statement& source) {
  Node* value = &expression(source.value);
  const Name& variable = program_.name(source.target.text);
  // GETLIST has to know whether to look for a number or to take any word.
  if (value->kind == Node::Kind::Library && value->library == Library::Getlist)
    value->args.push_back(&constant(variable.isText));
  if (variable.isInteger) value = &truncated(*value);
  if (hasCall(source.target)) value = &settled(*value);
  Node& target = expression(source.target);
  std::vector<Instruction>& code = scope_.procedure->code;
  if (target.kind == Kind::Local) return assignLocal(target, *value);
  if (target.kind == Kind::Cell) {
    const Value* cell = flattenChecked(code, *value);
    code.push_back({.kind = Kind::SetName, .a = cell, .node = &target});
  } else if (hasPlainIndices(target)) {
    const bool adds = addsTo(target, *value);
    Value* cell = flattenChecked(code, adds ? *value->right : *value);
    flattenIndices(code, {.kind = adds ? Kind::AddToCell : Kind::SetCell, .out = cell, .node = &target});
  } else {
    emitControl({.kind = Kind::SetElement, .node = &runnable(*value), .target = &target});
    return;
  }
  endStatement();
}

void Compiler::command(const ast::Command& source) {
  if (source.kind == CommandKind::Conduct && !source.operands.empty() &&
      source.operands[0].expression.kind == ast::Expression::Kind::Call) {
    call(source.operands[0].expression);
    return;
  }
  // A definition's operands are evaluated long after the script has moved on, so no call may move out of them.
  Scope script = std::exchange(scope_, {});
  Command& made = program_.commands.emplace_back();
  made.source = &source;
  operand(made.label, source.label, definedBy(source.kind), source.label.type);
  constexpr std::size_t mostOperands = 8;
  made.operands.resize(std::max(mostOperands, source.operands.size()));
  for (std::size_t index = 0; index < source.operands.size(); ++index) {
    const auto& [value, role] = source.operands[index];
    operand(made.operands[index], value, role, value.type);
  }
  for (const ast::FunctionPoint& point : source.points) made.values.push_back(&runnable(expression(point.y)));

  if (profile_.integers || profile_.typedData) {
    const bool floating = source.kind == CommandKind::Fvariable;
    if (floating || source.kind == CommandKind::Variable) {
      Node& value = expression(source.operands[0].expression, floating ? Arithmetic::Floating : Arithmetic::Integer);
      made.operands[0].node = &runnable(floating && !profile_.integers ? value : truncated(value));
    }
  }
  scope_ = std::move(script);
  emitControl({.kind = Kind::Command, .command = &made});
}

void Compiler::manualBlock(const ast::Block& source) {
  Scope script = std::exchange(scope_, {});
  Block& made = program_.manualBlocks.emplace_back();
  block(source, made);
  scope_ = std::move(script);
  scope_.span = &source.span;
  emitControl({.kind = Kind::Block, .block = &made});
}

void Compiler::statement(const ast::Statement& source) {
  std::vector<Instruction>& code = scope_.procedure->code;
  scope_.span = &source.span;
  switch (source.kind) {
    case Source::Command:
      return command(source.command);
    case Source::Assign:
      return assignment(source);
    case Source::Evaluate:
      flattenChecked(code, expression(source.value));
      return endStatement();
    case Source::Return:
      emitControl({.kind = Kind::Return, .a = flattenChecked(code, expression(source.value))});
      return;
    case Source::Compound:
      return statements(source.body);
    case Source::If: {
      int exit = emitBranch(source.value, false);
      statements(source.body);
      if (!source.otherwise.empty()) {
        const int skip = std::exchange(exit, emitControl({.kind = Kind::Jump}));
        aim(skip, landing());
        statements(source.otherwise);
      }
      return aim(exit, landing());
    }
    case Source::While: {
      // With the test at both ends, a round takes one jump.
      const int exit = emitBranch(source.value, false);
      statements(source.body);
      scope_.span = &source.span;
      aim(emitBranch(source.value, true), exit + 1);
      return aim(exit, landing());
    }
    case Source::Label:
      scope_.labels[source.target.text] = landing();
      return statements(source.body);
    case Source::Goto:
      scope_.gotos.emplace_back(emitControl({.kind = Kind::Jump}), source.target.text);
      return;
    case Source::Temporary:
      if (source.target.kind == ast::Expression::Kind::Element) {
        emitControl({.kind = Kind::NewMatrix,
                     .out = declareLocal(source.target.text).cell,
                     .node = &expression(source.target)});
      }
      return;
  }
}

void Compiler::statements(std::span<const ast::Statement> sources) {
  for (const ast::Statement& source : sources) statement(source);
}

Node& Compiler::declareLocal(const std::string& text) {
  program_.name(text);  // Reports list local names too.
  const auto [entry, isNew] = scope_.locals.try_emplace(text, scope_.procedure->locals.size());
  return isNew ? newLocal() : *scope_.procedure->locals[entry->second];
}

void Compiler::declareLocals(std::span<const ast::Statement> sources) {
  for (const ast::Statement& source : sources) {
    if (source.kind == Source::Temporary) declareLocal(source.target.text);
    declareLocals(source.body);
    declareLocals(source.otherwise);
  }
}

const Procedure& Compiler::script(std::span<const ast::Statement> sources, std::span<const ast::Block> manualBlocks) {
  if (scope_.procedure == nullptr) scope_.procedure = &program_.procedures.emplace_back();
  Procedure& made = *scope_.procedure;
  declareLocals(sources);
  auto block = manualBlocks.begin();
  for (const ast::Statement& source : sources) {
    while (block != manualBlocks.end() && block->span.line < source.span.line) manualBlock(*block++);
    statement(source);
  }
  while (block != manualBlocks.end()) manualBlock(*block++);
  const int end = emitControl({.kind = Kind::Return, .a = constant(0.0).cell});
  for (const auto& [jump, label] : scope_.gotos) aim(jump, scope_.labels.try_emplace(label, end).first->second);
  scope_ = {};
  return made;
}

void Compiler::procedure(const ast::Procedure& source) {
  Procedure& made = program_.procedures.emplace_back();
  made.source = &source;
  scope_.procedure = &made;
  scope_.span = &source.span;
  for (const ast::Expression& parameter : source.parameters) declareLocal(parameter.text);
  made.parameterCount = made.locals.size();
  program_.name(source.name.text).procedure = &made;
  script(source.body);
}

}  // namespace gpss
