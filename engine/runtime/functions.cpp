// FUNCTION entities.
#include <algorithm>

#include "runtime/evaluate.hpp"

namespace gpss {
namespace {

constexpr std::uint32_t million = 1000000;

double stepFrom(double from, double to) { return (to - from) / million; }

Node& nextPoint(const Function& function, std::size_t point) {
  return *function.y[std::min(point + 1, function.y.size() - 1)];
}

/// GPSS World does not look a random number up in the table: it samples the points by Walker's alias method.
[[gnu::always_inline]] inline Value sampleByAlias(Runtime& rt, Function& function, Stream& stream) {
  const auto height = static_cast<std::int32_t>(stream.below(million));
  std::uint32_t point = stream.below(function.columnRange);
  const Function::Column& column = function.columns[point];
  // A mask, because a branch here would often be wrong.
  point ^= (point ^ column.alias) & -static_cast<std::uint32_t>(height >= column.threshold);
  if (function.form != 'C') return evaluate(rt, *function.y[point]);

  const double from = number(rt, *function.y[point]);
  double step = function.columns[point].step;
  if (std::isnan(step)) [[unlikely]]
    step = stepFrom(from, number(rt, nextPoint(function, point)));
  return finite(from + static_cast<std::int32_t>(stream.below(million)) * step);
}

[[gnu::noinline]] Value lookUpPoint(Runtime& rt, Function& function, double argument) {
  const std::vector<double>& x = function.x;
  if (function.form == 'L' || function.form == 'M') {
    const auto size = static_cast<double>(x.size());
    if (argument < 1 || argument >= size + 1) fail("function-index"_code, {function, argument, size});
    return evaluate(rt, *function.y[static_cast<std::int32_t>(argument) - 1]);
  }
  const std::size_t point = std::lower_bound(x.begin(), x.end() - 1, argument) - x.begin();
  if (function.form != 'C' || point == 0 || argument >= x[point]) return evaluate(rt, *function.y[point]);
  const double from = number(rt, *function.y[point - 1]);
  const double to = number(rt, *function.y[point]);
  return finite(from + (to - from) * (argument - x[point - 1]) / (x[point] - x[point - 1]));
}

}  // namespace

void buildAliasTable(Function& function) {
  const std::vector<double>& x = function.x;
  const std::size_t size = x.size();
  std::list<std::uint32_t> small, large;
  function.columns.clear();
  function.columnRange = static_cast<std::uint32_t>(size);
  for (std::uint32_t point = 0; point < size; ++point) {
    const double weight = function.form == 'C' ? (point + 1 < size ? x[point + 1] : 1) - x[point]
                                               : x[point] - (point > 0 ? x[point - 1] : 0);
    function.columns.push_back({weight * static_cast<double>(size) * million, point});
    const auto constantOf = [](const Node& y) { return y.kind == Node::Kind::Cell ? y.constant : Value(); };
    function.columns.back().step =
        stepFrom(constantOf(*function.y[point]).number(), constantOf(nextPoint(function, point)).number());
    (function.columns.back().threshold < million ? small : large).push_back(point);
  }
  while (!small.empty() && !large.empty()) {
    Function::Column& topped = function.columns[small.front()];
    small.pop_front();
    topped.alias = large.front();
    double& giver = function.columns[large.front()].threshold;
    giver -= million - topped.threshold;
    if (giver >= million) continue;
    small.push_front(large.front());
    large.pop_front();
  }
}

Value functionValue(Runtime& rt, Function& function) {
  if (function.columns.empty()) return lookUpPoint(rt, function, number(rt, *function.argument));
  Stream& stream = streamToDraw(rt, entity<Entity>(rt, function.argument->subject));
  if (stream.generator() == Stream::Generator::World) return sampleByAlias(rt, function, stream);
  return lookUpPoint(rt, function, stream.uniform());
}

}  // namespace gpss
