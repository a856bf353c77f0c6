// The names of an aggregate's fields and of an enum's values, found while compiling.
#pragma once

#include <algorithm>
#include <array>
#include <boost/pfr/core_name.hpp>
#include <string_view>
#include <type_traits>

namespace gpss::reflection {

/// Clang ends the signature with "[value = gpss::Kind::Queue]", or with a cast where no enumerator has the value.
template <auto value>
consteval std::string_view enumeratorName() {
  const std::string_view signature = __PRETTY_FUNCTION__;
  const std::string_view last = signature.substr(signature.find_last_of(": ") + 1);
  return last.contains(')') ? "" : last.substr(0, last.size() - 1);
}

/// Of an enum class whose values count up from 0.
template <class Enum, int... values>
consteval auto enumeratorNames() {
  constexpr int next = sizeof...(values);
  if constexpr (enumeratorName<static_cast<Enum>(next)>().empty()) {
    return std::array{enumeratorName<static_cast<Enum>(values)>()...};
  } else {
    return enumeratorNames<Enum, values..., next>();
  }
}

template <class T>
consteval auto namesIn() {
  if constexpr (std::is_enum_v<T>) {
    return enumeratorNames<T>();
  } else {
    return boost::pfr::names_as_array<T>();
  }
}

template <class T>
consteval std::size_t lettersIn() {
  std::size_t count = 0;
  for (const std::string_view name : namesIn<T>()) count += name.size();
  return count;
}

/// The names as one C string, each with a blank after it. A pointer to each would cost as much as its letters.
template <class T>
constexpr auto words = [] {
  std::array<char, lettersIn<T>() + namesIn<T>().size() + 1> text{};
  for (char* end = text.data(); const std::string_view name : namesIn<T>()) {
    end = std::ranges::copy(name, end).out;
    *end++ = ' ';
  }
  return text;
}();

}  // namespace gpss::reflection
