#include "syntax/nodes.hpp"

#include <algorithm>

namespace gpss {

const ast::Expression& ast::operandAt(const std::vector<Operand>& operands, std::size_t index) {
  static const Expression omitted;
  return index < operands.size() ? operands[index].expression : omitted;
}

namespace syntax {

Expression makeNode(Kind kind, const Span& span, std::string_view text) {
  return {.kind = kind, .text = std::string(text), .span = span};
}

Expression makeNumber(int value, const Span& span) {
  Expression number = makeNode(Kind::Number, span, std::to_string(value));
  number.number = value;
  return number;
}

Expression makeAttribute(Sna sna, Expression entity) {
  Expression attribute = makeNode(Kind::Sna, entity.span);
  attribute.sna = sna;
  attribute.type = entity.kind == Kind::Sna ? ast::DataType::Default : entity.type;
  addArgument(attribute, std::move(entity));
  return attribute;
}

Expression makeOperation(Operator op, Expression left, Expression right) {
  Expression operation = makeNode(Kind::Operation, left.span);
  operation.op = op;
  operation.args.reserve(2);
  addArgument(operation, std::move(left));
  if (!right.empty()) addArgument(operation, std::move(right));
  return operation;
}

Expression makeCall(Library procedure, const Span& span) {
  Expression call = makeNode(Kind::LibraryCall, span);
  call.library = procedure;
  return call;
}

void addArgument(Expression& node, Expression argument) {
  node.depth = std::max(node.depth, static_cast<std::uint16_t>(argument.depth + 1));
  node.args.push_back(std::move(argument));
}

void addOperand(std::vector<ast::Operand>& operands, Expression expression, Role role) {
  operands.push_back({std::move(expression), role});
}

bool isSame(const Expression& one, const Expression& other) {
  return one.kind == other.kind && one.op == other.op && one.sna == other.sna && one.library == other.library &&
         one.keyword == other.keyword && one.type == other.type && one.text == other.text &&
         std::ranges::equal(one.args, other.args, isSame);
}

Statement makeStatement(Statement::Kind kind, const Span& span) { return {.kind = kind, .span = span}; }

Statement makeAssignment(Expression target, Expression value) {
  Statement assignment = makeStatement(Statement::Kind::Assign, target.span);
  assignment.target = std::move(target);
  assignment.value = std::move(value);
  return assignment;
}

}  // namespace syntax
}  // namespace gpss
