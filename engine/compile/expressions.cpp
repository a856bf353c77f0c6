#include <algorithm>
#include <cmath>
#include <set>

#include "compile/compiler.hpp"

namespace gpss {
namespace {

using Source = ast::Expression::Kind;
using Kind = Node::Kind;
using ast::DataType;

Kind kindOf(ast::Operator op) {
  using enum ast::Operator;
  switch (op) {
    case Negate:
      return Kind::Negate;
    case Not:
      return Kind::Not;
    case Power:
      return Kind::Power;
    case Multiply:
      return Kind::Multiply;
    case Divide:
      return Kind::Divide;
    case IntegerDivide:
      return Kind::IntegerDivide;
    case Remainder:
      return Kind::Remainder;
    case Add:
      return Kind::Add;
    case Subtract:
      return Kind::Subtract;
    case And:
      return Kind::And;
    case Or:
      return Kind::Or;
    default:
      return Kind::Compare;
  }
}

Relation relationOf(ast::Operator op) {
  using enum ast::Operator;
  switch (op) {
    case Greater:
      return Relation::G;
    case Less:
      return Relation::L;
    case GreaterOrEqual:
      return Relation::GE;
    case LessOrEqual:
      return Relation::LE;
    case NotEqual:
      return Relation::NE;
    default:
      return Relation::E;
  }
}

Kind kindOf(Sna sna) {
  switch (sna) {
    case Sna::P:
      return Kind::Parameter;
    case Sna::FN:
      return Kind::Function;
    case Sna::V:
    case Sna::BV:
      return Kind::Variable;
    case Sna::RN:
      return Kind::RandomNumber;
    case Sna::MX:
      return Kind::Element;
    default:
      return subjectOf(sna) == Role::Value ? Kind::SystemAttribute : Kind::Attribute;
  }
}

/// Times, means and ratios: what an integer dialect truncates.
bool isFractional(Sna sna) {
  using enum Sna;
  constexpr std::array fractional{AC1, C1, M1, MP, FR, FT, SA, SR, ST, QA, QT, QX, CA, CT, TB, TD, FN};
  return std::ranges::find(fractional, sna) != fractional.end();
}

}  // namespace

Node& Compiler::node(Kind kind) {
  Node& made = program_.nodes.emplace_back();
  made.kind = kind;
  made.depth = static_cast<std::uint16_t>(depth_);
  made.mayCall = kind == Kind::Function || kind == Kind::Variable || kind == Kind::Call;
  return made;
}

Node& Compiler::constant(Value value) {
  Node& made = node(Kind::Cell);
  made.constant = value;
  made.isCount = value.number() >= 0 && value.number() == std::trunc(value.number());
  return made;
}

Node& Compiler::newLocal() { return *scope_.procedure->locals.emplace_back(&node(Kind::Local)); }

Node& Compiler::truncated(Node& value) {
  Node& made = node(Kind::Truncate);
  made.left = &value;
  made.mayCall = value.mayCall;
  return made;
}

Node& Compiler::name(const std::string& text) {
  if (const auto found = scope_.locals.find(text); found != scope_.locals.end())
    return *scope_.procedure->locals[found->second];
  Node& made = node(Kind::Cell);
  made.name = &program_.name(text);
  made.cell = &made.name->value;
  return made;
}

DataType Compiler::typeOf(Role role, DataType written) const {
  const bool isTyped = role == Role::Parameter || role == Role::Savevalue || role == Role::Matrix;
  if (!profile_.typedData || !isTyped) return DataType::Default;
  if (written != DataType::Default) return written;
  return role == Role::Parameter ? program_.parameterType : DataType::Fullword;
}

void Compiler::operand(Operand& target, const ast::Expression& source, Role role, DataType type) {
  target.role = role;
  target.keyword = source.kind == Source::Keyword ? source.keyword : Keyword::None;
  if (source.kind == Source::Empty || source.kind == Source::Keyword) return;
  target.node = &runnable(expression(source));
  target.type = typeOf(role, type);
  const bool numbered = role != Role::Value && role != Role::Block && role < Role::RandomStream;
  if (profile_.numbersNamesByKind && numbered && target.node->kind == Kind::Cell) {
    mentions_.push_back({target.node, role, source.span.line});
  }
}

void Compiler::numberNamesByKind() {
  std::set<std::pair<Role, int>> taken;
  std::map<std::pair<Role, const Name*>, int> numbers;
  for (const auto& [entity, title] : program_.titles) {
    taken.insert(entity);
    numbers[{entity.first, title}] = entity.second;
  }
  std::multimap<int, Mention> inTextOrder;
  for (const Mention& mention : mentions_) {
    const Name* name = mention.node->name;
    const double number = mention.node->constant.number();
    if (std::abs(number) < 1e9) taken.emplace(mention.role, static_cast<int>(number));
    if (name != nullptr && !name->isEquated && !name->text.starts_with('&')) inTextOrder.emplace(mention.line, mention);
  }

  std::map<Role, int> latest;
  for (const auto& [line, mention] : inTextOrder) {
    Node& node = *mention.node;
    int& number = numbers[{mention.role, node.name}];
    if (number == 0) {
      int& candidate = latest[mention.role];
      while (taken.contains({mention.role, ++candidate})) {
      }
      number = candidate;
      program_.titles[{mention.role, number}] = node.name;
      if (node.name->value.isUnspecified()) node.name->value = number;
    }
    node.name = nullptr;
    node.constant = number;
    node.cell = &node.constant;
  }
}

/// GPSS/H has a real clock, yet divides one integer by another as FORTRAN does.
bool Compiler::isInteger(const ast::Expression& source) {
  switch (source.kind) {
    case Source::Number:
      return source.text.find_first_of(".Ee") == std::string::npos;
    case Source::Name:
    case Source::Element:
      return program_.name(source.text).isInteger;
    case Source::Operation:
      return std::ranges::all_of(source.args, [&](const auto& arg) { return isInteger(arg); });
    case Source::Sna:
      return !isFractional(source.sna) && source.sna != Sna::V && source.sna != Sna::FRN &&
             source.type != DataType::Floating;
    default:
      return false;
  }
}

Node& Compiler::attribute(const ast::Expression& source, Arithmetic arithmetic) {
  Node& made = node(kindOf(source.sna));
  made.sna = source.sna;
  program_.readsResidents |= source.sna == Sna::W;
  made.subject.role = subjectOf(source.sna);
  if (source.args.empty()) {
    made.subject.type = typeOf(made.subject.role, source.type);
    if (made.subject.role != Role::Value) return made;
  } else {
    operand(made.subject, source.args[0], made.subject.role, source.type);
    arguments(made, std::span(source.args).subspan(1));
  }
  const bool truncates = arithmetic == Arithmetic::Integer || (profile_.integers && arithmetic == Arithmetic::Natural);
  return truncates && isFractional(source.sna) ? truncated(made) : made;
}

Node& Compiler::operation(const ast::Expression& source, Arithmetic arithmetic) {
  Node& made = node(kindOf(source.op));
  made.left = &expression(source.args[0], arithmetic);
  made.relation = relationOf(source.op);
  made.mayCall = made.left->mayCall;
  if (source.args.size() == 1) return made;
  if (hasCall(source.args[1])) made.left = &settled(*made.left);
  made.right = &expression(source.args[1], arithmetic);
  made.mayCall = made.left->mayCall || made.right->mayCall;
  if (made.kind == Kind::Divide && arithmetic != Arithmetic::Floating) {
    const bool whole =
        arithmetic == Arithmetic::Integer || profile_.integers || (profile_.typedData && isInteger(source));
    if (whole) made.kind = Kind::IntegerDivide;
  }
  return made;
}

void Compiler::arguments(Node& target, std::span<const ast::Expression> sources) {
  const bool calls = std::ranges::any_of(sources, hasCall);
  for (const ast::Expression& source : sources) {
    Node& value = expression(source);
    target.args.push_back(&runnable(calls ? settled(value) : value));
    target.mayCall |= target.args.back()->mayCall;
  }
  target.mayCall |= target.subject && target.subject.node->mayCall;
}

Node& Compiler::libraryCall(const ast::Expression& source) {
  if (source.library == Library::DoCommand && scope_.procedure != nullptr) {
    emitControl({.kind = Operation::DoCommand, .node = &runnable(expression(source.args[0]))});
    return constant(0.0);
  }
  const bool draws = source.library >= Library::Beta;
  Node& made = node(draws ? Kind::Draw : Kind::Library);
  made.library = source.library;
  if (draws) operand(made.subject, source.args[0], Role::RandomStream, DataType::Default);
  arguments(made, std::span(source.args).subspan(draws ? 1 : 0));
  made.hasConstantArgs = std::ranges::all_of(
      made.args, [](const Node* arg) { return arg->constant.isNumber() && arg->kind == Kind::Cell; });
  program_.mayExit |= source.library == Library::Exit;
  program_.findsTransactions |= nameOf(source.library).starts_with("Query");
  return made;
}

Node& Compiler::expression(const ast::Expression& source, Arithmetic arithmetic) {
  ++depth_;
  Node& made = translate(source, arithmetic);
  --depth_;
  return made;
}

Node& Compiler::translate(const ast::Expression& source, Arithmetic arithmetic) {
  switch (source.kind) {
    case Source::Number:
      return constant(source.number);
    case Source::String:
      return constant(program_.strings.add(source.text, Strings::Life::Permanent));
    case Source::Name:
      return name(source.text);
    case Source::Sna:
      return attribute(source, arithmetic);
    case Source::Operation:
      return operation(source, arithmetic);
    case Source::LibraryCall:
      return libraryCall(source);
    case Source::Call:
      return call(source);
    case Source::Element: {
      Node& made = node(Kind::Element);
      made.subject = {.node = &name(source.text), .role = Role::Matrix};
      arguments(made, source.args);
      return made;
    }
    default:
      return constant(0.0);
  }
}

}  // namespace gpss
