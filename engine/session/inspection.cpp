// What a debugger asks of a run. Nothing here changes its course.
#include "compile/compile.hpp"
#include "results/snapshot.hpp"
#include "runtime/evaluate.hpp"
#include "runtime/runaways.hpp"
#include "session/state.hpp"

namespace gpss {
namespace {

/// Compiling a name that the model lacks would add it to the report.
void checkNames(const Program& program, const ast::Expression& expression, std::vector<Diagnostic>& errors) {
  using enum ast::Expression::Kind;
  const bool isNamed = expression.kind == Name || expression.kind == Element || expression.kind == Call;
  if (isNamed && !program.names.contains(expression.text)) {
    addDiagnostic(errors, "not-in-model"_code, expression.span, {expression.text});
  }
  for (const ast::Expression& argument : expression.args) checkNames(program, argument, errors);
}

Fault waitingFor(Runtime& rt, const Transaction& x) {
  if (const Occupied* awaited = awaitedBy(rt, x)) {
    if (awaited->role == Role::Storage) {
      const auto& storage = static_cast<const Storage&>(*awaited);
      if (!storage.available) return faultOf("waits-unavailable"_code, {storage});
      return faultOf("waits-storage"_code, {storage, storage.free(), storage.capacity});
    }
    const auto& facility = static_cast<const Facility&>(*awaited);
    if (!facility.available) return faultOf("waits-unavailable"_code, {facility});
    return facility.owner != nullptr ? faultOf("waits-facility"_code, {facility, facility.owner->number})
                                     : faultOf("is-ready"_code, {});
  }
  if (!x.inCrowd) return faultOf("waits-family"_code, {nameOf(x.current->kind), x.assembly});
  std::string entities;
  x.crowd->entities.forEach([&](const Entity& entity) {
    entities += (entities.empty() ? "" : ", ") + (&entity == &rt.everyPass ? "AC1" : rt.titleOf(entity));
  });
  return faultOf("waits-condition"_code, {nameOf(x.next->kind), entities});
}

Fault situationOf(Runtime& rt, const Transaction& x) {
  switch (x.place) {
    case Place::Future:
      return faultOf(x.current != nullptr ? "waits-time"_code : "is-unborn"_code, {x.due()});
    case Place::Linked:
      return faultOf("waits-unlink"_code, {*x.userChain});
    case Place::Suspended:
      if (x.preempted) return faultOf("waits-preempted"_code, {*x.extras->preemptedAt.front()});
      return faultOf("is-ready"_code, {});
    case Place::InLine:
    case Place::Retrying:
      return waitingFor(rt, x);
    case Place::Moving:
      return faultOf("is-moving"_code, {});
    default:
      return faultOf("is-ready"_code, {});
  }
}

Entity* findEntity(Runtime& rt, const std::string& kind, int number) {
  if (kind == "block") return number >= 1 && number <= rt.program.blockCount ? &rt.blocks()[number - 1] : nullptr;
  constexpr std::pair<std::string_view, Role> roles[] = {{"facility", Role::Facility}, {"storage", Role::Storage},
                                                         {"queue", Role::Queue},       {"userChain", Role::UserChain},
                                                         {"switch", Role::Switch},     {"savevalue", Role::Savevalue}};
  for (const auto& [name, role] : roles) {
    for (int type = 0; name == kind && type < Runtime::typeCount; ++type) {
      if (Entity* found = rt.table(role, static_cast<ast::DataType>(type)).find(number)) return found;
    }
  }
  return nullptr;
}

bool isInside(const Transaction& x, const Entity& entity) {
  const auto isIt = [&](const auto& note) { return note.first == &entity; };
  return x.current == &entity || x.queues[0] == &entity || x.queues[1] == &entity ||
         (x.extras && std::ranges::any_of(x.extras->queues, isIt));
}

}  // namespace

Node* Simulation::State::expression(const std::string& text, std::vector<Diagnostic>& errors) {
  if (const auto known = expressions.find(text); known != expressions.end()) return known->second;
  ast::Expression source = parseExpression(text, translation->model.dialect, errors);
  if (!hasErrors(errors)) checkNames(rt.program, source, errors);
  if (hasErrors(errors)) return nullptr;
  // Watching must not change how the run is carried out.
  const Scoped mayExit(rt.program.mayExit, rt.program.mayExit);
  return expressions[text] = &compileExpression(rt.program, source);
}

Evaluation Simulation::evaluate(const std::string& expression) {
  Runtime& rt = state_->rt;
  std::vector<Diagnostic> errors;
  Node* node = state_->expression(expression, errors);
  if (node == nullptr) return {.error = *firstError(errors)};
  try {
    return {.value = datumOf(rt, inspect(rt, *node))};
  } catch (Fault& fault) {
    return {.error = rt.explain(std::move(fault))};
  }
}

std::vector<Diagnostic> Simulation::setBreakpoints(const Breakpoints& breakpoints) {
  Runtime& rt = state_->rt;
  Watch& watch = rt.watch;
  watch.breakpoints.clear();
  for (const int location : breakpoints.blocks.value_or(std::vector<int>())) {
    if (location < 1 || location > rt.program.blockCount) continue;
    watch.breakpoints.resize(rt.program.blockCount + 2);
    watch.breakpoints[location] = true;
  }
  watch.breakTime = breakpoints.time;
  watch.breakAfter = breakpoints.nextTime.value_or(false) ? std::optional(rt.clock) : std::nullopt;
  std::vector<Diagnostic> errors;
  watch.breakCondition = breakpoints.condition ? state_->expression(*breakpoints.condition, errors) : nullptr;
  rt.updateWatch();
  return errors;
}

void Simulation::record(const Recording& recording) {
  Watch& watch = state_->rt.watch;
  watch.moves.clear();
  watch.movesKept = std::max(recording.keep, 0);
  watch.recordedTransaction = recording.transaction;
  state_->rt.updateWatch();
}

std::vector<Move> Simulation::moves() const {
  std::vector<Move> list;
  for (const auto& [step, clock, transaction, from, to] : state_->rt.watch.moves)
    list.push_back({step, clock, transaction, from, to});
  return list;
}

std::vector<Flow> Simulation::flows() {
  Runtime& rt = state_->rt;
  std::map<std::pair<int, int>, double> counts;
  for (const auto& [arrow, count] : rt.computedJumps)
    counts[{static_cast<int>(arrow / Runtime::jumpBase), static_cast<int>(std::fmod(arrow, Runtime::jumpBase))}] +=
        count;
  for (Block& block : rt.blocks()) {
    for (const Operand* operand : block.operands()) {
      if (operand->jumps != 0 && operand->entity)
        counts[{block.number, operand->entity->number}] += static_cast<double>(operand->jumps);
    }
  }
  // The run counts only jumps. Whoever else entered a block came from the one before it.
  std::vector<double> fromAbove(rt.blocks().size() + 2);
  for (const Block& block : rt.blocks()) fromAbove[block.number] = static_cast<double>(block.entries) - block.made;
  for (const auto& [arrow, count] : counts) fromAbove[arrow.second] -= count;
  // A jump is counted when the way is chosen, but the transaction may not have entered yet.
  rt.pool.forEachLive([&](const Transaction& x) {
    if (x.current == nullptr || x.next == x.current + 1 || x.choosing) return;
    ++fromAbove[x.next->number];
    const auto arrow = counts.find({x.current->number, x.next->number});
    if (arrow != counts.end() && arrow->second > 0) --arrow->second;
  });
  for (const Block& block : rt.blocks()) {
    const double count = fromAbove[block.number];
    if (block.number > 1 && block.kind != BlockKind::Generate && count > 0)
      counts[{block.number - 1, block.number}] += count;
  }
  std::vector<Flow> list;
  for (const auto& [arrow, count] : counts) {
    if (arrow.first != 0) list.push_back({arrow.first, arrow.second, count});
  }
  return list;
}

std::optional<TransactionDetail> Simulation::transaction(double number) {
  Runtime& rt = state_->rt;
  const Transaction* x = rt.find(number);
  if (x == nullptr) return std::nullopt;
  Diagnostic situation = rt.explain(situationOf(rt, *x));
  situation.severity = severity::note;
  situation.transaction = number;
  const bool isRefused = x->inCrowd || awaitedBy(rt, *x) != nullptr || x->current == nullptr;
  if (const ast::Block* block = (isRefused ? x->next : x->current)->source) situation.span = block->span;
  return TransactionDetail{rowOf(rt, *x), std::move(situation)};
}

Occupants Simulation::occupants(const std::string& kind, int number, std::optional<int> rowLimit) {
  Runtime& rt = state_->rt;
  Occupants found;
  Entity* entity = findEntity(rt, kind, number);
  if (entity == nullptr) return found;
  const auto hasRoom = [&](const std::vector<double>& list) {
    return std::cmp_less(list.size(), rowLimit.value_or(INT32_MAX));
  };
  const auto add = [&](std::vector<double>& list, const Transaction* x) {
    if (x != nullptr && hasRoom(list)) list.push_back(x->number);
  };
  const auto addAll = [&](std::vector<double>& list, const Chain& chain) {
    for (const Transaction* x = chain.first(); x != nullptr && hasRoom(list); x = chain.after(*x)) add(list, x);
  };

  if (entity->role == Role::Facility) {
    const auto& facility = static_cast<Facility&>(*entity);
    add(found.holders, facility.owner);
    addAll(found.waiting, facility.pending);
    addAll(found.waiting, facility.delayed);
    for (std::size_t index = facility.interrupted.size(); index-- > 0;)
      add(found.interrupted, facility.interrupted[index].transaction);
  } else if (entity->role == Role::Storage) {
    for (const auto& line : static_cast<Storage&>(*entity).lines) addAll(found.waiting, line->chain);
  } else if (entity->role == Role::UserChain) {
    addAll(found.holders, static_cast<UserChain&>(*entity).members);
  } else {
    std::map<double, const Transaction*> lowest;
    rt.pool.forEachLive([&](const Transaction& x) {
      if (!isInside(x, *entity)) return;
      const bool isFull = std::cmp_greater(lowest.size(), rowLimit.value_or(INT32_MAX));
      if (isFull && x.number > lowest.rbegin()->first) return;
      if (isFull) lowest.erase(std::prev(lowest.end()));
      lowest[x.number] = &x;
    });
    for (const auto& [order, x] : lowest) add(found.holders, x);
  }
  for (const Crowd* crowd : entity->retry) {
    add(found.waiting, crowd->leader);
    addAll(found.waiting, crowd->followers);
  }
  return found;
}

}  // namespace gpss
