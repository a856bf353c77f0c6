// What a Simulation keeps besides the run itself.
#pragma once

#include <list>

#include "runtime/runtime.hpp"
#include "session/simulation.hpp"

namespace gpss {

struct Simulation::State {
  std::shared_ptr<const Translation> translation;
  /// Text parsed after the model. The program points into it.
  std::list<ast::Model> laterText;
  std::map<std::string, Node*> expressions;

  Runtime rt;
  std::vector<Diagnostic> diagnostics;
  std::vector<Output> output;
  std::optional<Diagnostic> error;
  std::string_view state = "running";
  bool quiet = false;
  /// The model has errors, or the run broke down in the middle of a block. Only a CLEAR can mend the second.
  bool translated = false, broken = false;

  /// Parses commands, and keeps them for as long as the run lasts.
  const ast::Model& parseAndKeep(const std::string& text);
  /// Compiles an expression to be inspected. Null if it has errors, which go to `errors`.
  Node* expression(const std::string& text, std::vector<Diagnostic>& errors);
  /// Records a run-time error, with the place, time and transaction.
  void failWith(Fault fault);
  void flushLog();
  void addReport();
  void drive(std::int64_t lastStep);
  /// Gives the top frame's run its turn, and says whether the commands may go on.
  bool continueRun(std::int64_t lastStep);
};

}  // namespace gpss
