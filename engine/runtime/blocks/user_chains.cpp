// LINK and UNLINK.
#include "runtime/blocks/door.hpp"

namespace gpss {
namespace {

constexpr int unsorted = 0;

double keyOf(Runtime& rt, const Block& block, Transaction& x) {
  const Scoped subject(rt.active, &x);
  const Node& key = *block.b.node;
  const double value = number(rt, block.b);
  return key.kind == Node::Kind::SystemAttribute && key.sna == Sna::PR ? -value : value;
}

/// While every member was linked by the same fixed key, the chain is sorted by rank and can be searched quickly.
/// Otherwise each member's key has to be read again.
void linkByKey(Runtime& rt, UserChain& chain, Transaction& x, Block& block) {
  const double key = keyOf(rt, block, x);
  if (chain.members.empty()) chain.sortedBy = block.condition;
  if (chain.sortedBy == block.condition && block.condition != unsorted)
    return chain.members.addBehindPeers(x, rankOf(key));
  chain.sortedBy = unsorted;
  Transaction* place = nullptr;
  for (Transaction* member = chain.members.first(); member != nullptr && keyOf(rt, block, *member) <= key;) {
    place = std::exchange(member, chain.members.after(*member));
  }
  chain.members.addBehind(place, x);
}

/// Which members an UNLINK takes.
class Choice {
 public:
  Choice(Runtime& rt, Transaction& x, Block& block)
      : rt_(rt), block_(block), compares_(block.d.keyword == Keyword::Pr) {
    if (block.d && !(block.d.node->kind == Node::Kind::Variable && block.d.node->sna == Sna::BV)) {
      parameter_ = &entity<ParameterSlot>(rt, block.d);
      compares_ = true;
    }
    if (compares_) mark_ = block.e ? number(rt, block.e) : traitOf(x);
  }

  bool takes(Transaction& member) const {
    if (compares_) return holds(block_.relation, traitOf(member), mark_);
    if (!block_.d) return true;
    const Scoped subject(rt_.active, &member);
    return number(rt_, block_.d) != 0;
  }

 private:
  [[nodiscard]] double traitOf(const Transaction& x) const {
    return parameter_ != nullptr ? toNumber(rt_, readParameter(rt_, x, *parameter_)) : x.priority;
  }

  Runtime& rt_;
  Block& block_;
  bool compares_;
  const ParameterSlot* parameter_ = nullptr;
  double mark_ = 0;
};

}  // namespace

Block* perform(Verb<BlockKind::Link> /*verb*/, Runtime& rt, Transaction& x, Block& block) {
  auto& chain = entity<UserChain>(rt, block.a);
  if (!std::exchange(chain.inUse, true) && block.c) return jump(rt, block, block.c);
  if (block.b) {
    linkByKey(rt, chain, x, block);
  } else {
    chain.sortedBy = unsorted;
    chain.members.addBehind(block.b.keyword == Keyword::Lifo ? nullptr : chain.members.last(), x);
  }
  x.place = Place::Linked;
  x.userChain = &chain;
  chain.level.raise(1, rt.clock);
  rt.changed(chain);
  return stay(x);
}

Block* perform(Verb<BlockKind::Unlink> /*verb*/, Runtime& rt, Transaction& x, Block& block) {
  auto& chain = entity<UserChain>(rt, block.a);
  Chain& members = chain.members;
  if (members.empty()) chain.inUse = false;
  const double wanted = countOr(rt, block.c, FutureEvents::never);
  const bool fromBack = block.d.keyword == Keyword::Back;
  const Choice choice(rt, x, block);

  double taken = 0;
  for (Transaction* next = fromBack ? members.last() : members.first(); next != nullptr && taken < wanted;) {
    Transaction& member = *std::exchange(next, fromBack ? members.before(*next) : members.after(*next));
    rt.labour(1);
    if (!choice.takes(member)) continue;
    member.next = jump(rt, block, block.b);
    members.remove(member);
    chain.level.lower(1, rt.clock);
    rt.makeReady(member);
    ++taken;
  }
  if (taken == 0) return jumpOr(rt, block, block.f, onward(x));
  rt.changed(chain);
  return onward(x);
}

}  // namespace gpss
