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

#include "compile/code.hpp"

namespace gpss {

class Stream;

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
    Exponential,  ///< `scale` times an exponential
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
  /// What `auxiliary` asks of a comparison.
  Relation relation = Relation::E;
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
  std::list<std::vector<Instruction>> expressions;
  std::list<Command> commands;
  std::list<Block> manualBlocks;
  std::list<Procedure> procedures;

  Name& name(std::string_view text);
};

}  // namespace gpss
