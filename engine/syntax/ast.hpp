// What the parser hands on. Spelling ends here: every dialect's way of writing a thing becomes the same node.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "language/dialect.hpp"
#include "language/language.hpp"
#include "syntax/diagnostic.hpp"

namespace gpss::ast {

enum class Operator : std::uint8_t {
  Negate,
  Not,
  Power,
  Multiply,
  Divide,
  IntegerDivide,
  Remainder,
  Add,
  Subtract,
  Greater,
  Less,
  GreaterOrEqual,
  LessOrEqual,
  Equal,
  NotEqual,
  And,
  Or,
};

/// Which family of parameters, savevalues or matrices is meant, in the dialects that have several.
enum class DataType : std::uint8_t { Default, Byte, Halfword, Fullword, Floating };

struct Expression {
  enum class Kind : std::uint8_t {
    Empty,    ///< an omitted operand
    Number,   ///< `number`; `text` as written, which tells 2. from 2
    String,   ///< `text`, without its quotes
    Name,     ///< `text`, in capitals; an ampervariable keeps its &
    Keyword,  ///< `keyword`
    /// `sna`. args[0] is the entity: a Number (Q7), a Name (Q$Dock), a P (Q*2) or, in GPSS/H, anything. MX adds its
    /// row and column. There are no args in AC1 and its like, or in the bare class that COUNT and SELECT take.
    Sna,
    Operation,    ///< `op` on one or two args
    LibraryCall,  ///< `library` on args, their number checked
    Call,         ///< the model's procedure `text` on args
    Element,      ///< the matrix or array `text`, at the indices in args
  };

  Kind kind = Kind::Empty;
  Operator op{};
  Sna sna{};
  Library library{};
  Keyword keyword{};
  /// Of an SNA, or of an operand that names a parameter, savevalue or matrix (`ASSIGN Kind,3,PH`).
  DataType type{};
  bool parenthesised = false;
  /// Levels of args below this node. The parser keeps it to 2,000, so that walking a tree by recursion is safe.
  std::uint16_t depth = 0;
  double number = 0;
  std::string text;
  std::vector<Expression> args;
  Span span;

  [[nodiscard]] bool empty() const { return kind == Kind::Empty; }
  [[nodiscard]] bool is(Sna attribute) const { return kind == Kind::Sna && sna == attribute; }
  [[nodiscard]] bool is(Keyword word) const { return kind == Kind::Keyword && keyword == word; }
  [[nodiscard]] bool is(Operator operation) const { return kind == Kind::Operation && op == operation; }
};

struct Operand {
  Expression expression;
  /// From the verb's row, settled for this statement's mode: B is a Function in `TRANSFER FN`, A a Storage in
  /// `GATE SE`. Where an operand is "PR or a parameter", PR is a Keyword; LINK's key is a Value (P1, PR, M1).
  Role role = Role::Value;
};

/// Operand 0 is A. One that is not written reads as Empty.
const Expression& operandAt(const std::vector<Operand>& operands, std::size_t index);

struct FunctionPoint {
  double x = 0;
  Expression y;
};

struct Command {
  CommandKind kind{};
  /// What a definition defines: a Name or a Number. A statement that lists several becomes one command for each.
  Expression label;
  /// Trailing omitted operands are left out, and an expression that takes the rest of the line is operand A.
  /// FUNCTION has only its argument; MATRIX only its dimensions; INITIAL's A is an X, MX or LS attribute or a Name.
  std::vector<Operand> operands;
  /// FUNCTION: one of C, D, E, L, M.
  char functionType = 0;
  std::vector<FunctionPoint> points;
  /// TABLE: records differences of its argument (`A-`).
  bool differences = false;
};

/// A step of the model's script or of a procedure. GPSS/H's LET, DO, IF, GOTO, PUTPIC and GETLIST become these too.
struct Statement {
  enum class Kind : std::uint8_t {
    Command,    ///< `command`
    Assign,     ///< `target`, a Name or an Element, gets `value`
    Evaluate,   ///< `value`, for its effects
    Compound,   ///< `body`
    If,         ///< on `value`: `body`, or else `otherwise`
    While,      ///< on `value`: `body`
    Label,      ///< `target`, a Name
    Goto,       ///< `target`, a Name that the same procedure has as a Label
    Return,     ///< `value`, which may be Empty
    Temporary,  ///< declares `target`: a Name, or an Element whose args are a matrix's dimensions
  };

  Kind kind = Kind::Compound;
  Expression target;
  Expression value;
  std::vector<Statement> body;
  std::vector<Statement> otherwise;
  Command command;
  Span span;
};

struct Block {
  BlockKind kind{};
  Auxiliary auxiliary = Auxiliary::None;
  /// A Name, or Empty.
  Expression label;
  /// Trailing omitted operands are left out.
  std::vector<Operand> operands;
  /// The + or - after operand A of ASSIGN, SAVEVALUE and MSAVEVALUE, as 1 or -1.
  int sign = 0;
  /// BLET, BPUTPIC and BGETLIST.
  std::vector<Statement> body;
  Span span;
};

struct Procedure {
  Expression name;
  bool experiment = false;
  std::vector<Expression> parameters;
  std::vector<Statement> body;
  Span span;
};

/// Included files are already spliced in. SIMULATE, END and INCLUDE leave no command behind.
struct Model {
  Dialect dialect = Dialect::World;
  /// A comment line asked for the modern generator.
  bool modernGenerator = false;
  /// What a parameter with no type means: the first type that a GENERATE declares.
  DataType parameterType = DataType::Halfword;
  std::vector<Block> blocks;
  std::vector<Procedure> procedures;
  std::vector<Statement> script;
  std::vector<Diagnostic> diagnostics;
};

}  // namespace gpss::ast
