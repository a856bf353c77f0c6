#include "runtime/shortcuts.hpp"

#include "runtime/runtime.hpp"

namespace gpss {
namespace {

/// The value of a constant, or of a name that has never changed. A NaN, which fails every test, for anything else.
double fixedValue(Node* node) {
  if (node->kind != Node::Kind::Cell || (node->name != nullptr && node->name->hasChanged)) return Value().number();
  if (node->name != nullptr) node->name->isAssumedFixed = true;
  return node->cell->number();
}

bool hasSimpleEntity(const Block& block) {
  Entity* entity = block.a.entity;
  if (entity == nullptr || entity->isComplicated || std::isnan(fixedValue(block.a.node))) return false;
  return entity->isAssumedSimple = true;
}

bool hasFixedUnits(Block& block) {
  block.shortcut.base = block.b ? std::trunc(fixedValue(block.b.node)) : 1;
  return block.shortcut.base >= 1;
}

Shortcut timeOf(const Runtime& rt, const Block& block) {
  if (!block.a || rt.program.profile->integers) return {};
  const Node& a = *block.a.node;
  Shortcut time;
  if (a.kind == Node::Kind::Draw && !block.b) {
    const bool isExponential =
        a.library == Library::Rvexpo || (a.library == Library::Exponential && fixedValue(a.args[0]) == 0);
    if (!isExponential || a.subject.entity == nullptr || std::isnan(fixedValue(a.subject.node))) return {};
    time = {Shortcut::Form::Exponential, &static_cast<RandomStream*>(a.subject.entity)->stream, 0,
            fixedValue(a.args.back())};
  } else if (block.b) {
    const double spread = fixedValue(block.b.node);
    time = {Shortcut::Form::Uniform, rt.common, fixedValue(block.a.node) - spread, 2 * spread};
  } else {
    time = {Shortcut::Form::Fixed, nullptr, fixedValue(block.a.node), 1};
  }
  // Such times need no checks: they are never negative, and cannot make the clock overflow.
  constexpr double huge = 1e100;
  return time.base >= 0 && time.scale > 1 / huge && time.base + time.scale < huge ? time : Shortcut();
}

bool alwaysTakesTime(const Shortcut& time) { return time.base > 0 || time.form == Shortcut::Form::Exponential; }

Route routeOf(const Runtime& rt, Block& block) {
  const auto routeIf = [](bool isSimple, Route route) { return isSimple ? route : Route::Careful; };
  const auto measures = [&] { return hasFixedUnits(block) && hasSimpleEntity(block); };
  const auto serves = [&] { return !rt.scans && measures() && block.shortcut.base == 1; };
  using enum BlockKind;
  switch (block.kind) {
    case Generate:
      return routeIf(alwaysTakesTime(block.shortcut) && !block.d && !block.e && !rt.scans && !rt.indexesTransactions,
                     Route::Generate);
    case Advance:
      return routeIf(alwaysTakesTime(block.shortcut), Route::Advance);
    case Terminate:
      block.shortcut.base = block.a ? std::trunc(fixedValue(block.a.node)) : 0;
      return routeIf(block.shortcut.base >= 0 && !rt.indexesTransactions, Route::Terminate);
    case Queue:
      return routeIf(measures(), Route::Queue);
    case Depart:
      return routeIf(measures(), Route::Depart);
    case Seize:
      return routeIf(serves(), Route::Seize);
    case Release:
      return routeIf(serves(), Route::Release);
    case Enter:
      return routeIf(serves(), Route::Enter);
    case Leave:
      return routeIf(serves(), Route::Leave);
    case Transfer:
      return routeIf(!block.a && block.a.keyword == Keyword::None && block.b.entity != nullptr &&
                         !std::isnan(fixedValue(block.b.node)),
                     Route::Transfer);
    default:
      return Route::Careful;
  }
}

}  // namespace

void chooseRoute(Runtime& rt, Block& block) {
  if (block.kind == BlockKind::Generate || block.kind == BlockKind::Advance) block.shortcut = timeOf(rt, block);
  block.route = routeOf(rt, block);
}

void forgetShortcuts(Runtime& rt) {
  for (Block& block : rt.blocks()) {
    block.route = Route::Unproven;
    block.shortcut.form = Shortcut::Form::General;
  }
}

}  // namespace gpss
