#include "runtime/crowd.hpp"

#include <algorithm>

#include "runtime/runtime.hpp"

namespace gpss {
namespace {

void eraseFrom(std::vector<Crowd*>& list, const Crowd& crowd) {
  list.erase(list.back() == &crowd ? list.end() - 1 : std::ranges::find(list, &crowd));
}

void unsubscribe(Crowd& crowd) {
  crowd.entities.forEach([&](Entity& entity) { eraseFrom(entity.retry, crowd); });
}

void subscribe(Runtime& rt, Crowd& crowd, const EntitySet& entities) {
  crowd.entities = entities;
  crowd.entities.forEach([&](Entity& entity) {
    entity.retry.push_back(&crowd);
    complicate(rt, entity);
    if (entity.role == Role::Block) rt.trackResidents();
  });
}

void disband(Runtime& rt, Crowd& crowd) {
  unsubscribe(crowd);
  if (std::exchange(crowd.passedOver, false)) eraseFrom(rt.passedOver, crowd);
  rt.spareCrowds.push_back(&crowd);
}

Crowd& newCrowd(Runtime& rt, Transaction& leader, const EntitySet& entities) {
  if (rt.spareCrowds.empty()) {
    rt.charge(2 * sizeof(Crowd));
    rt.spareCrowds.push_back(&rt.crowds.emplace_back());
  }
  Crowd& crowd = *rt.spareCrowds.back();
  rt.spareCrowds.pop_back();
  crowd.leader = &leader;
  leader.crowd = &crowd;
  leader.inCrowd = true;
  subscribe(rt, crowd, entities);
  return crowd;
}

void wake(Runtime& rt, Crowd& crowd) {
  crowd.awake = true;
  if (rt.scans) {
    resumePlace(rt, *crowd.leader);
  } else {
    rt.makeReady(*crowd.leader);
  }
}

bool sameTerms(const Crowd& a, const Crowd& b) {
  return a.condition == b.condition && a.demand == b.demand && !a.personal && a.entities == b.entities &&
         a.leader->priority == b.leader->priority;
}

/// The crowd that is woken just before this one. Other priorities do not count: they never share a turn with it.
Crowd* crowdAhead(const Entity& entity, const Crowd& crowd) {
  const auto end = entity.retry.rend();
  const auto ahead = std::find_if(std::find(entity.retry.rbegin(), end, &crowd) + 1, end, [&](const Crowd* other) {
    return other->leader->priority == crowd.leader->priority;
  });
  return ahead == end ? nullptr : *ahead;
}

/// Another crowd that this one can join without changing the order of events.
Crowd* company(const Runtime& rt, const Crowd& crowd) {
  const Entity& first = crowd.entities.front();
  if (rt.scans) {
    const auto found = std::ranges::find_if(
        first.retry, [&](const Crowd* other) { return other != &crowd && sameTerms(*other, crowd); });
    return found == first.retry.end() ? nullptr : *found;
  }
  Crowd* ahead = crowdAhead(first, crowd);
  if (ahead == nullptr || ahead->awake || !sameTerms(*ahead, crowd)) return nullptr;
  const auto isAhead = [&](const Entity* entity) { return crowdAhead(*entity, crowd) == ahead; };
  return std::ranges::all_of(crowd.entities.others(), isAhead) ? ahead : nullptr;
}

void merge(Runtime& rt, Crowd& into, Crowd& from) {
  // The condition has just failed, so there is no point in an earlier wake-up call.
  if (std::exchange(into.awake, false)) rt.currentEvents.remove(*into.leader);
  into.leader->place = Place::Retrying;
  for (Transaction* x = from.leader; x != nullptr; x = from.followers.empty() ? nullptr : &from.followers.takeFirst()) {
    x->crowd = &into;
    if (rt.scans && x->order < into.leader->order) std::swap(x, into.leader);
    into.followers.addBehindPeers(*x, rt.scans ? x->order : 0);
  }
  disband(rt, from);
}

/// The usual newcomer, who would only found a crowd to merge it at once.
bool joinLastCrowd(Runtime& rt, Transaction& x, const Block& block, double demand) {
  const Terms& terms = rt.terms;
  const std::vector<Crowd*>& retry = terms.entities.front().retry;
  if (terms.personal || !terms.entities.isSingle() || retry.empty()) return false;
  Crowd& last = *retry.back();
  const bool fits = !last.awake && !last.personal && last.condition == block.condition && last.demand == demand &&
                    last.entities.isSingle() && last.leader->priority == x.priority;
  if (!fits || (rt.scans && x.order < last.leader->order)) return false;
  x.crowd = &last;
  x.inCrowd = true;
  last.followers.addBehindPeers(x, rt.scans ? x.order : 0);
  return true;
}

[[noreturn, gnu::noinline]] void failEndlessWait() { fail("wait-never-ends"_code); }

bool raisesScanFlag(const Entity& entity) {
  return entity.role == Role::Facility || entity.role == Role::Storage || entity.role == Role::Switch;
}

bool scanIsPast(const Runtime& rt, const Transaction& x) {
  const Transaction& mover = *rt.active;
  return x.priority > mover.priority || (x.priority == mover.priority && x.order < mover.order);
}

/// Those whom the scan has yet to reach become a crowd of their own.
void splitAtMover(Runtime& rt, Crowd& crowd) {
  Transaction* first = nullptr;
  for (Transaction* x = crowd.followers.last(); x != nullptr && !scanIsPast(rt, *x);) {
    first = std::exchange(x, crowd.followers.before(*x));
  }
  if (first == nullptr) return;
  Transaction* next = crowd.followers.after(*first);
  crowd.followers.remove(*first);
  Crowd& rest = newCrowd(rt, *first, crowd.entities);
  rest.condition = crowd.condition;
  rest.demand = crowd.demand;
  rest.personal = rest.awake = false;
  while (next != nullptr) {
    Transaction& x = *std::exchange(next, crowd.followers.after(*next));
    crowd.followers.remove(x);
    x.crowd = &rest;
    rest.followers.addBehindPeers(x, x.order);
  }
}

}  // namespace

void EntitySet::addOther(Entity& entity) {
  if (std::ranges::find(others_, &entity) == others_.end()) others_.push_back(&entity);
}

void resumePlace(Runtime& rt, Transaction& x) {
  Chain& chain = rt.currentEvents;
  chain.addAheadOfPeers(x, x.urgency());
  x.place = Place::Current;
  if (!rt.scans) return;
  Transaction* place = nullptr;
  for (Transaction* peer = chain.after(x); peer && peer->rank == x.rank && peer->order < x.order;) {
    place = std::exchange(peer, chain.after(*peer));
  }
  if (place == nullptr) return;
  chain.remove(x);
  chain.addBehind(place, x);
}

void leaveCrowd(Runtime& rt, Transaction& x) {
  Crowd& crowd = *x.crowd;
  x.inCrowd = false;
  if (crowd.leader != &x) return crowd.followers.remove(x);
  if (crowd.followers.empty()) return disband(rt, crowd);
  crowd.leader = &crowd.followers.takeFirst();
  if (crowd.awake) resumePlace(rt, *crowd.leader);
}

void waitForChange(Runtime& rt, Transaction& x, Block& block, double demand) {
  const Terms& terms = rt.terms;
  x.next = &block;
  if (terms.entities.empty()) failEndlessWait();
  if (x.inCrowd && terms.personal && !x.crowd->followers.empty()) leaveCrowd(rt, x);

  x.place = Place::Retrying;
  x.wasRefused = true;
  if (!x.inCrowd && joinLastCrowd(rt, x, block, demand)) return;

  Crowd& crowd = x.inCrowd ? *x.crowd : newCrowd(rt, x, terms.entities);
  if (crowd.entities != terms.entities) {
    unsubscribe(crowd);
    subscribe(rt, crowd, terms.entities);
  }
  crowd.awake = false;
  crowd.condition = block.condition;
  crowd.demand = demand;
  crowd.personal = terms.personal;
  if (crowd.personal || crowd.entities.front().retry.size() == 1) return;
  if (Crowd* other = company(rt, crowd)) merge(rt, *other, crowd);
}

void wakeCrowds(Runtime& rt, Entity& entity) {
  const bool mayPassOver = rt.scans && !raisesScanFlag(entity) && rt.active->place == Place::Moving;
  // By index, because splitting a crowd adds one.
  for (std::size_t index = 0; index < entity.retry.size(); ++index) {
    Crowd* crowd = entity.retry[index];
    if (crowd->awake) continue;
    if (mayPassOver && scanIsPast(rt, *crowd->leader)) splitAtMover(rt, *crowd);
    if (!mayPassOver || !scanIsPast(rt, *crowd->leader)) {
      wake(rt, *crowd);
    } else if (!std::exchange(crowd->passedOver, true)) {
      rt.passedOver.push_back(crowd);
    }
  }
}

void restartScan(Runtime& rt) {
  for (Crowd* crowd : rt.passedOver) {
    crowd->passedOver = false;
    if (!crowd->awake) wake(rt, *crowd);
  }
  rt.passedOver.clear();
  rt.scanRestarts = false;
}

double retryCount(const Entity& entity) {
  double count = 0;
  for (const Crowd* crowd : entity.retry) count += crowd->size();
  return count;
}

}  // namespace gpss
