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

/// What a block's condition turned out to depend on.
struct Terms {
  std::vector<Entity*> entities;
  /// It read the transaction or drew a random number, so another transaction may fare differently.
  bool personal = false;
  /// Only while this is set are reads noted.
  bool listening = false;

  void clear() {
    entities.clear();
    personal = false;
  }

  void note(Entity& entity) {
    if (listening) [[unlikely]]
      add(entity);
  }

  [[gnu::always_inline]] void add(Entity& entity) {
    if (entities.empty() && entities.capacity() != 0) return entities.push_back(&entity);
    addAnother(entity);
  }

  [[gnu::noinline]] void addAnother(Entity& entity) {
    if (std::ranges::find(entities, &entity) == entities.end()) entities.push_back(&entity);
  }
};

struct Crowd {
  Transaction* leader = nullptr;
  Chain followers;
  /// The crowd is on the retry chain of each.
  std::vector<Entity*> entities;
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
