// Walks over JavaScript values. The cursors keep every handle, so the code for each C++ type is only a list of calls.
#pragma once

#include <emscripten/val.h>

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gpss::js {

using emscripten::val;

/// Words, each followed by a blank, as JavaScript strings with a small first letter. They are made on first use.
class Names {
 public:
  constexpr explicit Names(const char* words) : words_(words) {}

  std::span<const val> strings();

 private:
  const char* words_;
  std::vector<val> strings_;
};

/// An object or array that a cursor is inside.
struct Level {
  val container;
  /// Null in an array.
  const val* keys = nullptr;
  int next = 0;
};

/// Builds a value. Each thing added becomes the next field or element of what was opened last.
class Writer {
 public:
  /// As a field, undefined is left out.
  void add(const val& value);
  void addUndefined();
  void addNull();
  void addBoolean(bool value);
  void addNumber(double value);
  void addNumbers(std::span<const double> values);
  void addText(std::string_view value);
  void addName(Names& names, int index);

  void openObject(Names& keys);
  void openArray();
  void close();
  /// Closes an array of pairs, and makes an object of them.
  void closeEntries();

  val result;

 private:
  std::vector<Level> levels_;
};

/// Takes a value apart.
class Reader {
 public:
  explicit Reader(const val& value) : current(value) {}

  /// Moves to the next field or element of what was opened last.
  void advance();

  [[nodiscard]] bool isAbsent() const;
  [[nodiscard]] double number() const;
  void copyNumbers(std::vector<double>& values) const;
  void copyText(std::string& text) const;
  /// Throws a TypeError if it is none of them.
  [[nodiscard]] int indexIn(Names& names) const;

  void openObject(Names& keys);
  /// Returns its length.
  int openArray();
  /// Opens an object as an array of pairs.
  int openEntries();
  void close();

  val current;

 private:
  std::vector<Level> levels_;
};

}  // namespace gpss::js
