// The state of one compilation, shared by the files of this folder.
#pragma once

#include <span>

#include "compile/program.hpp"

namespace gpss {

class Compiler {
 public:
  explicit Compiler(Program& program) : program_(program), profile_(*program.profile) {}

  /// How an expression treats fractions in the dialects that have integer arithmetic.
  enum class Arithmetic : std::uint8_t { Natural, Integer, Floating };

  // expressions.cpp
  Node& expression(const ast::Expression& source, Arithmetic arithmetic = Arithmetic::Natural);
  void operand(Operand& target, const ast::Expression& source, Role role, ast::DataType type);
  /// Gives numbers to the entity names met so far, in the dialects that number each kind from 1.
  void numberNamesByKind();

  // flatten.cpp
  /// Gives a node code of its own, so that it can be evaluated by itself.
  Node& runnable(Node& node);

  // blocks.cpp
  void block(const ast::Block& source, Block& target);

  // statements.cpp
  const Procedure& script(std::span<const ast::Statement> statements, std::span<const ast::Block> manualBlocks = {});
  void procedure(const ast::Procedure& source);

 private:
  Node& node(Node::Kind kind);
  Node& translate(const ast::Expression& source, Arithmetic arithmetic);
  Node& constant(Value value);
  Node& newLocal();
  Node& truncated(Node& value);
  Node& name(const std::string& text);
  Node& attribute(const ast::Expression& source, Arithmetic arithmetic);
  Node& operation(const ast::Expression& source, Arithmetic arithmetic);
  Node& libraryCall(const ast::Expression& source);
  void arguments(Node& target, std::span<const ast::Expression> sources);
  [[nodiscard]] ast::DataType typeOf(Role role, ast::DataType written) const;
  bool isInteger(const ast::Expression& source);

  // These add to `code`. Those that return a cell say where the node's value will then be.
  static Value* flatten(std::vector<Instruction>& code, Node& node);
  /// Reads a name here and now, so that one without a value is an error.
  static Value* flattenChecked(std::vector<Instruction>& code, Node& node);
  /// Returns the operator's own instruction.
  static Instruction flattenOperands(std::vector<Instruction>& code, Node& node);
  static void flattenIndices(std::vector<Instruction>& code, Instruction access);
  static bool hasPlainIndices(const Node& element);

  int conditionNumber(const ast::Block& source);

  void statements(std::span<const ast::Statement> sources);
  void statement(const ast::Statement& source);
  void manualBlock(const ast::Block& source);
  void assignment(const ast::Statement& source);
  void command(const ast::Command& source);
  void declareLocals(std::span<const ast::Statement> sources);
  Node& declareLocal(const std::string& text);
  void assignLocal(Node& local, Node& value);
  void endStatement();
  int emitControl(Instruction instruction);
  int emitBranch(const ast::Expression& condition, bool takenIf);
  int landing();
  void aim(int jump, int destination);
  Node& call(const ast::Expression& source);
  Node& settled(Node& value);
  static bool hasCall(const ast::Expression& source);

  /// The procedure being compiled. Outside one, as in a block's operand, `procedure` is null.
  struct Scope {
    Procedure* procedure = nullptr;
    std::map<std::string, int> locals, labels;
    std::vector<std::pair<int, std::string>> gotos;
    const Span* span = nullptr;
    /// Statements that no instruction counts against the stall limit yet.
    int uncounted = 0;
  };

  struct Mention {
    Node* node;
    Role role;
    int line;
  };

  Program& program_;
  const Profile& profile_;
  Scope scope_;
  int depth_ = 0;
  std::vector<Mention> mentions_;
  std::map<std::string, int> conditions_;
};

}  // namespace gpss
