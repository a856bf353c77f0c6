#include "analysis/checks.hpp"

#include <limits>
#include <map>

#include "analysis/checker.hpp"

namespace gpss {
namespace analysis {

Diagnostic& Checker::error(std::string_view code, const Span& span, std::initializer_list<std::string_view> args) {
  return addDiagnostic(model.diagnostics, code, span, args);
}

Diagnostic& Checker::warn(std::string_view code, const Span& span, std::initializer_list<std::string_view> args) {
  Diagnostic& message = error(code, span, args);
  message.severity = severity::warning;
  return message;
}

void offerName(Diagnostic& message, const ast::Expression& name, std::string_view text) {
  const Span& span = name.span;
  if (name.kind != ast::Expression::Kind::Name || span.endColumn - span.column == std::ssize(name.text)) {
    message.fix.push_back({span, std::string(text)});
  }
}

}  // namespace analysis

namespace {

/// The model's own messages come first, by line.
void sortByPlace(std::vector<Diagnostic>& messages) {
  std::multimap<int, Diagnostic*> byLine;
  for (Diagnostic& message : messages) {
    byLine.emplace(message.span.file.empty() ? message.span.line : std::numeric_limits<int>::max(), &message);
  }
  std::vector<Diagnostic> sorted;
  sorted.reserve(messages.size());
  for (const auto& [line, message] : byLine) sorted.push_back(std::move(*message));
  messages.swap(sorted);
}

}  // namespace

void check(ast::Model& model) {
  analysis::Checker checker = {model, NameIndex(model)};
  checkDefinitions(checker);
  // A statement that failed has lost its operands, so any warning might only be its echo.
  if (!hasErrors(model.diagnostics)) {
    warnAboutNames(checker);
    warnAboutBlocks(checker);
  }
  sortByPlace(model.diagnostics);
}

}  // namespace gpss
