// A transaction, and the pool that they all come from.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <list>
#include <memory>
#include <optional>
#include <vector>

#include "compile/program.hpp"
#include "runtime/chain.hpp"

namespace gpss {

struct Facility;
struct Queue;
struct Transaction;
struct TransactionGroup;
struct UserChain;

using Chain = ChainOf<Transaction>;

enum class Place : std::uint8_t {
  Free,       ///< in the pool
  Ended,      ///< it ended a run, and can be asked about until the next one starts
  Moving,     ///< on no chain, because it is the one being moved
  Current,    ///< on the current events chain
  Future,     ///< on the future events chain
  InLine,     ///< on `chain`: a delay, pending or match chain
  Linked,     ///< on `userChain`
  Retrying,   ///< in `crowd`, waiting for something to change
  Suspended,  ///< until its last preemption ends
};

/// How a facility was taken, which decides who may preempt it.
enum class Hold : std::uint8_t { Seized, ByPriority, ByInterrupt };

/// What few transactions need, kept apart so that the others stay small.
struct Extras {
  std::vector<std::pair<Queue*, double>> queues;
  std::vector<Facility*> preemptedAt;
  /// The rest of an ADVANCE that a preemption cut short.
  std::optional<double> timeLeft;
  std::vector<std::pair<TransactionGroup*, std::list<Transaction*>::iterator>> groups;
};

struct Parameter {
  Value value;
  /// GPSS World lists parameters from the one used last, so reports depend on this.
  std::int64_t lastUse = 0;
};

struct Transaction : Link {
  /// Null until it is born.
  Block* current = nullptr;
  std::int32_t priority = 0;
  /// Out of date while it moves.
  Block* next = nullptr;
  Place place = Place::Free;
  /// How it will hold the facility that it is in line for.
  Hold wants : 2 = Hold::Seized;
  /// The flag that TRANSFER SIM reads.
  bool wasRefused : 1 = false;
  bool traced : 1 = false;
  bool preempted : 1 = false;
  /// It is inside a TRANSFER BOTH or ALL, and has yet to find a way out.
  bool choosing : 1 = false;
  bool inCrowd : 1 = false;
  /// Its GENERATE books the next arrival only when this one leaves.
  bool owesSuccessor : 1 = false;
  std::uint16_t parameterCount = 0;
  std::unique_ptr<Parameter[]> parameters;
  union {
    Chain* chain = nullptr;
    UserChain* userChain;
    Crowd* crowd;
  };
  std::unique_ptr<Extras> extras;
  std::int32_t facilitiesHeld = 0;

  double number = 0, assembly = 0, markTime = 0;
  /// Its turn among those in line or, under the IBM scan, on the current events chain.
  std::int64_t order = 0;

  /// The first queues that it is in, and since when.
  std::array<Queue*, 2> queues{};
  std::array<double, 2> queuedAt{};

  [[nodiscard]] Value parameter(unsigned slot) const {
    return slot < parameterCount ? parameters[slot].value : Value();
  }
  [[nodiscard]] Rank urgency() const { return -Rank{priority}; }
  /// On the future events chain.
  [[nodiscard]] double due() const { return std::bit_cast<double>(rank); }

  /// Entering a block will concern something else.
  [[nodiscard]] bool isUnsettled() const { return inCrowd || owesSuccessor; }
  /// Its end may concern something else.
  [[nodiscard]] bool isEntangled() const { return (facilitiesHeld | std::bit_cast<std::intptr_t>(extras.get())) != 0; }

  Extras& ensureExtras() {
    if (!extras) extras = std::make_unique<Extras>();
    return *extras;
  }
};

static_assert(sizeof(void*) > 4 || sizeof(Transaction) <= 104);

/// Freed transactions keep their parameter storage, so a steady run allocates nothing.
class TransactionPool {
 public:
  [[nodiscard]] bool exhausted() const { return free_ == nullptr; }
  [[nodiscard]] std::size_t capacity() const { return capacity_; }
  [[nodiscard]] double live() const { return made_ - ended_; }
  /// Numbers start from 1 again. No transaction is live.
  void restartNumbers() { made_ = ended_ = 0; }

  void grow(std::size_t count) {
    std::vector<Transaction>& chunk = chunks_.emplace_back(count);
    for (std::size_t index = count; index-- > 0;) push(chunk[index]);
    capacity_ += count;
  }

  [[gnu::always_inline]] Transaction& take() {
    auto& x = static_cast<Transaction&>(*free_);
    free_ = x.following;
    x.number = ++made_;
    return x;
  }

  [[gnu::always_inline]] void give(Transaction& x) {
    for (unsigned slot = 0; slot < x.parameterCount; ++slot) x.parameters[slot].value = {};
    x.queues = {};
    x.wants = Hold::Seized;
    x.wasRefused = x.traced = x.preempted = x.choosing = x.inCrowd = x.owesSuccessor = false;
    x.place = Place::Free;
    push(x);
    ++ended_;
  }

  template <class Visit>
  void forEachLive(Visit visit) {
    for (std::vector<Transaction>& chunk : chunks_) {
      for (Transaction& x : chunk) {
        if (x.place > Place::Ended) visit(x);
      }
    }
  }

 private:
  void push(Transaction& x) {
    x.following = free_;
    free_ = &x;
  }

  Link* free_ = nullptr;
  double made_ = 0, ended_ = 0;
  std::size_t capacity_ = 0;
  std::vector<std::vector<Transaction>> chunks_;
};

}  // namespace gpss
