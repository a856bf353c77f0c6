// A model ready to run: names are pointers, PLUS is a list of instructions, and each operand remembers the entity
// that it turned out to mean. A program holds counts and remembered entities, so it belongs to one run.
#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <list>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "compile/value.hpp"
#include "syntax/ast.hpp"

namespace gpss {

struct Crowd;
struct Node;
struct Operand;
struct Procedure;
class Stream;

/// Anything that has a number and can be waited on.
struct Entity {
  Entity() = default;
  Entity(const Entity&) = delete;
  Entity& operator=(const Entity&) = delete;
  virtual ~Entity() = default;

  /// Those who wait for this entity to change, in the order they came.
  std::vector<Crowd*> retry;
  std::int32_t number = 0;
  Role role = Role::Value;
  /// Of a parameter, savevalue or matrix.
  ast::DataType type = ast::DataType::Default;
  /// It has been waited on for a change, preempted, made unavailable or given a QTABLE.
  bool isComplicated = false;
  /// A shortcut takes for granted that it has not.
  bool isAssumedSimple = false;
};

struct Name {
  std::string_view text;
  Value value;
  /// Operands that remember an entity by this name's value, and must forget it when the value changes.
  std::vector<Operand*> dependents;
  const Procedure* procedure = nullptr;
  bool isLabel = false;
  /// An INTEGER ampervariable.
  bool isInteger = false;
  /// A CHAR ampervariable.
  bool isText = false;
  /// An EQU gives it its value.
  bool isEquated = false;
  /// Its value changed after an operand had used it.
  bool hasChanged = false;
  /// A shortcut takes its value for granted.
  bool isAssumedFixed = false;
};

struct Operand {
  /// Set once the operand is known always to mean this entity.
  Entity* entity = nullptr;
  /// Null if the operand is omitted or a keyword.
  Node* node = nullptr;
  Role role = Role::Value;
  ast::DataType type = ast::DataType::Default;
  Keyword keyword = Keyword::None;
  /// How many transactions were sent to the remembered block.
  std::int64_t jumps = 0;

  explicit operator bool() const { return node != nullptr; }
};

struct Node {
  enum class Kind : std::uint8_t {
    Cell,       ///< a constant or a name: `*cell`
    Local,      ///< `slot` of the running procedure
    Parameter,  ///< P, of `subject`
    Savevalue,  ///< X, of `subject`
    Function,   ///< FN, of `subject`
    Variable,   ///< V or BV, of `subject`
    Element,    ///< the cell of the matrix `subject` at `args`
    Attribute,  ///< any other `sna`, of `subject` if it takes one
    Draw,       ///< the distribution `library` on `args`, from the stream `subject`
    Library,    ///< any other `library` procedure on `args`
    Call,       ///< the procedure `name` on `args`
    Negate,
    Not,
    Truncate,
    Add,
    Subtract,
    Multiply,
    Divide,
    IntegerDivide,
    Remainder,
    Power,
    Greater,
    Less,
    GreaterOrEqual,
    LessOrEqual,
    Equal,
    NotEqual,
    And,
    Or,
  };

  Kind kind = Kind::Cell;
  Sna sna{};
  Library library{};
  /// A constant that is whole and not negative.
  bool isCount = false;
  /// Of a Local. In a Function, Variable or Call: how deep the node lies in its expression.
  int slot = 0;
  const Value* cell = nullptr;
  Node* left = nullptr;
  Node* right = nullptr;
  Operand subject;
  Name* name = nullptr;
  Value constant;
  std::vector<Node*> args;
  /// Of a Draw: the last arguments that passed their check.
  std::vector<double> checked;
};

/// How the scheduler takes a transaction through a block. See runtime/shortcuts.hpp.
enum class Route : std::uint8_t {
  // The blocks that a sprint has code for, once they have proved simple.
  Generate,
  Queue,
  Seize,
  Enter,
  Depart,
  Advance,
  Release,
  Leave,
  Terminate,
  Transfer,

  Careful,
  Unproven,  ///< careful too, until the block has been looked at
};

/// What a block's operands are assumed to come to, once they have proved simple.
struct Shortcut {
  /// How the time of a GENERATE or ADVANCE is found.
  enum class Form : std::uint8_t {
    General,
    Fixed,        ///< `base`
    Uniform,      ///< `base` plus `scale` times a fraction
    Exponential,  ///< `base` plus `scale` times an exponential
  };

