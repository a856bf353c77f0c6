// Messages as data, so that they can be put into any language.
#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gpss {

/// Lines and columns count from 1, in UTF-16 units; the end is exclusive. Line 0 means "nowhere in particular".
struct Span {
  /// Empty for the model itself, the name of an included file, or "command".
  std::string file;
  int line = 0;
  int column = 0;
  int endLine = 0;
  int endColumn = 0;

  bool operator==(const Span&) const = default;
};

struct Edit {
  Span span;
  std::string text;
};

/// Marks a message's key, so that a test can find every one and check that each language words it.
consteval std::string_view operator""_code(const char* text, std::size_t size) { return {text, size}; }

namespace severity {
inline constexpr std::string_view error = "error";
inline constexpr std::string_view warning = "warning";
inline constexpr std::string_view note = "note";
}  // namespace severity

struct Diagnostic {
  std::string_view severity = severity::error;
  std::string_view code;
  std::vector<std::string> args;
  Span span;
  /// The statement's proper form, such as `TEST O A,B,[C]`.
  std::string form;
  std::vector<Edit> fix;
  std::optional<double> clock;
  std::optional<double> transaction;
};

/// Appends an error.
Diagnostic& addDiagnostic(std::vector<Diagnostic>& messages, std::string_view code, const Span& span,
                          std::initializer_list<std::string_view> args);

/// Null if there are only warnings and notes.
const Diagnostic* firstError(const std::vector<Diagnostic>& messages);
inline bool hasErrors(const std::vector<Diagnostic>& messages) { return firstError(messages) != nullptr; }

}  // namespace gpss
