// The system numerical attributes, and the states that GATE tests.
#include "runtime/evaluate.hpp"

namespace gpss {
namespace {

constexpr double perThousand = 1000;

[[gnu::noinline]] bool hasRelativeIn(Runtime& rt, Block& block) {
  const Transaction& x = subject(rt);
  if (block.kind == BlockKind::Match || block.kind == BlockKind::Assemble || block.kind == BlockKind::Gather) {
    const Family* family = rt.families.find(block, x.assembly);
    return family != nullptr && !family->members.empty();
  }
  bool found = false;
  rt.pool.forEachLive([&](const Transaction& other) {
    found |= &other != &x && other.current == &block && other.assembly == x.assembly;
  });
  return found;
}

[[noreturn, gnu::noinline]] void failUnusable(Sna sna) { fail("class-unusable"_code, {nameOf(sna)}); }

/// Only the IBM scan looks at a condition again because time has passed.
double clockOf(Runtime& rt) {
  if (rt.scans) rt.terms.note(rt.everyPass);
  return rt.clock;
}

}  // namespace

bool isInState(Runtime& rt, Auxiliary state, Entity& entity) {
  const auto facility = [&]() -> Facility& { return static_cast<Facility&>(entity); };
  const auto storage = [&]() -> Storage& { return static_cast<Storage&>(entity); };
  rt.terms.note(entity);
  using enum Auxiliary;
  switch (state) {
    case U:
    case NU:
      return (facility().owner != nullptr) == (state == U);
    case I:
    case NI: {
      const Hold hold = facility().owner != nullptr ? facility().hold : Hold::Seized;
      return (rt.scans ? hold != Hold::Seized : hold == Hold::ByInterrupt) == (state == I);
    }
    case FV:
    case FNV:
      return facility().available == (state == FV);
    case SE:
    case SNE:
      return (storage().level.content == 0) == (state == SE);
    case SF:
    case SNF:
      return (storage().free() <= 0) == (state == SF);
    case SV:
    case SNV:
      return storage().available == (state == SV);
    case M:
    case NM:
      return hasRelativeIn(rt, static_cast<Block&>(entity)) == (state == M);
    default:
      return (static_cast<Savevalue&>(entity).value.number() != 0) == (state == LS);
  }
}

double attribute(Runtime& rt, Sna sna) {
  if (sna == Sna::AC1 || sna == Sna::C1 || sna == Sna::M1) clockOf(rt);
  if (sna == Sna::XN1 || sna == Sna::A1 || sna == Sna::PR || sna == Sna::M1) subject(rt);
  return systemAttribute(rt, sna);
}

Value attribute(Runtime& rt, Sna sna, Entity& entity) {
  const auto is = [&](Auxiliary state) { return static_cast<double>(isInState(rt, state, entity)); };
  if (Value state; readState(sna, entity, state)) {
    rt.terms.note(entity);
    return state;
  }
  using enum Sna;
  // These have no state of their own to wait on, or note it themselves.
  switch (sna) {
    case FN:
      return functionValue(rt, static_cast<Function&>(entity));
    case V:
    case BV:
      return variableValue(rt, static_cast<Variable&>(entity));
    case RN:
      return streamToDraw(rt, entity).below(randomNumbers);
    case FRN:
      return streamToDraw(rt, entity).uniform();
    case P:
      return readParameter(rt, subject(rt), static_cast<ParameterSlot&>(entity));
    case MP:
      return finite(clockOf(rt) - toNumber(rt, attribute(rt, P, entity)));
    case MB:
      return is(Auxiliary::M);
    case F:
      return is(Auxiliary::U);
    case FNU:
      return is(Auxiliary::NU);
    case FI:
      return is(Auxiliary::I);
    case FNI:
      return is(Auxiliary::NI);
    case FV:
      return is(Auxiliary::FV);
    case FNV:
      return is(Auxiliary::FNV);
    case SE:
      return is(Auxiliary::SE);
    case SNE:
      return is(Auxiliary::SNE);
    case SF:
      return is(Auxiliary::SF);
    case SNF:
      return is(Auxiliary::SNF);
    case SV:
      return is(Auxiliary::SV);
    case SNV:
      return is(Auxiliary::SNV);
    case LS:
      return is(Auxiliary::LS);
    case LR:
      return is(Auxiliary::LR);
    default:
      break;
  }

  rt.terms.note(entity);
  if (entity.role == Role::Table) static_cast<Table&>(entity).closePeriods(rt.clock);
  const auto level = [&]() -> Level& { return static_cast<Occupied&>(entity).level; };
  const auto meanContent = [&] { return ratio(level().areaAt(rt.clock), rt.clock - rt.resetTime); };
  switch (sna) {
    case W:
      if (!rt.watch.countsResidents) recountResidents(rt);
      return static_cast<double>(static_cast<Block&>(entity).residents);
    case FC:
    case SC:
    case QC:
    case CC:
      return level().entries;
    case SM:
    case QM:
    case CM:
      return level().max();
    case SA:
    case QA:
    case CA:
      return meanContent();
    case FT:
    case ST:
    case QT:
    case CT:
      return level().meanStay(rt.clock);
    case FR:
      return perThousand * meanContent();
    case SR:
      return perThousand * ratio(meanContent(), static_cast<Storage&>(entity).capacity);
    case QZ:
      return static_cast<Queue&>(entity).zeroEntries;
    case QX:
      return static_cast<Queue&>(entity).meanNonZeroStay(rt.clock);
    case TB:
      return finite(static_cast<Table&>(entity).plain.mean());
    case TC:
      return static_cast<Table&>(entity).plain.count;
    case TD:
      return finite(static_cast<Table&>(entity).plain.deviation());
    case GN:
      return static_cast<double>(static_cast<NumericGroup&>(entity).members.size());
    case GT:
      return static_cast<double>(static_cast<TransactionGroup&>(entity).members.size());
    default:
      failUnusable(sna);
  }
}

}  // namespace gpss
