// Driving a run: commands and blocks take turns until the budget is spent.
#include "results/report.hpp"
#include "results/snapshot.hpp"
#include "runtime/commands/commands.hpp"
#include "runtime/library/library.hpp"
#include "runtime/runaways.hpp"
#include "runtime/scheduler.hpp"
#include "session/state.hpp"

namespace gpss {
namespace {

/// Rows of each chain, and cells of each matrix: in the text of a report, and in the data that goes with it.
constexpr std::size_t reportRows = 100'000, dataRows = 1000;

/// The command that the top frame is busy with.
const Span* waitingCommand(const Runtime& rt) {
  for (auto frame = rt.interpreter.frames.rbegin(); frame != rt.interpreter.frames.rend(); ++frame) {
    const Span* span = frame->next != frame->procedure->code.data() ? frame->next[-1].span : nullptr;
    if (span != nullptr && span->file != "command") return span;
  }
  return nullptr;
}

void cutRows(Results& results) {
  const auto cut = [](auto& rows) { rows.resize(std::min(rows.size(), dataRows)); };
  cut(results.currentEvents);
  cut(results.futureEvents);
  for (MatrixRow& matrix : results.matrices) cut(matrix.cells);
}

}  // namespace

void Simulation::State::flushLog() {
  for (LogEntry& entry : rt.log) {
    Output& item = output.emplace_back(Output{.kind = entry.message ? "message" : "text", .message = entry.message});
    if (!entry.message) item.text = std::move(entry.text);
  }
  rt.log.clear();
}

void Simulation::State::addReport() {
  if (quiet) return;
  flushLog();
  Results results = takeSnapshot(rt, reportRows);
  std::string text = formatReport(results);
  cutRows(results);
  rt.countOutput(static_cast<double>(text.size()));
  output.push_back({.kind = "report", .text = std::move(text), .results = std::move(results)});
}

void Simulation::State::failWith(Fault fault) {
  Diagnostic diagnostic = rt.explain(std::move(fault));
  const Span* place = std::exchange(rt.interpreter.failedAt, nullptr);
  if (place == nullptr) place = rt.block != nullptr && rt.block->source ? &rt.block->source->span : waitingCommand(rt);
  if (diagnostic.span.line == 0 && place != nullptr) diagnostic.span = *place;
  diagnostic.clock = rt.clock;
  if (rt.block != nullptr && rt.active != &rt.nobody) diagnostic.transaction = rt.active->number;
  broken |= rt.block != nullptr || (!rt.interpreter.frames.empty() && rt.interpreter.frames.back().run);
  if (rt.block != nullptr && rt.block->number != 0 && rt.active->place == Place::Moving) rt.active->next = rt.block;
  rt.block = nullptr;
  rt.terms.listening = false;

  // A mistake in a typed command costs only that command.
  std::vector<Frame>& frames = rt.interpreter.frames;
  const auto typed = std::find_if(frames.rbegin(), frames.rend(), [](const Frame& frame) { return frame.typed; });
  if (!broken && typed != frames.rend()) {
    dropFrames(rt, typed - frames.rbegin() + 1);
  } else {
    dropFrames(rt, frames.size());
  }
  error = std::move(diagnostic);
  state = "failed";
}

bool Simulation::State::continueRun(std::int64_t lastStep) {
  const Run run = *rt.interpreter.frames.back().run;
  const auto isOver = [&] {
    return (run.countsDown && rt.remaining <= 0) || rt.steps() >= run.lastStep.value_or(INT64_MAX);
  };
  if (!isOver()) {
    if (broken && rt.primed) fail("run-is-broken"_code);
    broken = false;
    if (rt.steps() == lastStep) return false;
    runBlocks(rt, std::min(lastStep, run.lastStep.value_or(lastStep)));
    if (rt.halted == Halt::Breakpoint) state = "paused";
    // The budget names a moment just after a block entry, so what follows waits for the next call.
    if (rt.halted != Halt::Stopped) return rt.halted != Halt::Breakpoint && rt.steps() < lastStep;
    rt.tell(severity::note, "stopped"_code, {rt.active->number, static_cast<double>(rt.active->next->number)},
            rt.active->next->source != nullptr ? rt.active->next->source->span : Span());
  } else if (run.reports) {
    addReport();
    if (!quiet) reviewRun(rt);
  }
  rt.interpreter.frames.back().run.reset();
  return true;
}

void Simulation::State::drive(std::int64_t lastStep) {
  for (;;) {
    switch (resume(rt)) {
      case Yield::Run:
        if (!continueRun(lastStep)) return;
        break;
      case Yield::Report:
        addReport();
        break;
      case Yield::Pause:
        state = "paused";
        return;
      default:
        state = "idle";
        return;
    }
  }
}

Status Simulation::advance(double steps) {
  State& self = *state_;
  if (self.state == "failed") return status();
  self.state = "running";
  try {
    self.drive(self.rt.steps() + static_cast<std::int64_t>(steps > 0 ? std::min(steps, 0x1p60) : 0));
  } catch (Fault& fault) {
    self.failWith(std::move(fault));
  } catch (const std::bad_alloc&) {
    self.failWith(faultOf("limit-memory"_code, {self.rt.limits.memory}));
  } catch (const ExitRequest&) {
    self.broken = std::exchange(self.rt.block, nullptr) != nullptr;
    dropFrames(self.rt, self.rt.interpreter.frames.size());
    self.state = "idle";
  }
  return status();
}

Status Simulation::status() const {
  const Runtime& rt = state_->rt;
  const Transaction& mover = *rt.active;
  return {.state = state_->state,
          .clock = rt.clock,
          .steps = static_cast<double>(rt.steps()),
          .startCount = rt.startCount,
          .remaining = rt.remaining,
          .liveTransactions = static_cast<double>(rt.pool.live()),
          .transaction = mover.number,
          .block = mover.current != nullptr ? mover.current->number : 0,
          .error = state_->error};
}

std::vector<Diagnostic> Simulation::command(const std::string& text) {
  State& self = *state_;
  if (!self.translated) return self.diagnostics;
  const ast::Model& commands = self.parseAndKeep(text);
  if (hasErrors(commands.diagnostics)) return commands.diagnostics;
  self.error.reset();
  self.state = "running";
  try {
    pushCommands(self.rt, commands).typed = true;
  } catch (Fault& fault) {
    self.failWith(std::move(fault));
  }
  return commands.diagnostics;
}

std::vector<Diagnostic> Simulation::diagnostics() const { return state_->diagnostics; }

std::vector<Output> Simulation::takeOutput() {
  state_->flushLog();
  return std::exchange(state_->output, {});
}

std::map<std::string, std::string> Simulation::writtenFiles() const { return state_->rt.files.written(); }

Results Simulation::results(std::optional<int> rowLimit) {
  return takeSnapshot(state_->rt, rowLimit ? std::max(*rowLimit, 0) : reportRows);
}

std::string Simulation::report() { return formatReport(results()); }

TimeSeries Simulation::timeSeries() { return takeTimeSeries(state_->rt); }

}  // namespace gpss
