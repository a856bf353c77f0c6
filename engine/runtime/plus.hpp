// Runs procedures and lists of commands. Its stack is its own, so it can stop at a START, however deep in an
// experiment, and carry on when the run is over.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "runtime/entities.hpp"

namespace gpss {

struct Runtime;

/// What a START, STEP or CONTINUE is waiting for.
struct Run {
  bool reports = false;
  /// STEP: the step to stop at.
  std::optional<std::int64_t> lastStep;
  /// It ends when the termination count does.
  bool countsDown = true;
};

struct Frame {
  const Procedure* procedure = nullptr;
  /// The instruction to perform next.
  const Instruction* next = nullptr;
  /// Where the stack has what the procedure's locals held before.
  std::size_t firstSaved = 0;
  std::size_t firstTemporary = 0;
  /// Commands given from outside, on top of whatever was going on.
  bool typed = false;
  /// Where the caller wants the result, if anywhere.
  Value* result = nullptr;
  std::optional<Run> run;
};

/// Why the interpreter gave control back.
enum class Yield : std::uint8_t {
  None,    ///< it did not: carry on
  Done,    ///< the frame that it was asked to run has returned
  Run,     ///< the top frame has a `run`
  Report,  ///< a standard report is due
  Pause,   ///< typed commands are done
};

struct Interpreter {
  std::vector<Frame> frames;
  std::vector<Value> stack;
  std::vector<std::unique_ptr<Matrix>> temporaries;
  Value result;
  /// The instruction that `execute` left undone.
  const Instruction* stoppedAt = nullptr;
  /// Strings are left alone until they take this much.
  std::size_t bytesWorthCollecting = 0;
  /// How many calls of `resume` are under way.
  int activations = 0;
  /// Where the last error came from.
  const Span* failedAt = nullptr;

  [[nodiscard]] bool isRunning() const { return activations != 0; }
  [[nodiscard]] Matrix* temporary(double number) const;
};

Frame& pushFrame(Runtime& rt, const Procedure& procedure);
/// Forgets all frames but `count` at the top.
void abandonFrames(Runtime& rt, std::size_t count);
/// Ends `count` frames at the top.
void dropFrames(Runtime& rt, std::size_t count);
/// Runs until only `floor` frames are left, or something else is needed first.
Yield resume(Runtime& rt, std::size_t floor = 0);
/// Says that the error on its way out comes from this statement, if it is the first to say so.
void noteFailure(Runtime& rt, const Span* statement);
/// Calls a procedure from an operand, where nothing can wait.
Value callProcedure(Runtime& rt, Node& call);
void runBody(Runtime& rt, const Procedure& body);

/// Gives a matrix its dimensions, and fills it with zeros.
void shapeMatrix(Runtime& rt, Matrix& matrix, const std::vector<double>& dimensions);
/// Frees the strings that nothing holds. No expression may be under way.
void collectStrings(Runtime& rt);

}  // namespace gpss
