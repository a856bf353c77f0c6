// Names that are defined twice, never, or as something else.
#include <algorithm>

#include "analysis/checker.hpp"
#include "language/rows.hpp"
#include "syntax/spelling.hpp"

namespace gpss::analysis {
namespace {

using ast::Expression;
using ast::Statement;
using syntax::Nearest;

Nearest nearestDefined(const Checker& checker, const Symbol& symbol, Role role) {
  Nearest nearest(symbol.name);
  if (!checker.maySuggest()) return nearest;
  for (const Symbol& other : checker.names.symbols()) {
    if (&other != &symbol && !other.local && other.definition(role) != nullptr) nearest.consider(other.name);
  }
  return nearest;
}

void checkCall(Checker& checker, const Symbol& symbol, const Expression& call) {
  const auto& procedures = checker.model.procedures;
  const auto called = std::ranges::find_if(
      procedures, [&](const ast::Procedure& procedure) { return procedure.name.text == call.text; });
  if (called != procedures.end()) {
    if (called->parameters.size() == call.args.size() || called->body.empty()) return;
    const bool few = call.args.size() < called->parameters.size();
    checker.error(few ? "arguments-too-few"_code : "arguments-too-many"_code, call.span,
                  {call.text, std::to_string(called->parameters.size()), std::to_string(call.args.size())});
    return;
  }
  if (&call != symbol.mentions[0].node && symbol.mentions[0].role == Role::Procedure) return;
  Nearest nearest = nearestDefined(checker, symbol, Role::Procedure);
  for (const Row& row : allRows()) {
    if (row.table == Row::Table::Library && includes(row.dialects, checker.model.dialect)) nearest.consider(row.name);
  }
  const auto code = nearest.best().empty() ? "procedure-unknown"_code : "procedure-misspelt"_code;
  Diagnostic& message = checker.error(code, call.span, {call.text, nearest.best()});
  if (nearest.isCertain()) offerName(message, call, nearest.best());
}

void checkDefinition(Checker& checker, const Symbol& symbol, const Mention& mention) {
  const Span& span = mention.node->span;
  const Mention* first = symbol.definition(mention.role);
  if ((mention.role == Role::Block || mention.role == Role::Procedure) && first != &mention) {
    checker.error("defined-twice"_code, span, {symbol.name, std::to_string(first->node->span.line)});
  } else if (mention.role == Role::Procedure) {
    const Row* builtIn = findProcedure(symbol.name);
    if (builtIn != nullptr && includes(builtIn->dialects, Dialect::World)) {
      checker.error("procedure-built-in"_code, span, {builtIn->name});
    }
  } else if (mention.role == Role::Value && symbol.location != 0 &&
             !profile(checker.model.dialect).numbersNamesByKind) {
    const std::string line = std::to_string(symbol.definition(Role::Block)->node->span.line);
    checker.error("label-given-value"_code, span, {symbol.name, line});
  }
}

void gather(const std::vector<Statement>& statements, Statement::Kind kind, std::vector<const Expression*>& found) {
  for (const Statement& statement : statements) {
    if (statement.kind == kind) found.push_back(&statement.target);
    gather(statement.body, kind, found);
    gather(statement.otherwise, kind, found);
  }
}

void checkJumps(Checker& checker, const std::vector<Statement>& body) {
  std::vector<const Expression*> labels;
  std::vector<const Expression*> jumps;
  gather(body, Statement::Kind::Label, labels);
  gather(body, Statement::Kind::Goto, jumps);
  for (const Expression* jump : jumps) {
    const auto matches =
        std::ranges::count_if(labels, [&](const Expression* label) { return label->text == jump->text; });
    if (matches != 1 && !jump->empty()) checker.error("goto-label"_code, jump->span, {jump->text});
  }
}

/// The command that a name in this role needs, or null if its entity springs into being.
const char* definerOf(Role role, Dialect dialect) {
  switch (role) {
    case Role::Storage:
      return profile(dialect).defaultCapacity == 0 ? "STORAGE" : nullptr;
    case Role::Table:
      return "TABLE";
    case Role::Matrix:
      return "MATRIX";
    case Role::Function:
      return "FUNCTION";
    case Role::Variable:
      return "VARIABLE";
    case Role::BooleanVariable:
      return "BVARIABLE";
    default:
      return nullptr;
  }
}

void warnUndefined(Checker& checker, const Symbol& symbol, const Mention& use) {
  const char* definer = definerOf(use.role, checker.model.dialect);
  const Nearest nearest = nearestDefined(checker, symbol, use.role);
  const auto code = !nearest.best().empty()   ? "name-misspelt"_code
                    : use.role == Role::Block ? "label-not-found"_code
                    : use.role == Role::Value ? "name-never-set"_code
                                              : "definition-not-found"_code;
  const std::string_view second = !nearest.best().empty() || definer == nullptr ? nearest.best() : definer;
  Diagnostic& message = checker.warn(code, use.node->span, {symbol.name, second});
  for (const Mention& mention : symbol.mentions) {
    if (nearest.isCertain() && mention.role == use.role) offerName(message, *mention.node, nearest.best());
  }
}

/// `ADVANCE Delay` waits for the number of the name Delay, not for V$Delay.
void warnBareName(Checker& checker, const Symbol& symbol, const Mention& use) {
  for (const Sna sna : {Sna::V, Sna::FN, Sna::BV, Sna::X, Sna::P}) {
    if (!symbol.has(subjectOf(sna))) continue;
    const std::string attribute = std::string(nameOf(sna)) + '$' + use.node->text;
    offerName(checker.warn("name-needs-attribute"_code, use.node->span, {symbol.name, attribute}), *use.node,
              attribute);
    return;
  }
}

void warnAboutUses(Checker& checker, const Symbol& symbol) {
  const bool valued = symbol.definition(Role::Value) != nullptr;
  const bool numbered = valued || std::ranges::any_of(symbol.mentions, [](const Mention& mention) {
                          return mention.role != Role::Value || mention.listed;
                        });
  unsigned seen = 0;
  for (const Mention& use : symbol.mentions) {
    if (use.role == Role::Value && use.computes && !valued && numbered && checker.maySuggest())
      warnBareName(checker, symbol, use);
    const unsigned bit = 1U << static_cast<int>(use.role);
    if ((seen & bit) != 0) continue;
    seen |= bit;
    // A name with a value may stand for an entity that is defined by its number or under another name.
    if (valued || symbol.definition(use.role) != nullptr) continue;
    const bool needed =
        use.role == Role::Value ? !numbered : use.role == Role::Block || definerOf(use.role, checker.model.dialect);
    // `INITIAL Total,0` sets a matrix; the savevalue is X$Total.
    if (needed && use.role == Role::Matrix && !use.read && symbol.has(Role::Savevalue)) {
      warnBareName(checker, symbol, use);
    } else if (needed) {
      warnUndefined(checker, symbol, use);
    }
  }
}

std::string_view withoutDigits(std::string_view name) { return name.substr(0, name.find_first_of("0123456789")); }

/// Two labels that differ by a slip, of which only one is ever the destination.
void warnUnusedLabel(Checker& checker, const Symbol& unused) {
  const std::string_view stem = withoutDigits(unused.name);
  if (stem.size() < 4) return;
  for (const Symbol& used : checker.names.symbols()) {
    // A family such as Desk1 and Desk2, or DeskA and DeskB, is no slip.
    const std::string_view other = withoutDigits(used.name);
    if (used.location == 0 || used.mentions.size() < 2 || other.size() < 4) continue;
    if (stem.substr(0, stem.size() - 1) == other.substr(0, other.size() - 1) || stem.starts_with(other) ||
        other.starts_with(stem) || stem[0] != other[0] || syntax::typosBetween(unused.name, used.name) != 1) {
      continue;
    }
    checker.warn("label-unused"_code, unused.mentions[0].node->span, {unused.name, used.name});
    return;
  }
}

}  // namespace

void checkDefinitions(Checker& checker) {
  const bool parsed = !hasErrors(checker.model.diagnostics);
  for (const Symbol& symbol : checker.names.symbols()) {
    for (const Mention& mention : symbol.mentions) {
      if (mention.defines) {
        checkDefinition(checker, symbol, mention);
      } else if (mention.role == Role::Procedure) {
        checkCall(checker, symbol, *mention.node);
      }
    }
    if (parsed && symbol.name.starts_with('&') && symbol.definition(Role::Value) == nullptr) {
      checker.error("ampervariable-undeclared"_code, symbol.mentions[0].node->span, {symbol.name});
    }
  }
  checkJumps(checker, checker.model.script);
  for (const ast::Procedure& procedure : checker.model.procedures) checkJumps(checker, procedure.body);
}

void warnAboutNames(Checker& checker) {
  // An experiment can define anything through DoCommand.
  if (std::ranges::any_of(checker.model.procedures, &ast::Procedure::experiment)) return;
  const std::size_t earlier = checker.model.diagnostics.size();
  for (const Symbol& symbol : checker.names.symbols()) {
    if (!symbol.local) warnAboutUses(checker, symbol);
  }
  constexpr std::size_t mostCompared = 400;
  if (checker.model.diagnostics.size() > earlier || checker.names.symbols().size() > mostCompared) return;
  for (const Symbol& symbol : checker.names.symbols()) {
    if (symbol.location != 0 && symbol.mentions.size() == 1) warnUnusedLabel(checker, symbol);
  }
}

}  // namespace gpss::analysis
