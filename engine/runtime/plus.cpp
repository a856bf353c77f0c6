#include "runtime/plus.hpp"

#include "compile/compile.hpp"
#include "runtime/commands/commands.hpp"
#include "runtime/evaluate.hpp"
#include "runtime/scheduler.hpp"

namespace gpss {
namespace {

void popFrame(Runtime& rt) {
  Interpreter& plus = rt.interpreter;
  const Frame& frame = plus.frames.back();
  for (; plus.temporaries.size() > frame.firstTemporary; plus.temporaries.pop_back()) {
    rt.chargedBytes -= static_cast<double>(plus.temporaries.back()->cells.size() * sizeof(Value) + sizeof(Matrix));
  }
  const auto saved = plus.stack.begin() + static_cast<std::ptrdiff_t>(frame.firstSaved);
  for (auto value = saved; Node* local : frame.procedure->locals) local->constant = *value++;
  plus.stack.erase(saved, plus.stack.end());
  plus.frames.pop_back();
}

[[noreturn, gnu::noinline]] void failDepth(const Runtime& rt) { fail("limit-depth"_code, {rt.limits.depth}); }

/// The arguments are on the stack, from `firstSaved`.
[[gnu::always_inline]] inline Frame& openFrame(Runtime& rt, const Procedure& procedure, std::size_t firstSaved) {
  Interpreter& plus = rt.interpreter;
  if (static_cast<double>(plus.frames.size()) >= rt.limits.depth || firstSaved > rt.limits.cells) failDepth(rt);
  auto local = procedure.locals.begin();
  for (Value& argument : std::span(plus.stack).subspan(firstSaved)) std::swap((*local++)->constant, argument);
  for (; local != procedure.locals.end(); ++local) plus.stack.push_back(std::exchange((*local)->constant, Value()));
  return plus.frames.emplace_back(&procedure, procedure.code.data(), firstSaved, plus.temporaries.size());
}

[[noreturn, gnu::noinline]] void failCall(const Node& call) {
  const Procedure* procedure = call.name->procedure;
  if (procedure == nullptr) fail("no-such-procedure"_code, {call.name->text});
  fail("call-arguments"_code,
       {call.name->text, static_cast<double>(procedure->parameterCount), static_cast<double>(call.args.size())});
}

Frame& enter(Runtime& rt, Node& call) {
  const Procedure* procedure = call.name->procedure;
  if (procedure == nullptr || call.args.size() != procedure->parameterCount) failCall(call);
  std::vector<Value>& stack = rt.interpreter.stack;
  const std::size_t firstSaved = stack.size();
  for (Node* argument : call.args) {
    const Value value = evaluate(rt, *argument);
    stack.push_back(value);
  }
  return openFrame(rt, *procedure, firstSaved);
}

[[gnu::noinline]] void newMatrix(Runtime& rt, const Instruction& instruction) {
  std::vector<double> dimensions;
  dimensions.reserve(instruction.node->args.size());
  for (Node* size : instruction.node->args) dimensions.push_back(number(rt, *size));
  Interpreter& plus = rt.interpreter;
  // A declaration in a loop starts its matrix afresh.
  Matrix* matrix = plus.temporary(instruction.out->number());
  if (matrix == nullptr) {
    rt.charge(sizeof(Matrix));
    matrix = plus.temporaries.emplace_back(std::make_unique<Matrix>()).get();
    matrix->role = Role::Matrix;
    matrix->number = -static_cast<std::int32_t>(plus.temporaries.size());
  }
  shapeMatrix(rt, *matrix, dimensions);
  *instruction.out = matrix->number;
}

[[gnu::noinline]] void doCommand(Runtime& rt, const Instruction& instruction) {
  if (rt.block != nullptr || rt.interpreter.activations > 1) fail("docommand-outside-experiment"_code);
  const std::string text = toText(rt, evaluate(rt, *instruction.node));
  const ast::Model& commands = rt.parseCommands(text);
  constexpr double bytesKept = 2000, bytesPerLetter = 100;
  rt.charge(bytesKept + bytesPerLetter * static_cast<double>(text.size()));
  rt.labour(2000);
  pushCommands(rt, commands);
}

[[gnu::noinline]] void setElement(Runtime& rt, const Instruction& instruction) {
  const Value value = evaluate(rt, *instruction.node);
  auto& matrix = entity<Matrix>(rt, instruction.target->subject);
  writeCell(rt, matrix, cellAt(rt, matrix, instruction.target->args), value);
}

/// Performs the top frame's instructions until it calls, returns or needs something.
Yield runFrame(Runtime& rt, const Instruction*& at) {
  Interpreter& plus = rt.interpreter;
  // Between the statements of a script or an experiment, every value is where the collector can see it.
  const bool isOutermost = rt.block == nullptr && plus.activations == 1;
  const auto suspend = [&] { plus.frames.back().next = at + 1; };
  for (at = plus.frames.back().next;;) {
    if (isOutermost) collectStrings(rt);
    execute(rt, at);
    const Instruction& instruction = *(at = plus.stoppedAt);
    if (instruction.kind < Operation::SetElement) continue;
    rt.labour(instruction.statements);
    switch (instruction.kind) {
      case Operation::Return: {
        plus.result = *instruction.a;
        Value* const result = plus.frames.back().result;
        const bool typed = plus.frames.back().typed;
        popFrame(rt);
        if (result != nullptr) *result = plus.result;
        return typed && !plus.frames.empty() ? Yield::Pause : Yield::None;
      }
      case Operation::Enter:
        suspend();
        enter(rt, *instruction.node).result = instruction.out;
        return Yield::None;
      case Operation::SetElement:
        setElement(rt, instruction);
        break;
      case Operation::NewMatrix:
        newMatrix(rt, instruction);
        break;
      case Operation::Block:
        tryManually(rt, *instruction.block);
        break;
      case Operation::Command:
        suspend();
        return performCommand(rt, *instruction.command);
      default:
        suspend();
        doCommand(rt, instruction);
        return Yield::None;
    }
    ++at;
  }
}

}  // namespace

/// The innermost statement that is in a file: the text of a DoCommand is not.
void noteFailure(Runtime& rt, const Span* statement) {
  Interpreter& plus = rt.interpreter;
  if (plus.failedAt != nullptr || statement == nullptr) return;
  plus.failedAt = statement;
  for (auto frame = plus.frames.rbegin(); frame != plus.frames.rend() && !frame->typed; ++frame) {
    if (plus.failedAt != nullptr && plus.failedAt->file != "command") break;
    if (frame->next != frame->procedure->code.data()) plus.failedAt = frame->next[-1].span;
  }
}

Matrix* Interpreter::temporary(double number) const {
  const bool exists = number <= -1 && -number <= static_cast<double>(temporaries.size());
  return exists ? temporaries[static_cast<std::size_t>(-number) - 1].get() : nullptr;
}

Frame& pushFrame(Runtime& rt, const Procedure& procedure) {
  return openFrame(rt, procedure, rt.interpreter.stack.size());
}

void abandonFrames(Runtime& rt, std::size_t count) {
  std::vector<Frame>& frames = rt.interpreter.frames;
  frames.erase(frames.begin(), frames.end() - static_cast<std::ptrdiff_t>(count));
}

void dropFrames(Runtime& rt, std::size_t count) {
  while (count-- > 0) popFrame(rt);
}

Yield resume(Runtime& rt, std::size_t floor) {
  Interpreter& plus = rt.interpreter;
  const Scoped activation(plus.activations, plus.activations + 1);
  const Instruction* at = nullptr;
  try {
    while (plus.frames.size() > floor) {
      const Yield need = plus.frames.back().run ? Yield::Run : runFrame(rt, at);
      if (need != Yield::None) return need;
    }
  } catch (const Fault&) {
    noteFailure(rt, at->span);
    throw;
  }
  return Yield::Done;
}

Value callProcedure(Runtime& rt, Node& call) {
  if (rt.inspecting) failHasEffects();
  rt.terms.personal = true;
  const std::size_t floor = rt.interpreter.frames.size();
  enter(rt, call);
  resume(rt, floor);
  return rt.interpreter.result;
}

void runBody(Runtime& rt, const Procedure& body) {
  const std::size_t floor = rt.interpreter.frames.size();
  pushFrame(rt, body);
  resume(rt, floor);
}

void shapeMatrix(Runtime& rt, Matrix& matrix, const std::vector<double>& dimensions) {
  double cells = 1;
  for (const double size : dimensions) {
    if (size < 1) fail("must-be-positive"_code, {size});
    cells *= std::trunc(size);
  }
  if (cells > rt.limits.cells) fail("limit-cells"_code, {cells, rt.limits.cells});
  rt.charge((cells - static_cast<double>(matrix.cells.size())) * sizeof(Value));
  rt.labour(static_cast<int>(cells / 16));
  matrix.dimensions.assign(dimensions.begin(), dimensions.end());
  matrix.rows = dimensions.size() <= 2 && !dimensions.empty() ? matrix.dimensions[0] : 0;
  matrix.columns = dimensions.size() == 2 ? matrix.dimensions[1] : 1;
  matrix.cells.assign(static_cast<std::size_t>(cells), 0.0);
}

void collectStrings(Runtime& rt) {
  Strings& strings = rt.program.strings;
  if (!areStringsWorthCollecting(rt)) return;
  const auto markAll = [&](std::span<const Value> values) {
    for (const Value value : values) strings.mark(value);
  };
  markAll(rt.interpreter.stack);
  for (const Procedure& procedure : rt.program.procedures) {
    for (const Node* local : procedure.locals) strings.mark(local->constant);
  }
  for (const auto& matrix : rt.interpreter.temporaries) markAll(matrix->cells);
  for (const auto& [text, name] : rt.program.names) strings.mark(name.value);
  for (const EntityTable& table : rt.tables) {
    for (const auto& entity : table.all()) {
      if (entity->role == Role::Savevalue) strings.mark(static_cast<Savevalue&>(*entity).value);
      if (entity->role == Role::Matrix) markAll(static_cast<Matrix&>(*entity).cells);
    }
  }
  rt.pool.forEachLive([&](const Transaction& x) {
    for (unsigned slot = 0; slot < x.parameterCount; ++slot) strings.mark(x.parameter(slot));
  });
  strings.sweep();
  constexpr std::size_t worthIt = 1 << 20;
  rt.interpreter.bytesWorthCollecting = 2 * strings.bytes() + worthIt + static_cast<std::size_t>(rt.chargedBytes / 8);
}

}  // namespace gpss
