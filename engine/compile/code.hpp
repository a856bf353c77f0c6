// Expressions and PLUS statements, ready to run.
//
// An expression is a tree of nodes, and also a list of instructions that works the tree out from the leaves up. Every
// value has a fixed address, be it a constant, a name, a local or a node's result, so an instruction only points at
// its operands and at where its result goes.
#pragma once

#include <vector>

#include "compile/entity.hpp"

namespace gpss {

struct Block;
struct Command;
struct Instruction;

/// What a node stands for, or an instruction does.
enum class Operation : std::uint8_t {
  // Nodes. The instruction of the same kind works out `node`.
  Cell,             ///< a constant or a name
  Local,            ///< a variable of a procedure
  Parameter,        ///< P, of `subject`
  Function,         ///< FN, of `subject`
  Variable,         ///< V or BV, of `subject`
  Element,          ///< the cell of the matrix `subject` at `args`
  RandomNumber,     ///< RN, of `subject`
  Attribute,        ///< any other `sna` of `subject`
  SystemAttribute,  ///< an `sna` that names no entity
  Draw,             ///< the distribution `library` on `args`, from the stream `subject`
  Library,          ///< any other `library` procedure on `args`
  Call,             ///< the procedure `name` on `args`

  // Operators, on a node's `left` and `right`. Their instructions find those values at `a` and `b`.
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
  Compare,
  And,
  Or,

  // The rest are instructions only.
  GetCell,    ///< the Element `node`, with its indices at `a` and `b`
  Restore,    ///< what the matching `Save` kept
  SetCell,    ///< a cell like GetCell's gets the value at `out`
  AddToCell,  ///< or has it added
  SetName,    ///< the name of `node` gets `a`
  Save,       ///< keeps `a` safe while something runs that may come back to this very code
  Jump,       ///< goes `offset` instructions on
  // Likewise, if `relation`, which the name repeats, holds between `a` and `b`.
  JumpIfLess,
  JumpIfAtMost,
  JumpIfEqual,
  JumpUnlessEqual,

  // These concern a procedure's frame, or are rare, and are left to runtime/plus.cpp.
  SetElement,  ///< the Element `target` gets `node`
  NewMatrix,   ///< `out` gets a matrix as large as the args of `node`
  Enter,       ///< `out` gets the result of the Call `node`
  Return,      ///< `a`
  Command,     ///< `command`
  DoCommand,   ///< the commands in the string `node`
  Block,       ///< `block`, typed into a live simulation
};

/// The outcomes of a comparison that count as true: a bit each for less, equal and greater.
enum class Relation : std::uint8_t { L = 1, E, LE, G, NE, GE };

constexpr Relation opposite(Relation relation) { return static_cast<Relation>(7 - static_cast<int>(relation)); }

[[gnu::always_inline]] inline bool holds(Relation relation, double a, double b) {
  return (static_cast<int>(relation) >> (static_cast<int>(a >= b) + static_cast<int>(a > b)) & 1) != 0;
}

struct Node {
  using Kind = Operation;

  Node() = default;
  Node(const Node&) = delete;
  Node& operator=(const Node&) = delete;
  ~Node() = default;

  Kind kind = Kind::Cell;
  Sna sna{};
  Library library{};
  Relation relation{};
  /// A constant that is whole and not negative.
  bool isCount = false;
  /// Of a Draw: all its `args` are constants.
  bool hasConstantArgs = false;
  /// Working it out may run a variable, a function or a procedure.
  bool mayCall = false;
  /// How deep it lies in its expression.
  std::uint16_t depth = 0;
  /// The value of a leaf.
  Value* cell = &constant;
  /// Null for a leaf, and for an operator's operands, which the operator's own code works out.
  const Instruction* code = nullptr;
  Value constant, result;
  Operand subject;
  Node* left = nullptr;
  Node* right = nullptr;
  Name* name = nullptr;
  std::vector<Node*> args;
  /// Of a Draw: the last arguments that passed their check.
  std::vector<double> checked;

  [[nodiscard]] bool isLeaf() const { return kind <= Kind::Local; }
  [[nodiscard]] bool isOperator() const { return kind >= Kind::Negate; }
};

struct Instruction {
  Operation kind{};
  Relation relation{};
  /// It ends an expression's own code, and its result is the expression's.
  bool isLast = false;
  /// Of one that jumps or is left to runtime/plus.cpp: how many statements it counts against the stall limit.
  std::int32_t statements = 0;
  std::int32_t offset = 0;
  const Value* a = nullptr;
  const Value* b = nullptr;
  Value* out = nullptr;
  Node* node = nullptr;
  union {
    Node* target = nullptr;
    Command* command;
    Block* block;
  };
  /// Of the statement. Null in an expression's own code.
  const Span* span = nullptr;
};

/// A PROCEDURE or EXPERIMENT, a list of commands, or the body of a block. It calls others only from an `Enter`, so it
/// can be suspended between any two statements, which is how an experiment waits for a START.
struct Procedure {
  std::vector<Instruction> code;
  /// Its parameters come first. Each call saves what they held, and puts that back when it returns.
  std::vector<Node*> locals;
  std::size_t parameterCount = 0;
  const ast::Procedure* source = nullptr;
};

}  // namespace gpss
