// The blocks that make copies of a transaction, and bring the members of an assembly set together again.
#include "runtime/blocks/door.hpp"

namespace gpss {
namespace {

/// A preempted transaction may not leave until its preemptions are over.
void release(Runtime& rt, Transaction& x) {
  if (x.preempted) {
    x.place = Place::Suspended;
  } else {
    rt.makeReady(x);
  }
}

Block* passOn(Transaction& x) {
  if (!x.preempted) return onward(x);
  x.place = Place::Suspended;
  return stay(x);
}

/// The entry of `x`'s set, which is made if there is none.
Families::iterator entryOf(Runtime& rt, Families& families, const Transaction& x) {
  const auto [entry, isNew] = families.try_emplace(x.assembly, nullptr);
  if (!isNew) return entry;
  if (rt.spareFamilies.empty()) rt.spareFamilies.push_back(&rt.allFamilies.emplace_back());
  entry->second = rt.spareFamilies.back();
  rt.spareFamilies.pop_back();
  return entry;
}

void disband(Runtime& rt, Families& families, Families::iterator entry) {
  rt.spareFamilies.push_back(entry->second);
  families.erase(entry);
}

[[noreturn, gnu::noinline]] void failCount(double count) { fail("must-be-positive"_code, {count}); }

/// Counts one in, and starts a round if it is the first of its set.
[[gnu::always_inline]] inline void arrive(Runtime& rt, Family& family, Block& block) {
  if (family.members.empty()) {
    family.missing = std::trunc(number(rt, block.a));
    if (family.missing < 1) failCount(family.missing);
  }
  --family.missing;
}

void wait(Runtime& rt, Family& family, Transaction& x) {
  rt.lineUp(x, family.members, 0);
  stay(x);
}

void endRound(Runtime& rt, Families& families, Families::iterator entry) {
  for (Chain& members = entry->second->members; !members.empty();) release(rt, members.takeFirst());
  disband(rt, families, entry);
}

}  // namespace

Block* perform(Verb<BlockKind::Split> /*verb*/, Runtime& rt, Transaction& x, Block& block) {
  const double copies = countOr(rt, block.a, 1);
  const ParameterSlot* serial = block.c ? &entity<ParameterSlot>(rt, block.c) : nullptr;
  double position = 0;
  if (serial != nullptr) {
    const Value old = x.parameter(serial->slot);
    position = (old.isUnspecified() ? 0 : toNumber(rt, old)) + 1;
    writeParameter(rt, x, *serial, position);
  }
  for (double made = 0; made < copies; ++made) {
    Transaction& copy = rt.create(*onward(x), x.priority);
    copy.current = x.current;
    // GPSS World counts only the parent as an entry.
    if (rt.scans) {
      ++x.current->entries;
      ++x.current->made;
    }
    copy.assembly = x.assembly;
    copy.markTime = x.markTime;
    copy.traced = x.traced;
    rt.makeReady(copy);
    if (x.parameterCount > copy.parameterCount) resizeParameters(rt, copy, x.parameterCount);
    // Copying reverses the order in which GPSS World lists them.
    for (unsigned slot = 0; slot < x.parameterCount; ++slot) {
      copy.parameters[slot] = {x.parameters[slot].value, -x.parameters[slot].lastUse};
    }
    if (serial != nullptr) writeParameter(rt, copy, *serial, ++position);
    if (rt.watched) watchResidents(rt, x.current, 1);
    if (block.b) {
      // The destination may depend on the copy's serial number.
      const Scoped asCopy(rt.active, &copy);
      copy.next = jump(rt, block, block.b);
    }
  }
  return onward(x);
}

Block* perform(Verb<BlockKind::Assemble> /*verb*/, Runtime& rt, Transaction& x, Block& block) {
  Families& families = rt.familiesAt(block);
  const auto entry = entryOf(rt, families, x);
  Family& family = *entry->second;
  arrive(rt, family, block);
  Block* next = nullptr;
  if (!family.members.empty()) {
    rt.destroy(x);
  } else if (family.missing > 0) {
    wait(rt, family, x);
  } else {
    next = passOn(x);
  }
  if (family.missing <= 0) endRound(rt, families, entry);
  return next;
}

Block* perform(Verb<BlockKind::Gather> /*verb*/, Runtime& rt, Transaction& x, Block& block) {
  Families& families = rt.familiesAt(block);
  const auto entry = entryOf(rt, families, x);
  Family& family = *entry->second;
  arrive(rt, family, block);
  wait(rt, family, x);
  if (family.missing <= 0) endRound(rt, families, entry);
  return nullptr;
}

Block* perform(Verb<BlockKind::Match> /*verb*/, Runtime& rt, Transaction& x, Block& block) {
  const auto& partner = entity<Block>(rt, block.a);
  if (partner.kind != BlockKind::Match) fail("match-partner"_code, {nameOf(partner.kind)});
  Families& families = rt.familiesAt(partner);
  const auto found = families.find(x.assembly);
  if (found == families.end() || found->second->members.empty()) {
    wait(rt, *entryOf(rt, rt.familiesAt(block), x)->second, x);
    return nullptr;
  }
  release(rt, found->second->members.takeFirst());
  if (found->second->members.empty()) disband(rt, families, found);
  return passOn(x);
}

Block* perform(Verb<BlockKind::Adopt> /*verb*/, Runtime& rt, Transaction& x, Block& block) {
  const double assembly = std::trunc(number(rt, block.a));
  if (assembly < 1) failCount(assembly);
  x.assembly = assembly;
  return onward(x);
}

}  // namespace gpss
