// The whole state of a run, and the few operations on it that every block needs.
#pragma once

#include <functional>
#include <initializer_list>
#include <span>
#include <utility>

#include "runtime/crowd.hpp"
#include "runtime/entities.hpp"
#include "runtime/families.hpp"
#include "runtime/future_events.hpp"
#include "runtime/library/files.hpp"
#include "runtime/limits.hpp"
#include "runtime/plus.hpp"
#include "runtime/sampler.hpp"
#include "runtime/shortcuts.hpp"
#include "runtime/watch.hpp"
#include "syntax/parser.hpp"

namespace gpss {

/// One argument of a message. It is only a view, so that a call to `fail` adds little code to a hot function.
struct Argument {
  // NOLINTBEGIN(*-explicit-*): a message lists its arguments as they are
  Argument(double value) : number(value) {}
  Argument(std::string_view value) : text(value) {}
  Argument(const std::string& value) : text(value) {}
  Argument(const Entity& value) : entity(&value) {}
  // NOLINTEND(*-explicit-*)

  double number = 0;
  std::optional<std::string_view> text;
  const Entity* entity = nullptr;
};

/// A run-time error on its way out. Whoever catches it knows the statement, the transaction and the time.
struct Fault {
  Diagnostic diagnostic;
  /// Arguments that are entities, by position. Only the catcher can look up their names.
  std::vector<std::pair<std::size_t, const Entity*>> entities;
};

Fault faultOf(std::string_view code, std::initializer_list<Argument> args);
[[noreturn, gnu::cold]] void fail(std::string_view code, std::initializer_list<Argument> args = {});

/// Why the blocks stopped before their budget ran out.
enum class Halt : std::uint8_t { None, Finished, Stopped, Breakpoint };

struct LogEntry {
  std::string text;
  std::optional<Diagnostic> message;
};

/// A user variable that INTEGRATE drives.
struct Integral {
  Name* variable = nullptr;
  Command* definition = nullptr;
  bool enabled = true;
};

struct Runtime {
  Runtime() { nobody.priority = std::numeric_limits<std::int32_t>::max(); }

  // What every event touches comes first.
  double clock = 0;
  /// The clock may move to any earlier time without telling the sampler, the warm-up or the integrator.
  Rank alarm = 0;
  /// The same during a sprint, but 0 while the next to move is for the scheduler to find.
  Rank sprintAlarm = 0;
  /// Block entries left before the loop returns.
  std::int32_t fuel = 0;
  /// The profile's `scansCurrentChain`.
  bool scans = false;
  /// `byNumber` is kept.
  bool indexesTransactions = false;
  /// `watch.wanted()`.
  bool watched = false;
  /// Under the IBM scan: the status change flag, which sends the scan back to the front when the mover stops.
  bool scanRestarts = false;
  /// A sprint has left the future events chain in need of a `spill`.
  bool owesSpill = false;
  /// An expression is being read for the user, and must leave no trace.
  bool inspecting = false;
  /// The transaction that SNAs refer to. Never null: see `nobody`.
  Transaction* active = &nobody;
  /// The block being tried, for errors. Null while commands run.
  Block* block = nullptr;
  /// Stream 1, which spreads, TRANSFER and ties draw on.
  Stream* common = nullptr;
  std::int64_t lastParameterUse = 0, lastOrder = 0;
  /// TG1.
  double remaining = 0;
  Chain currentEvents;
  TransactionPool pool;
  FutureEvents futureEvents;
  Terms terms;

  Program program;
  Limits limits;
  /// Active when no transaction is. It has no parameters, and nobody outranks it.
  Transaction nobody;
  Transaction lastToEnd;

  std::int64_t stepsWhenEmpty = 0;
  Halt halted = Halt::None;
  double startCount = 0, resetTime = 0;
  bool primed = false;
  /// The latest START had no NP.
  bool reportsAtEnd = true;
  /// A START whose count the caller has replaced.
  std::optional<std::pair<const ast::Command*, double>> startOverride;
  std::optional<double> warmup;
  /// New values for EQU names and STORAGE capacities.
  std::map<std::string, double, std::less<>> overrides;
  /// Set to draw from the modern generator. `stream` is filled in for each stream.
  std::optional<Substream> substreams;
  bool ignoresSeeds = false;
  std::optional<double> spareNormal;

  static constexpr int typeCount = 5;
  std::array<EntityTable, (static_cast<int>(Role::Procedure) + 1) * typeCount> tables;
  int lastNameValue = 9999;
  /// The parameter in each slot.
  std::vector<const ParameterSlot*> slots;
  /// Stands in for an entity that does not exist yet, while inspecting.
  std::map<Role, std::unique_ptr<Resettable>> blanks;
  /// Under the IBM scan: what a condition waits on when it reads the clock or a user variable.
  Entity everyPass;

  std::list<Crowd> crowds;
  std::vector<Crowd*> spareCrowds, passedOver;
  /// For a list that one function builds and uses up.
  std::vector<Transaction*> scratch;
  Families families;
  NumberMap<Transaction*> byNumber;
  /// Jumps to computed destinations, by `from * jumpBase + to`.
  static constexpr double jumpBase = 1 << 26;
  NumberMap<double> computedJumps;
  std::vector<Integral> integrals;

