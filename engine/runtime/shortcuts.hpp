// Most blocks turn out to be simple: they always mean the same entity, with constant units and times, and nobody
// preempts that entity or waits for it to change. A sprint (sprint.hpp) has the commonest blocks compiled with all that
// taken for granted. A block is sent that way once it has proved simple, and sent back if an assumption stops holding.
#pragma once

#include "compile/program.hpp"

namespace gpss {

struct Runtime;

/// Settles the route of a block that has just been tried the careful way.
void chooseRoute(Runtime& rt, Block& block);
/// Makes every block prove itself again.
void forgetShortcuts(Runtime& rt);

inline void complicate(Runtime& rt, Entity& entity) {
  entity.isComplicated = true;
  if (entity.isAssumedSimple) [[unlikely]] {
    entity.isAssumedSimple = false;
    forgetShortcuts(rt);
  }
}

}  // namespace gpss
