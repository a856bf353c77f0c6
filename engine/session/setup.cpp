// From a source and options to a run that is ready to start.
#include "analysis/checks.hpp"
#include "compile/compile.hpp"
#include "runtime/commands/commands.hpp"
#include "runtime/references.hpp"
#include "session/state.hpp"
#include "syntax/text.hpp"

namespace gpss {
namespace {

void applyLimits(Limits& limits, const LimitOptions& given) {
  limits.transactions = given.transactions.value_or(limits.transactions);
  limits.stall = given.stall.value_or(limits.stall);
  limits.depth = given.depth.value_or(limits.depth);
  limits.cells = given.cells.value_or(limits.cells);
  limits.entities = given.entities.value_or(limits.entities);
  limits.string = given.string.value_or(limits.string);
  limits.output = given.output.value_or(limits.output);
  limits.memory = given.memory.value_or(limits.memory);
}

const ast::Command* lastStart(const Program& program) {
  const ast::Command* last = nullptr;
  for (const Command& command : program.commands) {
    if (command.source->kind == CommandKind::Start) last = command.source;
  }
  return last;
}

void applyOverrides(Runtime& rt, const std::map<std::string, double>& values, std::vector<Diagnostic>& errors) {
  for (const auto& [given, value] : values) {
    const std::string name = syntax::capitals(given);
    const bool isConstant = std::ranges::any_of(rt.program.commands, [&](const Command& command) {
      const CommandKind kind = command.source->kind;
      return (kind == CommandKind::Equ || kind == CommandKind::Storage) && command.source->label.text == name;
    });
    if (!isConstant || !std::isfinite(value)) addDiagnostic(errors, "set-unknown"_code, {}, {given});
    rt.overrides[name] = value;
  }
}

void chooseGenerator(Runtime& rt, const ast::Model& model, const RunOptions& options) {
  if (model.modernGenerator) rt.substreams.emplace();
  if (options.replication) {
    rt.substreams = {std::bit_cast<std::uint64_t>(options.replication->seed),
                     std::bit_cast<std::uint64_t>(options.replication->index + 1)};
    rt.ignoresSeeds = true;
  }
  rt.common = &static_cast<RandomStream&>(entityNumbered(rt, 1, Role::RandomStream)).stream;
}

}  // namespace

const ast::Model& Simulation::State::parseAndKeep(const std::string& text) {
  return laterText.emplace_back(
      parseCommands(text, translation->model.dialect, translation->source, translation->reader));
}

std::shared_ptr<const Translation> translate(Source source, FileReader reader) {
  auto translation = std::make_shared<Translation>();
  translation->model = parse(source, reader);
  check(translation->model);
  translation->source = std::move(source);
  translation->reader = std::move(reader);
  return translation;
}

Simulation::Simulation(std::shared_ptr<const Translation> translation, const RunOptions& options)
    : state_(std::make_unique<State>()) {
  State& self = *state_;
  Runtime& rt = self.rt;
  const Translation& input = *translation;
  self.translation = std::move(translation);
  self.diagnostics = input.model.diagnostics;
  self.quiet = options.quiet.value_or(false);

  // A model with errors runs as an empty one, so that every question about it still has an answer.
  const bool isValid = !hasErrors(self.diagnostics);
  const ast::Model& model =
      isValid ? input.model : self.laterText.emplace_back(ast::Model{.dialect = input.model.dialect});
  const Procedure& script = compileModel(rt.program, model);
  rt.scans = rt.program.profile->scansCurrentChain;
  rt.indexesTransactions = rt.program.findsTransactions;
  rt.warmup = options.warmup;
  rt.sampler.followsEntities = options.series.value_or(false);
  rt.files.find = [&input](const std::string& name) { return findFile(input.source, input.reader, name); };
  rt.parseCommands = [&self](const std::string& text) -> const ast::Model& {
    const ast::Model& commands = self.parseAndKeep(text);
    const Diagnostic* error = firstError(commands.diagnostics);
    if (error == nullptr) return commands;
    throw Fault{{.code = error->code, .args = error->args, .form = error->form}, {}};
  };
  chooseGenerator(rt, model, options);
  numberProcedures(rt, model);
  if (rt.program.readsResidents) rt.trackResidents();

  if (options.start) {
    if (lastStart(rt.program) == nullptr) pushCommands(rt, rt.parseCommands("START 1"));
    rt.startOverride = {lastStart(rt.program), std::trunc(*options.start)};
    if (!(*options.start >= 1))
      addDiagnostic(self.diagnostics, "must-be-positive"_code, {}, {formatNumber(*options.start)});
  }
  pushFrame(rt, script);
  if (options.limits) applyLimits(rt.limits, *options.limits);

  if (isValid && options.set) applyOverrides(rt, *options.set, self.diagnostics);
  self.translated = !hasErrors(self.diagnostics);
  if (!self.translated) {
    self.error = *firstError(self.diagnostics);
    self.state = "failed";
    return;
  }
  // A plot that no longer fits the model is reported, but does not keep it from running.
  for (const std::string& text : options.plots.value_or(std::vector<std::string>())) {
    std::vector<Diagnostic> errors;
    if (Node* node = self.expression(text, errors)) rt.sampler.plot(*node, text);
    for (Diagnostic& error : errors) {
      error.severity = severity::warning;
      error.span.file = "plot";
      self.diagnostics.push_back(std::move(error));
    }
  }
}

Simulation::~Simulation() = default;

}  // namespace gpss