  Interpreter interpreter;
  Files files;
  /// Parses the text of a DoCommand. What it returns lasts as long as the run.
  std::function<const ast::Model&(const std::string&)> parseCommands;
  /// How deep variables, functions and calls have gone into the C++ stack.
  int nesting = 0;
  int unspentLabour = 0;

  Sampler sampler;
  Watch watch;
  std::vector<LogEntry> log;
  double loggedBytes = 0, chargedBytes = 0;
  struct {
    double clock = 0, remaining = 0, work = 0;
    std::size_t capacity = 0;
  } stall;
  /// The termination count at the last check, and for how many checks it has stood still.
  double remainingAtCheck = 0;
  std::int64_t idleChecks = 0;

  // Steps.

  [[nodiscard]] std::int64_t steps() const { return stepsWhenEmpty - fuel; }
  /// Makes the loop return after this block.
  [[gnu::always_inline]] void interrupt() {
    stepsWhenEmpty -= fuel;
    fuel = 0;
  }
  void halt(Halt reason) {
    halted = std::max(halted, reason);
    interrupt();
  }

  // Transactions.

  /// If `routine`, the pool has one to spare and no index is kept.
  template <bool routine = false>
  [[gnu::always_inline]] Transaction& create(Block& next, std::int32_t priority) {
    if (!routine && pool.exhausted()) [[unlikely]]
      growPool();
    Transaction& x = pool.take();
    x.assembly = x.number;
    x.priority = priority;
    x.current = nullptr;
    x.next = &next;
    if (!routine && indexesTransactions) [[unlikely]]
      index(x);
    return x;
  }

  /// If `routine`, nothing else keeps track of `x`.
  template <bool routine = false>
  [[gnu::always_inline]] void destroy(Transaction& x) {
    if (!routine && (x.isEntangled() || watched || indexesTransactions)) [[unlikely]]
      untangle(x);
    pool.give(x);
  }

  /// Puts `x` on the current events chain, behind its peers. A more urgent transaction overtakes the active one.
  /// If `routine`, the chain is empty, there is no scan, and `x` is no more urgent.
  template <bool routine = false>
  [[gnu::always_inline]] void makeReady(Transaction& x) {
    currentEvents.addBehindPeers<routine>(x, x.urgency());
    x.place = Place::Current;
    if (routine) return;
    if (scans) [[unlikely]] {
      x.order = ++lastOrder;
      scanRestarts = true;
    } else if (x.priority > active->priority) {
      interrupt();
    }
  }

  /// Returns true if the future events chain would gain by a `spill`.
  [[nodiscard, gnu::always_inline]] bool book(Transaction& x, double due, Link*& first) {
    x.rank = std::bit_cast<Rank>(due);
    x.place = Place::Future;
    return futureEvents.insert(x, first);
  }

  [[gnu::always_inline]] void schedule(Transaction& x, double due) {
    if (book(x, due, futureEvents.first())) [[unlikely]]
      futureEvents.spill();
  }

  /// If `routine`, the chain `takesAtEnd` that rank.
  template <bool routine = false>
  [[gnu::always_inline]] void lineUp(Transaction& x, Chain& chain, Rank rank) {
    chain.addBehindPeers<routine>(x, rank);
    x.chain = &chain;
    x.place = Place::InLine;
    x.order = ++lastOrder;
  }

  /// Takes `x` off whichever chain holds it, and returns the time that it still had to wait.
  double detach(Transaction& x);
  void redirect(Transaction& x, Block& destination);
  [[nodiscard]] Transaction* find(double number);

  // Entities.

  [[gnu::always_inline]] void changed(Entity& entity) {
    if (!entity.retry.empty()) [[unlikely]]
      wakeCrowds(*this, entity);
  }

  /// A change to a facility, storage or switch, which also restarts the IBM scan.
  [[gnu::always_inline]] void statusChanged(Entity& entity) {
    changed(entity);
    if (scans) [[unlikely]]
      scanRestarts = true;
  }

  EntityTable& table(Role role, ast::DataType type = {}) {
    return tables[static_cast<int>(role) * typeCount + static_cast<int>(type)];
  }

  std::span<Block> blocks() const { return {program.blocks.get(), static_cast<std::size_t>(program.blockCount)}; }
  /// An entity's name in reports and messages.
  [[nodiscard]] std::string titleOf(const Entity& entity) const;
  void trackResidents();
  void updateWatch();
  void updateAlarm();

  // Output and limits.

  Diagnostic explain(Fault fault) const;
  void print(std::string line);
  void tell(std::string_view severity, std::string_view code, std::initializer_list<Argument> args, Span span = {});
  /// Counts an item of the log against the output limit.
  void countOutput(double bytes);
  /// Counts bytes against the memory limit.
  void charge(double bytes);
  /// Counts work against the stall limit.
  void spend(double work);
  /// Counts PLUS statements and their like, each much less work than a block entry.
  [[gnu::always_inline]] void labour(int statements) {
    constexpr double perEntry = 4;
    if (!labourQuietly(statements)) [[unlikely]]
      spend((std::exchange(unspentLabour, 0) + statements) / perEntry);
  }

  /// The same, unless it is time to check the limit.
  [[gnu::always_inline]] bool labourQuietly(int statements) {
    constexpr int perCheck = 4096;
    if (unspentLabour + statements > perCheck) return false;
    unspentLabour += statements;
    return true;
  }

 private:
  void growPool();
  void index(Transaction& x);
  void untangle(Transaction& x);
};

}  // namespace gpss
