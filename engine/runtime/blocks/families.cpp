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

[[noreturn, gnu::noinline]] void failCount(double count) { fail("must-be-positive"_code, {count}); }

[[noreturn, gnu::noinline]] void failPartner(const Block& partner) {
  fail("match-partner"_code, {nameOf(partner.kind)});
}

/// Counts `x` in, and starts a round if it is the first of its set.
[[gnu::always_inline]] inline Family& arrive(Runtime& rt, const Transaction& x, Block& block) {
  Family& family = rt.families.findOrAdd(block, x.assembly);
  if (family.members.empty()) {
    family.missing = std::trunc(number(rt, block.a));
    if (family.missing < 1) failCount(family.missing);
  }
  --family.missing;
  return family;
}

void wait(Runtime& rt, Family& family, Transaction& x) {
  rt.lineUp(x, family.members, 0);
  stay(x);
}

void endRound(Runtime& rt, Family& family) {
  while (!family.members.empty()) release(rt, family.members.takeFirst());
  rt.families.remove(family);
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
  Family& family = arrive(rt, x, block);
  Block* next = nullptr;
  if (!family.members.empty()) {
    rt.destroy(x);
  } else if (family.missing > 0) {
    wait(rt, family, x);
  } else {
    next = passOn(x);
  }
  if (family.missing <= 0) endRound(rt, family);
  return next;
}

Block* perform(Verb<BlockKind::Gather> /*verb*/, Runtime& rt, Transaction& x, Block& block) {
  Family& family = arrive(rt, x, block);
  wait(rt, family, x);
  if (family.missing <= 0) endRound(rt, family);
  return nullptr;
}

Block* perform(Verb<BlockKind::Match> /*verb*/, Runtime& rt, Transaction& x, Block& block) {
  const auto& partner = entity<Block>(rt, block.a);
  if (partner.kind != BlockKind::Match) failPartner(partner);
  Family* family = rt.families.find(partner, x.assembly);
  if (family == nullptr || family->members.empty()) {
    wait(rt, rt.families.findOrAdd(block, x.assembly), x);
    return nullptr;
  }
  release(rt, family->members.takeFirst());
  if (family->members.empty()) rt.families.remove(*family);
  return passOn(x);
}

Block* perform(Verb<BlockKind::Adopt> /*verb*/, Runtime& rt, Transaction& x, Block& block) {
  const double assembly = std::trunc(number(rt, block.a));
  if (assembly < 1) failCount(assembly);
  x.assembly = assembly;
  return onward(x);
}

}  // namespace gpss
