#include "study/plan.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "statistics/format.hpp"
#include "study/responses.hpp"
#include "syntax/text.hpp"

namespace gpss::study {
namespace {

constexpr double mostScenarios = 1000;
constexpr double mostRuns = 1e6;
constexpr std::size_t mostFactors = 6;
constexpr std::size_t mostResponses = 32;

bool isCount(double value) { return value >= 1 && value == std::floor(value); }

bool starts(const std::vector<ast::Statement>& script) {
  return std::ranges::any_of(script, [](const ast::Statement& statement) {
    const CommandKind kind = statement.command.kind;
    return kind == CommandKind::Start || kind == CommandKind::Conduct || starts(statement.body) ||
           starts(statement.otherwise);
  });
}

void refuse(Plan& plan, std::string_view code, std::string_view first = {}, double second = 0) {
  addDiagnostic(plan.errors, code, {}, {first, significant(second, 15)});
}

void checkFactor(Plan& plan, const Constants& constants, const Factor& factor) {
  const bool storage = constants.find(factor.name, true) != nullptr;
  if (!storage && !constants.find(factor.name, false)) return refuse(plan, "study-unknown-constant"_code, factor.name);
  if (factor.levels.empty()) return refuse(plan, "study-no-levels"_code, factor.name);
  for (const double level : factor.levels) {
    if (storage && !isCount(level)) return refuse(plan, "study-bad-capacity"_code, factor.name, level);
    if (std::ranges::count(factor.levels, level) != 1) {
      return refuse(plan, "study-repeated-level"_code, factor.name, level);
    }
  }
}

void planScenarios(Plan& plan, const Constants& constants, const Settings& settings) {
  double count = 1;
  for (const Factor& factor : settings.factors) count *= static_cast<double>(factor.levels.size());
  if (count > mostScenarios || settings.factors.size() > mostFactors) {
    return refuse(plan, "study-too-many-scenarios"_code, significant(mostFactors, 9), mostScenarios);
  }
  if (count * settings.replications > mostRuns) {
    return refuse(plan, "study-too-many-runs"_code, significant(count * settings.replications, 15), mostRuns);
  }
  for (const auto& [name, value] : settings.set) checkFactor(plan, constants, {name, {value}});
  plan.scenarios = {{}};
  for (const Factor& factor : settings.factors) {
    if (std::ranges::find(settings.factors, factor.name, &Factor::name)->levels.data() != factor.levels.data()) {
      refuse(plan, "study-repeated"_code, factor.name);
    }
    checkFactor(plan, constants, factor);
    for (const std::vector<double>& levels : std::exchange(plan.scenarios, {})) {
      for (const double level : factor.levels) plan.scenarios.emplace_back(levels).push_back(level);
    }
  }
}

}  // namespace

Plan planOf(const ast::Model& model, Settings& settings) {
  for (Factor& factor : settings.factors) factor.name = syntax::capitals(factor.name);
  for (const auto& [name, value] : std::exchange(settings.set, {})) settings.set[syntax::capitals(name)] = value;
  Plan plan;
  for (const Diagnostic& diagnostic : model.diagnostics) {
    if (diagnostic.severity == severity::error) plan.errors.push_back(diagnostic);
  }
  if (!plan.errors.empty()) return plan;

  if (!starts(model.script) && !settings.start) refuse(plan, "study-no-start"_code);
  if (!isCount(settings.replications)) refuse(plan, "study-bad-replications"_code);
  if (!(settings.confidence >= 0.5 && settings.confidence < 1)) refuse(plan, "study-bad-confidence"_code);
  if (const double precision = settings.precision.value_or(0.5); !(precision > 0 && precision < 1)) {
    refuse(plan, "study-bad-precision"_code);
  }
  if (settings.responses.size() > mostResponses) refuse(plan, "study-too-many-responses"_code, {}, mostResponses);
  for (const std::string& expression : settings.responses.empty() ? usualResponses(model) : settings.responses) {
    if (std::ranges::count(plan.responses, expression, &Response::expression) > 0) {
      refuse(plan, "study-repeated"_code, expression);
    }
    plan.responses.push_back(responseOf(model, expression, plan.errors));
  }
  planScenarios(plan, Constants(model, {}), settings);
  return plan;
}

Overrides overridesOf(const Settings& settings, const std::vector<double>& levels) {
  Overrides overrides = settings.set;
  for (std::size_t i = 0; i < levels.size(); ++i) overrides[settings.factors[i].name] = levels[i];
  return overrides;
}

}  // namespace gpss::study