  Form form = Form::General;
  Stream* stream = nullptr;
  /// In other blocks, `base` is the number of units, or a TERMINATE's decrement.
  double base = 0, scale = 0;
};

struct Block final : Entity {
  /// The kind of the block past the last, which only reports that a transaction fell off the end.
  static constexpr auto pastTheEnd = static_cast<BlockKind>(0xff);

  Route route = Route::Unproven;
  BlockKind kind = pastTheEnd;
  Auxiliary auxiliary = Auxiliary::None;
  std::int8_t sign = 0;
  std::int64_t entries = 0;
  Shortcut shortcut;
  Operand a, b, c, d, e, f, g, h;

  /// Transactions in the block. Kept up to date only once something reads it.
  std::int64_t residents = 0;
  /// GENERATE: transactions made since the last CLEAR. SPLIT: copies among the entries.
  double made = 0;
  /// Blocks with the same condition share a number, so that those who wait at them can be tried as one. So do LINK
  /// blocks with the same key, if that stays fixed while a transaction waits; the others have 0.
  int condition = 0;
  /// GENERATE and ADVANCE: B is a bare function, whose value multiplies A.
  bool multiplies = false;
  /// TEST: it may read a user variable.
  bool readsNames = false;
  const Procedure* body = nullptr;
  const ast::Block* source = nullptr;

  std::array<Operand*, 8> operands() { return {&a, &b, &c, &d, &e, &f, &g, &h}; }
};

struct Command {
  const ast::Command* source = nullptr;
  Operand label;
  /// Padded with omitted ones, so that every operand the command can have is there.
  std::vector<Operand> operands;
  /// FUNCTION: the Y of each point.
  std::vector<Node*> values;
};

/// A procedure's statements are flat, and it calls others only from a `Call` instruction. So it can be suspended
/// between any two, which is how an experiment waits for a START.
struct Instruction {
  enum class Kind : std::uint8_t {
    SetLocal,    ///< `slot` gets `value`
    SetName,     ///< the name of `target` gets `value`
    SetElement,  ///< the Element `target` gets `value`
    NewMatrix,   ///< `slot` gets a matrix as large as the args of `target`
    Evaluate,    ///< `value`
    Jump,        ///< to the instruction numbered `slot`
    JumpUnless,  ///< likewise, if `value` is false
    Call,        ///< `slot` gets the result of the Call `value`
    Return,      ///< `value`
    Command,     ///< `command`
    DoCommand,   ///< the commands in the string `value`
    Block,       ///< `block`, typed into a live simulation
  };

  Kind kind{};
  int slot = 0;
  Node* value = nullptr;
  Node* target = nullptr;
  Command* command = nullptr;
  Block* block = nullptr;
  const Span* span = nullptr;
};

/// A PROCEDURE or EXPERIMENT, a list of commands, or the body of a block.
struct Procedure {
  std::vector<Instruction> code;
  int parameterCount = 0;
  int localCount = 0;
  const ast::Procedure* source = nullptr;
};

struct Program {
  const ast::Model* source = nullptr;
  const Profile* profile = nullptr;
  /// One more than the model has: see `Block::pastTheEnd`.
  std::unique_ptr<Block[]> blocks;
  int blockCount = 0;
  std::map<std::string, Name, std::less<>> names;
  /// The name under which a report lists an entity.
  std::map<std::pair<Role, int>, const Name*> titles;
  Strings strings;
  /// What an untyped parameter means.
  ast::DataType parameterType = ast::DataType::Halfword;
  /// The model finds transactions by number, so an index of them is worth keeping.
  bool findsTransactions = false;
  /// The model reads W, so each block's residents are worth counting as they come and go.
  bool readsResidents = false;
  /// The model calls Exit, so a run may end whatever its termination count.
  bool mayExit = false;

  // Everything points into these, so they must not move what they hold.
  std::deque<Node> nodes;
  std::list<Command> commands;
  std::list<Block> manualBlocks;
  std::list<Procedure> procedures;

  Name& name(std::string_view text);
};

}  // namespace gpss
