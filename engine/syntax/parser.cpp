#include "syntax/parser.hpp"

#include <algorithm>

#include "syntax/statements.hpp"

namespace gpss {
namespace {

using namespace syntax;

/// The value of a comment line such as `; dialect: h`. Empty if there is none.
Range settingIn(const Text& text, std::string_view setting) {
  for (int line = 0; line < text.size(); line = text.lineEnd(line) + 1) {
    const int marker = text.afterBlanks(line);
    if (text[marker] != ';' && text[marker] != '*') continue;
    const Range word = text.wordAt(text.afterBlanks(marker + 1));
    const int colon = text.afterBlanks(word.to);
    if (text.code(word) != setting || !isOneOf(text[colon], ":=")) continue;
    // With more words after it, it is an ordinary comment.
    const Range value = text.wordAt(text.afterBlanks(colon + 1));
    if (!value.empty() && text[text.afterBlanks(value.to)] == '\n') return value;
  }
  return {};
}

std::optional<Dialect> dialectIn(const Text& text, Range name) {
  for (const Profile& candidate : profiles) {
    if (capitals(candidate.name) == text.code(name)) return dialectNamed(candidate.name);
  }
  return std::nullopt;
}

/// Text below the last statement of a model cannot change the run.
void pardonTail(Translation& translation) {
  auto& messages = translation.model.diagnostics;
  if (translation.model.blocks.empty() || messages.size() != translation.messagesBeforeTail + 1) return;
  if (messages.back().code != "not-a-statement"_code) return;
  messages.back().code = "text-after-model"_code;
  messages.back().severity = severity::warning;
}

void readModel(Translation& translation, const Text& text) {
  if (Listing* listing = translation.listing) {
    listing->tokens.clear();
    listing->statements.clear();
    listing->blockOperands.clear();
  }
  constexpr std::size_t mostReserved = 20'000;
  translation.model.blocks.reserve(std::min(text.lineCount(), mostReserved));
  readLines(translation, text);
  pardonTail(translation);
  if (const Expression& label = translation.pendingLabel; !label.empty()) {
    translation.report("label-alone"_code, label.span, {label.text});
  }
  closeControls(translation);
  resolveFiles(translation);
  reportSuspects(translation);
}

ast::Model readAs(Dialect dialect, const Text& text, const Source& source, const FileReader& reader, Listing* listing) {
  Translation translation = {source, reader, listing};
  translation.model.dialect = dialect;
  readModel(translation, text);
  return std::move(translation.model);
}

/// One pass is enough for a GPSS World model. Any other is read again, now by its own rules.
ast::Model readAnyDialect(const Text& text, const Source& source, const FileReader& reader, Listing* listing) {
  Translation survey = {source, reader, listing, true};
  readModel(survey, text);
  const Dialect dialect = survey.evidence.verdict();
  if (dialect == Dialect::World && !survey.evidence.foreign) return std::move(survey.model);
  return readAs(dialect, text, source, reader, listing);
}

}  // namespace

std::optional<std::string> findFile(const Source& source, const FileReader& reader, const std::string& name) {
  if (source.files) {
    if (const auto exact = source.files->find(name); exact != source.files->end()) return exact->second;
    for (const auto& [other, content] : *source.files) {
      if (capitals(other) == capitals(name)) return content;
    }
  }
  return reader ? reader(name) : std::nullopt;
}

ast::Model parse(const Source& source, const FileReader& reader, Listing* listing) {
  Text own;
  Text& text = listing != nullptr ? listing->text : own;
  text = Text(source.text);

  const Range named = settingIn(text, "DIALECT");
  const std::optional<Dialect> dialect = source.dialect ? dialectNamed(*source.dialect) : dialectIn(text, named);
  ast::Model model =
      dialect ? readAs(*dialect, text, source, reader, listing) : readAnyDialect(text, source, reader, listing);
  if (!dialect && (source.dialect || !named.empty())) {
    const std::string name = source.dialect.value_or(std::string(text.excerpt(named)));
    addDiagnostic(model.diagnostics, "dialect-unknown"_code, source.dialect ? Span() : text.span(named), {name});
  }
  model.modernGenerator = text.code(settingIn(text, "GENERATOR")) == "MODERN";
  return model;
}

ast::Model parseCommands(std::string_view text, Dialect dialect, const Source& source, const FileReader& reader) {
  return readAs(dialect, Text(text, "command"), source, reader, nullptr);
}

ast::Expression parseExpression(std::string_view written, Dialect dialect, std::vector<Diagnostic>& diagnostics) {
  const Source source;
  const FileReader reader;
  Translation translation = {source, reader};
  translation.model.dialect = dialect;
  const Text text(written, "command");
  Scanner in(translation, text);
  in.multiline = true;
  Expression expression = readExpression(in, Reach::Enclosed);
  if (in.at < text.size() && in.peek() != ';') in.failUnexpected();
  reportSuspects(translation);
  for (Diagnostic& message : translation.model.diagnostics) diagnostics.push_back(std::move(message));
  return in.failed ? Expression() : std::move(expression);
}

}  // namespace gpss
