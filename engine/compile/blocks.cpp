#include <algorithm>

#include "compile/compiler.hpp"

namespace gpss {
namespace {

void appendShape(std::string& shape, const ast::Expression& source) {
  shape += {static_cast<char>(source.kind),    static_cast<char>(source.op),   static_cast<char>(source.sna),
            static_cast<char>(source.library), static_cast<char>(source.type), static_cast<char>(source.keyword)};
  shape += source.kind == ast::Expression::Kind::Number ? formatNumber(source.number) : source.text;
  shape += '(';
  for (const ast::Expression& arg : source.args) appendShape(shape, arg);
  shape += ')';
}

bool hasFixedKey(const Block& link) {
  if (!link.b) return false;
  const Node& key = *link.b.node;
  if (key.kind == Node::Kind::Parameter) return key.subject.node->kind == Node::Kind::Cell;
  return key.kind == Node::Kind::SystemAttribute && (key.sna == Sna::PR || key.sna == Sna::XN1 || key.sna == Sna::A1);
}

Relation relationOf(Auxiliary auxiliary) {
  using enum Relation;
  constexpr std::array relations{E, E, NE, G, GE, L, LE};
  return auxiliary <= Auxiliary::LE ? relations[static_cast<int>(auxiliary)] : E;
}

bool mayReadName(const ast::Expression& source) {
  return source.is(Sna::V) || source.is(Sna::BV) || source.is(Sna::FN) || source.text.starts_with('&') ||
         std::ranges::any_of(source.args, mayReadName);
}

}  // namespace

/// Equal for blocks that admit a transaction on the same terms. A SEIZE's or ENTER's terms are the entity's alone.
int Compiler::conditionNumber(const ast::Block& source) {
  std::string shape{static_cast<char>(source.kind), static_cast<char>(source.auxiliary)};
  if (source.kind == BlockKind::Test || source.kind == BlockKind::Gate) {
    for (const ast::Operand& operand : source.operands) appendShape(shape, operand.expression);
  }
  if (source.kind == BlockKind::Link) appendShape(shape, source.operands[1].expression);
  return conditions_.try_emplace(shape, -1 - static_cast<int>(conditions_.size())).first->second;
}

void Compiler::block(const ast::Block& source, Block& target) {
  target.source = &source;
  target.kind = source.kind;
  target.auxiliary = source.auxiliary;
  target.relation = relationOf(source.auxiliary);
  target.sign = static_cast<std::int8_t>(source.sign);
  const auto operands = target.operands();
  for (std::size_t index = 0; index < std::min(operands.size(), source.operands.size()); ++index) {
    const auto& [expression, role] = source.operands[index];
    operand(*operands[index], expression, role, expression.type);
  }
  if (!source.body.empty()) target.body = &script(source.body);

  using enum BlockKind;
  const BlockKind kind = source.kind;
  const bool waits = kind == Seize || kind == Enter || (kind == Test && !target.c) || (kind == Gate && !target.b);
  target.condition = waits ? conditionNumber(source) : target.number;
  if (kind == Link) target.condition = hasFixedKey(target) ? conditionNumber(source) : 0;
  target.readsNames = std::ranges::any_of(source.operands, mayReadName, &ast::Operand::expression);
  if ((kind == Generate || kind == Advance) && target.b) {
    const ast::Expression& b = source.operands[1].expression;
    target.multiplies = b.is(Sna::FN) && !b.parenthesised;
    // A multiplier keeps its fraction even where attributes are whole numbers.
    if (target.multiplies && target.b.node->kind == Node::Kind::Truncate) target.b.node = target.b.node->left;
  }
  program_.findsTransactions |= kind == Displace;
}

}  // namespace gpss
