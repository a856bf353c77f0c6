#include "syntax/diagnostic.hpp"

#include <algorithm>

namespace gpss {

Diagnostic& addDiagnostic(std::vector<Diagnostic>& messages, std::string_view code, const Span& span,
                          std::initializer_list<std::string_view> args) {
  Diagnostic& message = messages.emplace_back();
  message.code = code;
  message.span = span;
  for (const std::string_view arg : args) message.args.emplace_back(arg);
  return message;
}

const Diagnostic* firstError(const std::vector<Diagnostic>& messages) {
  const auto found = std::ranges::find(messages, severity::error, &Diagnostic::severity);
  return found == messages.end() ? nullptr : &*found;
}

}  // namespace gpss
