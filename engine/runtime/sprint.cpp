#include "runtime/sprint.hpp"

#include "runtime/blocks/facilities.hpp"
#include "runtime/blocks/life.hpp"
#include "runtime/blocks/routing.hpp"
#include "runtime/blocks/statistics.hpp"
#include "runtime/blocks/storages.hpp"

namespace gpss {
namespace {

/// Blocks in the longest run of `move`. A sprint leaves that many steps unspent, so that it need not count exactly.
constexpr int longestRun = 5;

enum class Progress : std::uint8_t { Moving, Stopped, Unusual };

struct Sprinter {
  Runtime& rt;
  Transaction* x;
  Block* block;
  /// 0 if the next to move is for the scheduler to find.
  Rank alarm;
  Transaction* heir = nullptr;
  bool overfills = false;
  Progress progress = Progress::Moving;

  /// Says whether the transaction got through the block.
  template <BlockKind kind>
  [[gnu::always_inline]] bool pass() {
    QuickDoor door{rt, *x, *block, heir};
    progress = Progress::Unusual;
    if (!isRoutine(Verb<kind>(), door)) [[unlikely]]
      return false;
    block = attempt(Verb<kind>(), door, *block);
    progress = block != nullptr ? Progress::Moving : Progress::Stopped;
    if (door.overfills) [[unlikely]] {
      overfills = true;
      alarm = 0;
    }
    return block != nullptr;
  }

  template <BlockKind kind>
  [[gnu::always_inline]] bool passTo(Route route) {
    return pass<kind>() && block->route == route;
  }

  /// Goes through one block, or through a run of them in the order that models usually have them: a test of the next
  /// block's route is far cheaper than another dispatch.
  [[gnu::always_inline]] void move() {
    using enum BlockKind;
    switch (block->route) {
      case Route::Generate:
        if (!passTo<Generate>(Route::Queue)) break;
        [[fallthrough]];
      case Route::Queue:
        if (!passTo<Queue>(Route::Seize)) break;
        [[fallthrough]];
      case Route::Seize:
        if (!passTo<Seize>(Route::Depart)) break;
        [[fallthrough]];
      case Route::Depart:
        if (!passTo<Depart>(Route::Advance)) break;
        [[fallthrough]];
      case Route::Advance:
        pass<Advance>();
        break;
      case Route::Release:
        if (!passTo<Release>(Route::Terminate)) break;
        [[fallthrough]];
      case Route::Terminate:
        pass<Terminate>();
        break;
      case Route::Enter:
        pass<Enter>();
        break;
      case Route::Leave:
        pass<Leave>();
        break;
      case Route::Transfer:
        pass<Transfer>();
        break;
      default:
        progress = Progress::Unusual;
    }
  }

  [[gnu::always_inline]] bool findNextMover() {
    Transaction* next = heir != nullptr && alarm != 0 ? std::exchange(heir, nullptr) : takeLoneEvent(rt, alarm);
    if (next == nullptr) return false;
    x = next;
    block = next->next;
    return true;
  }
};

[[gnu::noinline]] Block* finishSprint(Runtime& rt, Block* block, Transaction* heir, bool overfills) {
  if (heir != nullptr) rt.makeReady(*heir);
  if (overfills) rt.futureEvents.spill();
  return block;
}

}  // namespace

[[gnu::noinline]] Block* sprint(Runtime& rt, Block& first) {
  Sprinter sprinter{rt, rt.active, &first, rt.scans || !rt.currentEvents.empty() ? 0 : rt.alarm};
  while (rt.fuel > longestRun) {
    sprinter.move();
    if (sprinter.progress == Progress::Unusual) break;
    if (sprinter.progress == Progress::Stopped && !sprinter.findNextMover()) break;
  }
  rt.active = sprinter.x;
  if (sprinter.block != nullptr) sprinter.x->place = Place::Moving;
  if (sprinter.heir != nullptr || sprinter.overfills) {
    return finishSprint(rt, sprinter.block, sprinter.heir, sprinter.overfills);
  }
  return sprinter.block;
}

}  // namespace gpss
