// From a tree of nodes to the instructions that work it out.
#include "compile/compiler.hpp"

namespace gpss {

bool Compiler::hasPlainIndices(const Node& element) {
  return element.subject && element.subject.node->isLeaf() && !element.mayCall && !element.args.empty() &&
         element.args.size() <= 2;
}

void Compiler::flattenIndices(std::vector<Instruction>& code, Instruction access) {
  static constexpr Value first = 1.0;
  const std::vector<Node*>& indices = access.node->args;
  access.a = flatten(code, *indices[0]);
  access.b = indices.size() == 2 ? flatten(code, *indices[1]) : &first;
  code.push_back(access);
}

Instruction Compiler::flattenOperands(std::vector<Instruction>& code, Node& node) {
  Node& left = *node.left;
  Instruction made{.kind = node.kind, .relation = node.relation, .out = &node.result, .node = &node};
  // A procedure may assign to the name on the left, or come back here and work out the left again.
  const bool isAtRisk = node.right != nullptr && node.right->mayCall && (left.name != nullptr || !left.isLeaf());
  made.a = made.b = isAtRisk ? flattenChecked(code, left) : flatten(code, left);
  if (isAtRisk) code.push_back({.kind = Operation::Save, .a = made.a});
  if (node.right != nullptr) made.b = flatten(code, *node.right);
  if (isAtRisk) code.push_back({.kind = Operation::Restore, .out = &left.result, .node = &left});
  return made;
}

Value* Compiler::flatten(std::vector<Instruction>& code, Node& node) {
  if (node.isLeaf()) return node.cell;
  if (node.isOperator()) {
    const Instruction last = flattenOperands(code, node);
    code.push_back(last);
  } else if (node.kind == Operation::Element && hasPlainIndices(node)) {
    flattenIndices(code, {.kind = Operation::GetCell, .out = &node.result, .node = &node});
  } else {
    code.push_back({.kind = node.kind, .out = &node.result, .node = &node});
  }
  return &node.result;
}

Value* Compiler::flattenChecked(std::vector<Instruction>& code, Node& node) {
  if (node.kind != Operation::Cell || node.name == nullptr) return flatten(code, node);
  code.push_back({.kind = Operation::Cell, .out = &node.result, .node = &node});
  return &node.result;
}

Node& Compiler::runnable(Node& node) {
  if (node.isLeaf()) return node;
  std::vector<Instruction>& code = program_.expressions.emplace_back();
  flatten(code, node);
  code.back().isLast = true;
  node.code = code.data();
  return node;
}

}  // namespace gpss
