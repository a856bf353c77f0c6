#include "runtime/runtime.hpp"

#include "runtime/blocks/facilities.hpp"
#include "runtime/runaways.hpp"

namespace gpss {

Fault faultOf(std::string_view code, std::initializer_list<Argument> args) {
  Fault fault;
  fault.diagnostic.code = code;
  for (const Argument& argument : args) {
    std::vector<std::string>& texts = fault.diagnostic.args;
    if (argument.entity != nullptr) fault.entities.emplace_back(texts.size(), argument.entity);
    texts.push_back(argument.text ? std::string(*argument.text) : formatNumber(argument.number));
  }
  return fault;
}

void fail(std::string_view code, std::initializer_list<Argument> args) { throw faultOf(code, args); }

Diagnostic Runtime::explain(Fault fault) const {
  for (const auto& [position, entity] : fault.entities) fault.diagnostic.args[position] = titleOf(*entity);
  return std::move(fault.diagnostic);
}

std::string Runtime::titleOf(const Entity& entity) const {
  auto found = program.titles.find({entity.role, entity.number});
  // A name may have reached the entity through a parameter or a function, as a plain number.
  if (found == program.titles.end()) found = program.titles.find({Role::Value, entity.number});
  if (found != program.titles.end()) return std::string(found->second->text);
  // Typed data of the usual type goes by its number alone.
  using ast::DataType;
  const DataType usual = entity.role == Role::Parameter ? program.parameterType : DataType::Fullword;
  const bool isPlain = entity.type == DataType::Default || entity.type == usual;
  return formatNumber(entity.number) + (isPlain ? "" : std::string{'$', " BHFL"[static_cast<int>(entity.type)]});
}

void Runtime::growPool() {
  const auto capacity = static_cast<double>(pool.capacity());
  if (capacity >= limits.transactions) failPileUp(*this);
  const double count = std::min(std::clamp(capacity, 32.0, 16384.0), std::ceil(limits.transactions - capacity));
  // The index by number, where there is one, takes about as much again as a third of a transaction.
  charge(count * static_cast<double>(104 + (indexesTransactions ? 32 : 0)));
  pool.grow(static_cast<std::size_t>(count));
}

void Runtime::index(Transaction& x) { byNumber[x.number] = &x; }

Transaction* Runtime::find(double number) {
  Transaction* found = nullptr;
  if (indexesTransactions) {
    const auto entry = byNumber.find(number);
    return entry == byNumber.end() ? nullptr : entry->second;
  }
  pool.forEachLive([&](Transaction& x) {
    if (x.number == number) found = &x;
  });
  return found;
}

void Runtime::untangle(Transaction& x) {
  if (x.facilitiesHeld != 0) {
    for (const auto& entity : table(Role::Facility).all()) {
      if (static_cast<Facility&>(*entity).owner == &x) fail("destroy-owner"_code, {*entity});
    }
  }
  if (x.extras) {
    while (x.preempted) withdrawClaim(*this, *x.extras->preemptedAt.back(), x);
    for (const auto& [group, membership] : x.extras->groups) {
      group->members.erase(membership);
      changed(*group);
    }
    x.extras->groups.clear();
    x.extras->queues.clear();
  }
  if (indexesTransactions) byNumber.erase(x.number);
  watchResidents(*this, x.current, -1);
}

double Runtime::detach(Transaction& x) {
  double timeLeft = 0;
  switch (std::exchange(x.place, Place::Suspended)) {
    case Place::Current:
      currentEvents.remove(x);
      break;
    case Place::InLine:
      x.chain->remove(x);
      break;
    case Place::Linked:
      x.userChain->members.remove(x);
      x.userChain->level.lower(1, clock);
      changed(*x.userChain);
      break;
    case Place::Future:
      timeLeft = x.due() - clock;
      futureEvents.remove(x);
      break;
    case Place::Suspended:
      if (x.extras) timeLeft = std::exchange(x.extras->timeLeft, std::nullopt).value_or(0);
      break;
    default:
      break;
  }
  if (x.inCrowd) leaveCrowd(*this, x);
  return timeLeft;
}

void Runtime::redirect(Transaction& x, Block& destination) {
  detach(x);
  x.choosing = false;
  x.next = &destination;
  makeReady(x);
}

void Runtime::trackResidents() {
  if (std::exchange(watch.countsResidents, true)) return;
  recountResidents(*this);
  updateWatch();
}

void Runtime::updateWatch() {
  watched = watch.wanted();
  interrupt();
}

void Runtime::updateAlarm() {
  const bool warmsUp = warmup && *warmup > resetTime;
  alarm = !integrals.empty() ? 0 : rankOf(std::min(sampler.alarm(), warmsUp ? *warmup : FutureEvents::never));
}

void Runtime::print(std::string line) {
  countOutput(static_cast<double>(line.size()));
  log.push_back({.text = std::move(line)});
}

void Runtime::countOutput(double bytes) {
  constexpr double overhead = 200;
  loggedBytes += bytes + overhead;
  if (loggedBytes > limits.output) fail("limit-log"_code, {limits.output});
}

void Runtime::tell(std::string_view severity, std::string_view code, std::initializer_list<Argument> args, Span span) {
  Diagnostic message = explain(faultOf(code, args));
  message.severity = severity;
  message.span = std::move(span);
  message.clock = clock;
  log.push_back({.message = std::move(message)});
}

void Runtime::charge(double bytes) {
  if (chargedBytes + bytes + static_cast<double>(program.strings.bytes()) > limits.memory) {
    // Transactions are the likely cause if they take a good part of it.
    if (pool.live() * 1000.0 > limits.memory) failPileUp(*this);
    fail("limit-memory"_code, {limits.memory});
  }
  chargedBytes += bytes;
}

void Runtime::spend(double work) {
  // Transactions that pile up have a limit of their own, with a more helpful message.
  if (clock != stall.clock || remaining != stall.remaining || pool.capacity() != stall.capacity) {
    stall = {.clock = clock, .remaining = remaining, .capacity = pool.capacity()};
  }
  stall.work += work;
  if (stall.work <= limits.stall) return;
  // A GENERATE with no gap is a likelier culprit than whichever block is being entered.
  const Transaction* ready = currentEvents.first();
  if (!interpreter.isRunning() && ready != nullptr && ready->current == nullptr) block = ready->next;
  fail(interpreter.isRunning() ? "stall-plus"_code : "stall-blocks"_code, {limits.stall});
}

}  // namespace gpss
