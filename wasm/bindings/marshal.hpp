// Converts between C++ values and plain JavaScript ones, so that a binding is one line:
//
//   EMSCRIPTEN_BINDINGS(example) { gpss::expose<&gpss::analyse>("analyse"); }
//
//   aggregate            an object with the same field names; a missing field keeps its default
//   enum                 its enumerator's name with a small first letter: Kind::UserChain is 'userChain'
//   optional             the value, or undefined (as a field: left out)
//   variant              the alternative that it holds; monostate is null. Only as a result.
//   map with text keys   an object
//   any other range      an array
//   string, string_view  a string
//   integer, double      a number
#pragma once

#include <emscripten/bind.h>

#include <boost/pfr/core.hpp>
#include <functional>
#include <limits>
#include <optional>
#include <ranges>
#include <tuple>
#include <variant>

#include "cursors.hpp"
#include "reflection.hpp"

namespace gpss {

using emscripten::val;

namespace js {

template <class T, template <class...> class Template>
constexpr bool is = false;
template <template <class...> class Template, class... Arguments>
constexpr bool is<Template<Arguments...>, Template> = true;

template <class T>
concept Map = requires { typename T::mapped_type; };

template <class T>
constinit inline Names names(reflection::words<T>.data());

template <class T>
void write(Writer& out, const T& value) {
  if constexpr (std::is_same_v<T, val>) {
    out.add(value);
  } else if constexpr (std::is_same_v<T, bool>) {
    out.addBoolean(value);
  } else if constexpr (std::is_arithmetic_v<T>) {
    out.addNumber(static_cast<double>(value));
  } else if constexpr (std::is_enum_v<T>) {
    out.addName(names<T>, static_cast<int>(value));
  } else if constexpr (std::is_convertible_v<T, std::string_view>) {
    out.addText(value);
  } else if constexpr (std::is_same_v<T, std::monostate>) {
    out.addNull();
  } else if constexpr (is<T, std::optional>) {
    value ? write(out, *value) : out.addUndefined();
  } else if constexpr (is<T, std::variant>) {
    std::visit([&](const auto& held) { write(out, held); }, value);
  } else if constexpr (is<T, std::pair>) {
    out.openArray();
    write(out, value.first);
    write(out, value.second);
    out.close();
  } else if constexpr (std::is_same_v<T, std::vector<double>>) {
    out.addNumbers(value);
  } else if constexpr (std::ranges::range<T>) {
    out.openArray();
    for (const auto& item : value) write(out, item);
    Map<T> ? out.closeEntries() : out.close();
  } else {
    out.openObject(names<T>);
    [&]<std::size_t... index>(std::index_sequence<index...>) {
      (write(out, boost::pfr::get<index>(value)), ...);
    }(std::make_index_sequence<boost::pfr::tuple_size_v<T>>());
    out.close();
  }
}

template <class T>
void readNext(Reader& in, T& result);

/// Undefined and null leave `result` as it is. An integer that is out of range becomes the nearest that fits.
template <class T>
void read(Reader& in, T& result) {
  if (in.isAbsent()) return;
  if constexpr (std::is_same_v<T, val>) {
    result = in.current;
  } else if constexpr (std::is_same_v<T, bool>) {
    result = in.current.isTrue();
  } else if constexpr (std::is_floating_point_v<T>) {
    result = in.number();
  } else if constexpr (std::is_integral_v<T>) {
    using Range = std::numeric_limits<T>;
    const double number = in.number();
    result = number >= static_cast<double>(Range::max())  ? Range::max()
             : number > static_cast<double>(Range::min()) ? static_cast<T>(number)
                                                          : Range::min();
  } else if constexpr (std::is_enum_v<T>) {
    result = static_cast<T>(in.indexIn(names<T>));
  } else if constexpr (std::is_same_v<T, std::string>) {
    in.copyText(result);
  } else if constexpr (is<T, std::optional>) {
    read(in, result.emplace());
  } else if constexpr (Map<T>) {
    for (int left = in.openEntries(); left > 0; --left) {
      in.advance();
      in.openArray();
      std::string key;
      readNext(in, key);
      readNext(in, result[key]);
      in.close();
    }
    in.close();
  } else if constexpr (std::is_same_v<T, std::vector<double>>) {
    in.copyNumbers(result);
  } else if constexpr (is<T, std::vector>) {
    result = T(in.openArray());
    for (auto& item : result) readNext(in, item);
    in.close();
  } else {
    in.openObject(names<T>);
    [&]<std::size_t... index>(std::index_sequence<index...>) {
      (readNext(in, boost::pfr::get<index>(result)), ...);
    }(std::make_index_sequence<boost::pfr::tuple_size_v<T>>());
    in.close();
  }
}

template <class T>
void readNext(Reader& in, T& result) {
  in.advance();
  read(in, result);
}

}  // namespace js

template <class T>
val toJs(const T& value) {
  js::Writer out;
  js::write(out, value);
  return out.result;
}

/// What owns an argument during a call: a string for a string_view.
template <class T>
using Owned = std::conditional_t<std::is_same_v<std::decay_t<T>, std::string_view>, std::string, std::decay_t<T>>;

template <class T>
Owned<T> fromJs(const val& value) {
  Owned<T> result{};
  js::Reader in(value);
  js::read(in, result);
  return result;
}

/// The object that the exposed member functions of its class work on. Each WebAssembly instance has its own.
template <class T>
inline T* exposed = nullptr;

template <auto function, class Signature>
struct Binding;

template <auto function, class Result, class... Parameters>
struct Binding<function, std::function<Result(Parameters...)>> {
  static val call(std::conditional_t<true, val, Parameters>... arguments) {
    if constexpr (std::is_void_v<Result>) {
      function(fromJs<Parameters>(arguments)...);
      return val::undefined();
    } else {
      return toJs(function(fromJs<Parameters>(arguments)...));
    }
  }
};

template <auto method, class Class, class Result, class... Parameters>
Result callExposed(Parameters... arguments) {
  return (exposed<Class>->*method)(std::forward<Parameters>(arguments)...);
}

template <auto method, class Class, class Result, class... Parameters>
consteval auto asFunction(Result (Class::*)(Parameters...)) {
  return &callExposed<method, Class, Result, Parameters...>;
}

template <auto method, class Class, class Result, class... Parameters>
consteval auto asFunction(Result (Class::*)(Parameters...) const) {
  return &callExposed<method, Class, Result, Parameters...>;
}

/// Makes a function, a lambda without captures, or a member function of `exposed<Class>` callable by name.
template <auto function>
void expose(const char* name) {
  if constexpr (std::is_member_function_pointer_v<decltype(function)>) {
    expose<asFunction<function>(function)>(name);
  } else {
    emscripten::function(name, &Binding<function, decltype(std::function(function))>::call);
  }
}

}  // namespace gpss
