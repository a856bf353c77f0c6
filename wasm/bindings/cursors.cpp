#include "cursors.hpp"

#include <utility>

namespace gpss::js {

std::span<const val> Names::strings() {
  for (std::string word; *words_ != 0; ++words_) {
    if (*words_ == ' ') {
      word[0] |= 'a' - 'A';
      strings_.emplace_back(std::exchange(word, {}));
    } else {
      word += *words_;
    }
  }
  return strings_;
}

void Writer::add(const val& value) {
  if (levels_.empty()) {
    result = value;
    return;
  }
  auto& [container, keys, next] = levels_.back();
  if (keys == nullptr) {
    container.set(next, value);
  } else if (!value.isUndefined()) {
    container.set(keys[next], value);
  }
  ++next;
}

void Writer::addUndefined() { add(val::undefined()); }

void Writer::addNull() { add(val::null()); }

void Writer::addBoolean(bool value) { add(val(value)); }

void Writer::addNumber(double value) { add(val(value)); }

void Writer::addNumbers(std::span<const double> values) {
  add(val::global("Array").call<val>("from", emscripten::typed_memory_view(values.size(), values.data())));
}

void Writer::addText(std::string_view value) { add(val(std::string(value))); }

void Writer::addName(Names& names, int index) { add(names.strings()[index]); }

void Writer::openObject(Names& keys) { levels_.push_back({val::object(), keys.strings().data()}); }

void Writer::openArray() { levels_.push_back({val::array()}); }

void Writer::close() {
  const val finished = std::move(levels_.back().container);
  levels_.pop_back();
  add(finished);
}

// Unlike assignment, this has no trouble with a file named `__proto__`.
void Writer::closeEntries() {
  val& container = levels_.back().container;
  container = val::global("Object").call<val>("fromEntries", container);
  close();
}

void Reader::advance() {
  auto& [container, keys, next] = levels_.back();
  current = keys == nullptr ? container[next] : container[keys[next]];
  ++next;
}

bool Reader::isAbsent() const { return current.isUndefined() || current.isNull(); }

double Reader::number() const { return current.as<double>(); }

void Reader::copyNumbers(std::vector<double>& values) const {
  values.resize(current["length"].as<int>());
  val(emscripten::typed_memory_view(values.size(), values.data())).call<void>("set", current);
}

void Reader::copyText(std::string& text) const { text = current.as<std::string>(); }

int Reader::indexIn(Names& names) const {
  for (int index = 0; const val& name : names.strings()) {
    if (name.strictlyEquals(current)) return index;
    ++index;
  }
  val::global("TypeError")(val("Unknown name: " + current.as<std::string>())).throw_();
}

void Reader::openObject(Names& keys) { levels_.push_back({current, keys.strings().data()}); }

int Reader::openArray() {
  levels_.push_back({current});
  return current["length"].as<int>();
}

int Reader::openEntries() {
  current = val::global("Object").call<val>("entries", current);
  return openArray();
}

void Reader::close() { levels_.pop_back(); }

}  // namespace gpss::js
