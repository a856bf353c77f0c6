// Entities, their names, and the operands that refer to them.
#pragma once

#include <cstdint>
#include <vector>

#include "compile/value.hpp"
#include "syntax/ast.hpp"

namespace gpss {

struct Crowd;
struct Node;
struct Operand;
struct Procedure;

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

}  // namespace gpss
