#include "study/responses.hpp"

#include <algorithm>

namespace gpss::study {
namespace {

using Kind = ast::Expression::Kind;

struct Reading {
  Sna sna;
  Subject subject;
  Field field;
};

constexpr Reading readings[] = {
    {Sna::QT, Subject::Queue, Field::MeanTime},
    {Sna::QA, Subject::Queue, Field::MeanContent},
    {Sna::QM, Subject::Queue, Field::Max},
    {Sna::QX, Subject::Queue, Field::MeanNonZeroTime},
    {Sna::FR, Subject::Facility, Field::Utilisation},
    {Sna::FT, Subject::Facility, Field::MeanTime},
    {Sna::SR, Subject::Storage, Field::Utilisation},
    {Sna::ST, Subject::Storage, Field::MeanTime},
    {Sna::SA, Subject::Storage, Field::MeanContent},
    {Sna::TB, Subject::Table, Field::Mean},
    {Sna::CT, Subject::UserChain, Field::MeanTime},
    {Sna::CA, Subject::UserChain, Field::MeanContent},
};

bool mentions(const ast::Expression& expression, const std::string& name) {
  if (expression.text == name) return true;
  return std::ranges::any_of(expression.args, [&](const auto& argument) { return mentions(argument, name); });
}

bool uses(const std::vector<ast::Operand>& operands, const std::string& name, Role role) {
  return std::ranges::any_of(operands, [&](const ast::Operand& operand) {
    return (operand.role == role || operand.role == Role::Value) && mentions(operand.expression, name);
  });
}

bool uses(const std::vector<ast::Statement>& statements, const std::string& name, Role role) {
  // Defining a storage named Desk says nothing for a queue or a facility of that name.
  const bool needsNoDefinition = role == Role::Queue || role == Role::Facility || role == Role::Savevalue;
  return std::ranges::any_of(statements, [&](const ast::Statement& statement) {
    const ast::Command& command = statement.command;
    if (command.label.text == name && (command.kind == CommandKind::Equ || !needsNoDefinition)) return true;
    return uses(command.operands, name, role) || mentions(statement.value, name) || uses(statement.body, name, role) ||
           uses(statement.otherwise, name, role) ||
           std::ranges::any_of(command.points, [&](const auto& point) { return mentions(point.y, name); });
  });
}

/// Whether the name may stand for an entity of this kind.
bool modelHas(const ast::Model& model, const std::string& name, Role role) {
  for (const ast::Block& block : model.blocks) {
    if ((role == Role::Block && block.label.text == name) || uses(block.operands, name, role)) return true;
  }
  return uses(model.script, name, role) ||
         std::ranges::any_of(model.procedures, [&](const auto& procedure) { return uses(procedure.body, name, role); });
}

/// An entity that the model never uses reads as zero, so a misspelt name would pass for a result.
void checkNames(const ast::Model& model, const ast::Expression& expression, const std::string& text,
                std::vector<Diagnostic>& errors) {
  for (const ast::Expression& argument : expression.args) {
    const bool named = expression.kind == Kind::Sna && argument.kind == Kind::Name && &argument == &expression.args[0];
    if (named && !modelHas(model, argument.text, subjectOf(expression.sna))) {
      addDiagnostic(errors, "study-unknown-entity"_code, {}, {text, argument.text});
    }
    checkNames(model, argument, text, errors);
  }
}

/// Whether it may give text or UNSPECIFIED.
bool mayBeText(const ast::Expression& expression) {
  const Library called = expression.library;
  return expression.kind == Kind::String || expression.kind == Kind::Call ||
         (expression.kind == Kind::Keyword && expression.keyword == Keyword::Unspecified) ||
         (expression.kind == Kind::LibraryCall && called > Library::Tan && called < Library::Beta) ||
         std::ranges::any_of(expression.args, mayBeText);
}

/// A response that is no number fails its replication, so only a model like this has its savevalues read unasked.
bool hasOnlyNumbers(const ast::Model& model) {
  const auto numeric = [](const std::vector<ast::Operand>& operands) {
    return std::ranges::none_of(operands, mayBeText, &ast::Operand::expression);
  };
  for (const ast::Block& block : model.blocks) {
    if (block.kind == BlockKind::Read || !numeric(block.operands)) return false;
  }
  return std::ranges::all_of(model.script, [&](const auto& statement) { return numeric(statement.command.operands); });
}

}  // namespace

std::vector<std::string> usualResponses(const ast::Model& model) {
  std::vector<std::string> responses;
  const auto add = [&](const char* sna, BlockKind kind, int most = 3) {
    for (const ast::Block& block : model.blocks) {
      if (block.kind != kind || block.operands.empty() || most == 0) continue;
      const ast::Expression& entity = block.operands[0].expression;
      const std::string name = plainName(entity);
      const std::string response = sna + std::string(entity.kind == Kind::Name ? "$" : "") + name;
      if (name.empty() || entity.type != ast::DataType::Default || std::ranges::count(responses, response) > 0)
        continue;
      responses.push_back(response);
      --most;
    }
  };
  add("QT", BlockKind::Queue);
  add("FR", BlockKind::Seize);
  add("FR", BlockKind::Preempt);
  add("SR", BlockKind::Enter);
  add("TB", BlockKind::Tabulate);
  add("CT", BlockKind::Link);
  add("QA", BlockKind::Queue);
  if (hasOnlyNumbers(model)) add("X", BlockKind::Savevalue, 6);
  if (responses.empty()) responses.emplace_back("AC1");
  return responses;
}

Response responseOf(const ast::Model& model, const std::string& expression, std::vector<Diagnostic>& errors) {
  std::vector<Diagnostic> found;
  const ast::Expression parsed = parseExpression(expression, model.dialect, found);
  Response response{expression};
  for (Diagnostic& mistake : found) {
    if (mistake.severity != severity::error) continue;
    addDiagnostic(errors, "study-bad-response"_code, {}, {expression});
    mistake.span = {};
    mistake.fix.clear();
    errors.push_back(mistake);
    return response;
  }
  checkNames(model, parsed, expression, errors);
  for (const auto& [sna, subject, field] : readings) {
    if (parsed.kind != Kind::Sna || parsed.sna != sna || parsed.args.empty()) continue;
    const std::string name = plainName(parsed.args[0]);
    if (!name.empty()) response.quantity = quantityOf(subject, name, field);
    if (field == Field::Utilisation) response.scale = 1000;
  }
  return response;
}

}  // namespace gpss::study
