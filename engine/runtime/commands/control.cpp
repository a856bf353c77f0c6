#include "compile/compile.hpp"
#include "runtime/commands/commands.hpp"
#include "runtime/evaluate.hpp"

namespace gpss {
namespace {

double positiveCount(Runtime& rt, const Operand& operand) {
  const double value = numberOr(rt, operand, 0);
  if (value < 1) fail("must-be-positive"_code, {value});
  return std::trunc(value);
}

/// A typed START or CLEAR replaces the run that was under way, and whatever was to follow it.
void abandonEarlierWork(Runtime& rt) {
  const std::vector<Frame>& frames = rt.interpreter.frames;
  const auto typed = std::find_if(frames.rbegin(), frames.rend(), [](const Frame& frame) { return frame.typed; });
  if (typed != frames.rend()) abandonFrames(rt, typed - frames.rbegin() + 1);
}

Yield startRun(Runtime& rt, Run run) {
  rt.interpreter.frames.back().run = run;
  return Yield::Run;
}

Yield start(Runtime& rt, Command& command) {
  const bool isOverridden = rt.startOverride && command.source == rt.startOverride->first;
  rt.startCount = rt.remaining = isOverridden ? rt.startOverride->second : positiveCount(rt, command.operands[0]);
  abandonEarlierWork(rt);
  rt.reportsAtEnd = isOverridden || command.operands[1].keyword != Keyword::Np;
  return startRun(rt, {.reports = rt.reportsAtEnd});
}

Yield carryOn(Runtime& rt) {
  std::vector<Frame>& frames = rt.interpreter.frames;
  if (std::ranges::any_of(frames, [](const Frame& frame) { return frame.run.has_value(); })) {
    frames.back().typed = false;
    return Yield::None;
  }
  return rt.remaining > 0 ? startRun(rt, {.reports = rt.reportsAtEnd}) : Yield::None;
}

void stop(Runtime& rt, Command& command) {
  std::vector<Watch::Stop>& stops = rt.watch.stops;
  Operand& block = command.operands[1];
  if (command.operands[2].keyword == Keyword::Off) {
    stops.clear();
  } else {
    stops.emplace_back(countOr(rt, command.operands[0], 0), block ? entity<Block>(rt, block).number : 0);
  }
  rt.updateWatch();
}

void forgetJumps(Runtime& rt) {
  rt.computedJumps.clear();
  for (Block& block : rt.blocks()) {
    for (Operand* operand : block.operands()) operand->jumps = 0;
  }
}

void clear(Runtime& rt, bool values) {
  abandonEarlierWork(rt);
  rt.currentEvents.clear();
  rt.futureEvents.clear();
  rt.families = {};
  rt.byNumber.clear();
  rt.passedOver.clear();
  rt.everyPass.retry.clear();
  rt.spareCrowds.clear();
  for (Crowd& crowd : rt.crowds) {
    crowd.followers.clear();
    crowd.passedOver = false;
    rt.spareCrowds.push_back(&crowd);
  }
  rt.pool.forEachLive([&](Transaction& x) {
    x.extras.reset();
    x.facilitiesHeld = 0;
    rt.pool.give(x);
  });
  rt.pool.restartNumbers();
  for (const EntityTable& table : rt.tables) {
    for (const auto& entity : table.all()) {
      entity->retry.clear();
      entity->clear(values);
    }
  }
  for (Block& block : rt.blocks()) {
    block.retry.clear();
    block.entries = block.residents = 0;
    block.made = 0;
  }
  forgetJumps(rt);
  rt.sampler.clear();
  rt.active = &rt.nobody;
  rt.clock = rt.resetTime = rt.remaining = 0;
  rt.primed = false;
  rt.stall = {};
}

void reseed(Runtime& rt, Command& command) {
  for (std::size_t index = 0; index < command.operands.size(); ++index) {
    if (!command.operands[index]) continue;
    const double value = number(rt, command.operands[index]);
    if (value < 1 && !rt.program.profile->lehmerSampling) fail("must-be-positive"_code, {value});
    Entity& stream = entityNumbered(rt, static_cast<double>(index + 1), Role::RandomStream);
    if (!rt.ignoresSeeds) seed(rt, static_cast<RandomStream&>(stream), value);
  }
}

/// CONDUCT with a call is compiled as that call. This one gives only a name, or nothing.
void conduct(Runtime& rt, const Command& command) {
  const Name* wanted = command.operands[0] ? command.operands[0].node->name : nullptr;
  std::vector<const Procedure*> found;
  for (const auto& [text, name] : rt.program.names) {
    const Procedure* procedure = name.procedure;
    if (procedure && (wanted ? &name == wanted : procedure->source->experiment)) found.push_back(procedure);
  }
  if (found.size() != 1 || found[0]->parameterCount != 0) fail("conduct-which"_code);
  pushFrame(rt, *found[0]);
}

}  // namespace

void resetStatistics(Runtime& rt) {
  rt.sampler.fold(rt.clock);
  for (const EntityTable& table : rt.tables) {
    for (const auto& entity : table.all()) entity->reset(rt.clock);
  }
  recountResidents(rt);
  for (Block& block : rt.blocks()) {
    block.entries = block.residents;
    if (block.kind == BlockKind::Split) block.made = 0;
  }
  forgetJumps(rt);
  rt.resetTime = rt.clock;
}

void numberProcedures(Runtime& rt, const ast::Model& model) {
  for (const ast::Procedure& procedure : model.procedures) ensureValue(rt, rt.program.name(procedure.name.text));
}

Frame& pushCommands(Runtime& rt, const ast::Model& commands) {
  const Procedure& script = compileCommands(rt.program, commands);
  numberProcedures(rt, commands);
  return pushFrame(rt, script);
}

Yield performCommand(Runtime& rt, Command& command) {
  if (performDefinition(rt, command)) return Yield::None;
  Operand& a = command.operands[0];
  switch (command.source->kind) {
    case CommandKind::Start:
      return start(rt, command);
    case CommandKind::Continue:
      return carryOn(rt);
    case CommandKind::Step: {
      const auto steps = static_cast<std::int64_t>(std::min(a ? positiveCount(rt, a) : 1, 0x1p62));
      return startRun(rt, {.lastStep = rt.steps() + steps, .countsDown = rt.remaining > 0});
    }
    case CommandKind::Report:
      return Yield::Report;
    case CommandKind::Reset:
      resetStatistics(rt);
      break;
    case CommandKind::Clear:
      clear(rt, a.keyword != Keyword::Off);
      break;
    case CommandKind::Rmult:
      reseed(rt, command);
      break;
    case CommandKind::Stop:
      stop(rt, command);
      break;
    case CommandKind::Show:
      rt.print(toText(rt, evaluate(rt, *a.node)));
      break;
    case CommandKind::Conduct:
      conduct(rt, command);
      break;
    case CommandKind::Halt:
    case CommandKind::Exit:
      dropFrames(rt, rt.interpreter.frames.size());
      break;
    default:
      break;
  }
  return Yield::None;
}

}  // namespace gpss
