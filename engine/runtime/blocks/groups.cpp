// Groups of transactions and groups of numbers.
#include "runtime/blocks/door.hpp"

namespace gpss {
namespace {

auto membershipOf(Transaction& x, const TransactionGroup& group) {
  auto& groups = x.ensureExtras().groups;
  return std::ranges::find_if(groups, [&](const auto& membership) { return membership.first == &group; });
}

bool isMember(Transaction& x, const TransactionGroup& group) {
  return x.extras && membershipOf(x, group) != x.extras->groups.end();
}

void leave(Transaction& x, TransactionGroup& group) {
  const auto membership = membershipOf(x, group);
  group.members.erase(membership->second);
  x.extras->groups.erase(membership);
}

/// An operand that is PR or names a parameter.
class Trait {
 public:
  Trait(Runtime& rt, Operand& operand)
      : rt_(rt),
        given_(operand || operand.keyword == Keyword::Pr),
        parameter_(operand ? &entity<ParameterSlot>(rt, operand) : nullptr) {}

  explicit operator bool() const { return given_; }
  [[nodiscard]] Value of(const Transaction& x) const {
    return parameter_ != nullptr ? readParameter(rt_, x, *parameter_) : Value(x.priority);
  }

  void set(Transaction& x, Value value) const {
    if (parameter_ != nullptr) {
      writeParameter(rt_, x, *parameter_, value);
      if (x.place == Place::Linked) x.userChain->sortedBy = 0;
    } else {
      setPriority(x, toPriority(toNumber(rt_, value)));
    }
    // It may no longer wait on the same terms as the others.
    if (x.inCrowd && (x.crowd->size() > 1 || parameter_ == nullptr)) {
      rt_.detach(x);
      rt_.makeReady(x);
    }
  }

 private:
  void setPriority(Transaction& x, std::int32_t priority) const {
    x.priority = priority;
    if (x.place == Place::Linked) x.userChain->sortedBy = 0;
    if (x.place == Place::Moving) rt_.interrupt();
    if (x.place != Place::Current || x.inCrowd) return;
    rt_.currentEvents.remove(x);
    rt_.makeReady(x);
  }

  Runtime& rt_;
  bool given_;
  const ParameterSlot* parameter_;
};

/// Up to `wanted` members whose trait stands in the block's relation to `markOperand`, in the order they joined.
std::vector<Transaction*>& choose(Runtime& rt, const TransactionGroup& group, const Block& block, Operand& traitOperand,
                                  const Operand& markOperand, double wanted) {
  const Trait trait(rt, traitOperand);
  const auto valueOf = [&](const Transaction* member) { return toNumber(rt, trait.of(*member)); };
  double mark = 0;
  if (trait && (block.auxiliary == Auxiliary::Min || block.auxiliary == Auxiliary::Max)) {
    const double sense = block.auxiliary == Auxiliary::Min ? 1 : -1;
    mark = sense * FutureEvents::never;
    for (const Transaction* member : group.members) mark = sense * std::min(sense * mark, sense * valueOf(member));
    rt.labour(static_cast<int>(group.members.size()));
  } else if (trait) {
    mark = markOperand ? number(rt, markOperand) : valueOf(rt.active);
  }

  std::vector<Transaction*>& chosen = rt.scratch;
  chosen.clear();
  for (Transaction* member : group.members) {
    if (static_cast<double>(chosen.size()) >= wanted) break;
    rt.labour(1);
    if (!trait || holds(block.relation, valueOf(member), mark)) chosen.push_back(member);
  }
  return chosen;
}

/// The exit is for when nobody was found, or fewer than a stated number.
Block* leaveBy(Runtime& rt, Transaction& x, Block& block, Operand& exit, std::size_t found, double wanted) {
  const bool fellShort = found == 0 || (wanted != FutureEvents::never && static_cast<double>(found) < wanted);
  return fellShort ? jumpOr(rt, block, exit, onward(x)) : onward(x);
}

}  // namespace

Block* perform(Verb<BlockKind::Join> /*verb*/, Runtime& rt, Transaction& x, Block& block) {
  auto& group = entity<Entity>(rt, block.a);
  if (group.role == Role::NumericGroup) {
    auto& numbers = static_cast<NumericGroup&>(group);
    constexpr double bytesPerMember = 40;
    if (numbers.members.insert(number(rt, block.b)).second && numbers.members.size() > numbers.mostMembers) {
      ++numbers.mostMembers;
      rt.charge(bytesPerMember);
    }
  } else if (auto& transactions = static_cast<TransactionGroup&>(group); !isMember(x, transactions)) {
    x.ensureExtras().groups.emplace_back(&transactions, transactions.members.insert(transactions.members.end(), &x));
  }
  rt.changed(group);
  return onward(x);
}

Block* perform(Verb<BlockKind::Examine> /*verb*/, Runtime& rt, Transaction& x, Block& block) {
  auto& group = entity<Entity>(rt, block.a);
  const bool found = group.role == Role::NumericGroup
                         ? static_cast<NumericGroup&>(group).members.contains(number(rt, block.b))
                         : isMember(x, static_cast<TransactionGroup&>(group));
  return found ? onward(x) : jump(rt, block, block.c);
}

Block* perform(Verb<BlockKind::Remove> /*verb*/, Runtime& rt, Transaction& x, Block& block) {
  auto& group = entity<Entity>(rt, block.a);
  double wanted = 1;
  std::size_t removed = 0;
  if (group.role == Role::NumericGroup) {
    removed = static_cast<NumericGroup&>(group).members.erase(number(rt, block.c));
  } else if (auto& transactions = static_cast<TransactionGroup&>(group);
             !block.b && !block.d && block.b.keyword == Keyword::None && block.d.keyword == Keyword::None) {
    removed = isMember(x, transactions) ? 1 : 0;
    if (removed != 0) leave(x, transactions);
  } else {
    wanted = countOr(rt, block.b, FutureEvents::never);
    const std::vector<Transaction*>& chosen = choose(rt, transactions, block, block.d, block.e, wanted);
    for (Transaction* member : chosen) leave(*member, transactions);
    removed = chosen.size();
  }
  if (removed != 0) rt.changed(group);
  return leaveBy(rt, x, block, block.f, removed, wanted);
}

Block* perform(Verb<BlockKind::Scan> /*verb*/, Runtime& rt, Transaction& x, Block& block) {
  const std::vector<Transaction*>& chosen =
      choose(rt, entity<TransactionGroup>(rt, block.a), block, block.b, block.c, 1);
  if (const Trait copied(rt, block.d); copied && block.e && !chosen.empty()) {
    writeParameter(rt, x, block.e, copied.of(*chosen.front()));
  }
  return leaveBy(rt, x, block, block.f, chosen.size(), 1);
}

Block* perform(Verb<BlockKind::Alter> /*verb*/, Runtime& rt, Transaction& x, Block& block) {
  const auto& group = entity<TransactionGroup>(rt, block.a);
  const double wanted = countOr(rt, block.b, FutureEvents::never);
  const Trait changed(rt, block.c);
  const Value value = evaluate(rt, *block.d.node);
  const std::vector<Transaction*>& chosen = choose(rt, group, block, block.e, block.f, wanted);
  for (Transaction* member : chosen) changed.set(*member, value);
  return leaveBy(rt, x, block, block.g, chosen.size(), wanted);
}

}  // namespace gpss
