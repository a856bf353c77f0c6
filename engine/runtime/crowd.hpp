// Transactions that wait for an entity to change.
//
// When it does, each in turn tries its block again. Neighbours that wait on the very same terms share a fate: if the
// first is refused, so are the rest. They form a crowd, of which only the leader tries. So a change costs the same
// whether one transaction waits or thousands, and the order of events is what trying them all would give.
#pragma once

#include <vector>

#include "runtime/transaction.hpp"

namespace gpss {

struct Runtime;

/// A few entities, in the order they were added. Nearly always there is one, and then nothing here calls anything.
class EntitySet {
 public:
  [[nodiscard]] bool empty() const { return first_ == nullptr; }
  [[nodiscard]] bool isSingle() const { return others_.empty(); }
  [[nodiscard]] Entity& front() const { return *first_; }
  /// All but `front`.
  [[nodiscard]] const std::vector<Entity*>& others() const { return others_; }

  [[gnu::always_inline]] bool operator==(const EntitySet& other) const {
    return first_ == other.first_ && ((isSingle() && other.isSingle()) || others_ == other.others_);
  }

  template <class Visit>
  void forEach(Visit visit) const {
    visit(*first_);
    for (Entity* entity : others_) visit(*entity);
  }

  void clear() {
    first_ = nullptr;
    others_.clear();
  }

  /// Adds it only if it is the first, and says whether it is.
  [[gnu::always_inline]] bool addFirst(Entity& entity) {
    if (first_ == nullptr) first_ = &entity;
    return first_ == &entity;
  }

  [[gnu::always_inline]] void add(Entity& entity) {
    if (!addFirst(entity)) addOther(entity);
  }

 private:
  [[gnu::noinline]] void addOther(Entity& entity);

  Entity* first_ = nullptr;
  std::vector<Entity*> others_;
};

/// What a block's condition turned out to depend on.
struct Terms {
  EntitySet entities;
  /// It read the transaction or drew a random number, so another transaction may fare differently.
  bool personal = false;
  /// Only while this is set are reads noted.
  bool listening = false;

  void clear() {
    entities.clear();
    personal = false;
  }

  [[gnu::always_inline]] void note(Entity& entity) {
    if (listening) [[unlikely]]
      entities.add(entity);
  }

  /// The same, unless that would take a call.
  [[gnu::always_inline]] bool noteQuietly(Entity& entity) { return !listening || entities.addFirst(entity); }
};

struct Crowd {
  Transaction* leader = nullptr;
  Chain followers;
  /// The crowd is on the retry chain of each.
  EntitySet entities;
  int condition = 0;
  double demand = 0;
  bool personal = false;
  /// The leader is on the current events chain, or moving.
  bool awake = false;
  /// Under the IBM scan: something has changed, but the scan is already past the leader.
  bool passedOver = false;

  [[nodiscard]] int size() const { return 1 + followers.size(); }
};

/// Makes `x`, just refused at `block`, wait for a change in what `rt.terms` lists.
void waitForChange(Runtime& rt, Transaction& x, Block& block, double demand);
/// Takes `x` out of its crowd. A leader must already be off the current events chain.
void leaveCrowd(Runtime& rt, Transaction& x);
void wakeCrowds(Runtime& rt, Entity& entity);
/// Puts `x` on the current events chain ahead of its peers or, under the IBM scan, in the place that it never lost.
void resumePlace(Runtime& rt, Transaction& x);
/// Under the IBM scan: starts again from the front of the current events chain.
void restartScan(Runtime& rt);

/// How many transactions are on an entity's retry chain.
double retryCount(const Entity& entity);

}  // namespace gpss
