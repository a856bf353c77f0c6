#include "runtime/references.hpp"

#include "runtime/evaluate.hpp"

namespace gpss {
namespace {

template <class Kind>
std::unique_ptr<Resettable> allocate(Runtime& rt) {
  rt.charge(sizeof(Kind) + sizeof(void*) * EntityTable::pageSize);
  return std::make_unique<Kind>();
}

std::unique_ptr<Resettable> allocate(Runtime& rt, Role role) {
  switch (role) {
    case Role::Parameter:
      return allocate<ParameterSlot>(rt);
    case Role::Facility:
      return allocate<Facility>(rt);
    case Role::Storage:
      return allocate<Storage>(rt);
    case Role::Queue:
      return allocate<Queue>(rt);
    case Role::Table:
      return allocate<Table>(rt);
    case Role::UserChain:
      return allocate<UserChain>(rt);
    case Role::Matrix:
      return allocate<Matrix>(rt);
    case Role::Function:
      return allocate<Function>(rt);
    case Role::Variable:
    case Role::BooleanVariable:
      return allocate<Variable>(rt);
    case Role::TransactionGroup:
      return allocate<TransactionGroup>(rt);
    case Role::NumericGroup:
      return allocate<NumericGroup>(rt);
    case Role::RandomStream:
      return allocate<RandomStream>(rt);
    default:
      return allocate<Savevalue>(rt);
  }
}

/// The error for using an entity that has no definition, if its kind needs one.
std::string_view undefinedCode(const Runtime& rt, Role role) {
  switch (role) {
    case Role::Block:
      return "no-such-label"_code;
    case Role::Storage:
      return rt.program.profile->defaultCapacity != 0 ? "" : "no-such-storage"_code;
    case Role::Table:
      return "no-such-table"_code;
    case Role::Matrix:
      return "no-such-matrix"_code;
    case Role::Function:
      return "no-such-function"_code;
    case Role::Variable:
      return "no-such-variable"_code;
    case Role::BooleanVariable:
      return "no-such-bvariable"_code;
    default:
      return "";
  }
}

Entity& blank(Runtime& rt, Role role) {
  std::unique_ptr<Resettable>& made = rt.blanks[role];
  if (!made) made = allocate(rt, role);
  made->role = role;
  return *made;
}

Entity& create(Runtime& rt, std::int32_t number, Role role, ast::DataType type, Lookup purpose) {
  const std::string_view code = undefinedCode(rt, role);
  if (purpose == Lookup::Use && !code.empty()) {
    Entity missing;
    missing.role = role;
    missing.number = number;
    fail(code, {rt.titleOf(missing)});
  }
  if (rt.inspecting) return blank(rt, role);
  if (role == Role::Parameter && rt.slots.size() >= ParameterSlot::none) {
    fail("limit-parameters"_code, {double{ParameterSlot::none}});
  }

  std::unique_ptr<Resettable> fresh = allocate(rt, role);
  fresh->role = role;
  fresh->type = type;
  fresh->number = number;
  Resettable& made = rt.table(role, type).add(std::move(fresh));
  if (role == Role::Parameter) {
    auto& parameter = static_cast<ParameterSlot&>(made);
    parameter.slot = static_cast<unsigned>(rt.slots.size());
    rt.slots.push_back(&parameter);
  } else if (role == Role::RandomStream) {
    seed(rt, static_cast<RandomStream&>(made), rt.program.profile->lehmerSampling ? 100000.0 * number : number);
  } else if (role == Role::Facility || role == Role::Storage || role == Role::Queue || role == Role::UserChain) {
    if (role == Role::Storage) static_cast<Storage&>(made).capacity = rt.program.profile->defaultCapacity;
    rt.sampler.follow(static_cast<Occupied&>(made));
  }
  return made;
}

}  // namespace

Entity& entityNumbered(Runtime& rt, double number, Role role, ast::DataType type, Lookup purpose) {
  if (role == Role::Block) {
    if (number < 1 || number >= rt.program.blockCount + 1) {
      fail("no-such-block"_code, {number, static_cast<double>(rt.program.blockCount)});
    }
    return rt.program.blocks[static_cast<std::int32_t>(number) - 1];
  }
  if (number < 1 || number > std::min(rt.limits.entities, 2e9)) [[unlikely]] {
    // A TEMPORARY MATRIX goes by a negative number.
    if (Matrix* temporary = role == Role::Matrix ? rt.interpreter.temporary(number) : nullptr) return *temporary;
    fail(number < 1 ? "entity-number"_code : "limit-entities"_code, {number, rt.limits.entities});
  }
  const auto whole = static_cast<std::int32_t>(number);
  Entity* found = rt.table(role, type).find(whole);
  return found != nullptr ? *found : create(rt, whole, role, type, purpose);
}

Entity& lookUp(Runtime& rt, Operand& operand, Lookup purpose) {
  if (!operand) fail("operand-needed"_code);
  Node& node = *operand.node;
  if (node.kind != Node::Kind::Cell) return entityNumbered(rt, number(rt, node), operand.role, operand.type, purpose);

  Name* name = node.name;
  if (name != nullptr && name->value.isUnspecified()) {
    const std::string_view code = undefinedCode(rt, operand.role);
    if (purpose == Lookup::Use && !code.empty()) fail(code, {name->text});
    if (rt.inspecting) return blank(rt, operand.role);
    ensureValue(rt, *name);
  }
  if (name != nullptr && operand.role == Role::Block && !name->isLabel && number(rt, node) > rt.program.blockCount) {
    fail("no-such-label"_code, {name->text});
  }
  Entity& found = entityNumbered(rt, number(rt, node), operand.role, operand.type, purpose);
  if (rt.inspecting) return found;
  if (name != nullptr) {
    name->dependents.push_back(&operand);
    // A user variable that has changed is an index, not a name.
    if (!name->hasChanged && operand.role != Role::Block)
      rt.program.titles.try_emplace({found.role, found.number}, name);
  }
  operand.entity = &found;
  return found;
}

Entity& lookUp(Runtime& rt, Operand& operand) {
  Node* node = operand.node;
  if (node == nullptr || node->kind == Node::Kind::Cell) return lookUp(rt, operand, Lookup::Use);
  const auto* parameter = node->kind == Node::Kind::Parameter ? node->subject.entity : nullptr;
  Value value;
  if (parameter == nullptr || !readNumberParameter(rt, static_cast<const ParameterSlot&>(*parameter), value)) {
    value = number(rt, *node);
  }
  return numbered(rt, value.number(), operand.role, operand.type);
}

void ensureValue(Runtime& rt, Name& name) {
  if (!name.value.isUnspecified()) return;
  name.value = ++rt.lastNameValue;
  rt.program.titles[{Role::Value, rt.lastNameValue}] = &name;
}

void setValue(Runtime& rt, Name& name, Value value) {
  if (name.isLabel) [[unlikely]]
    fail("assign-label"_code, {name.text});
  if ((!name.dependents.empty() || name.isAssumedFixed) && name.value.number() != value.number()) [[unlikely]] {
    if (std::exchange(name.isAssumedFixed, false)) forgetShortcuts(rt);
    for (Operand* operand : name.dependents) operand->entity = nullptr;
    name.dependents.clear();
    name.hasChanged = true;
  }
  name.value = value;
  rt.changed(rt.everyPass);
}

void seed(Runtime& rt, RandomStream& stream, double value) {
  const auto whole = static_cast<std::int64_t>(std::fmod(value, 0x1p53));
  stream.isOld = !rt.substreams;
  if (rt.substreams) {
    Substream substream = *rt.substreams;
    substream.stream = stream.number;
    if (!rt.ignoresSeeds) substream.seed = whole;
    stream.stream = Stream::modern(substream);
  } else if (rt.program.profile->lehmerSampling) {
    stream.stream = Stream::lehmer(whole);
  } else {
    stream.stream = Stream::world(static_cast<std::uint32_t>(whole % 0x7fffffff));
  }
}

Block* countJump(Runtime& rt, const Block& from, Block& to) {
  ++rt.computedJumps[from.number * Runtime::jumpBase + to.number];
  return &to;
}

}  // namespace gpss
