// The hot loop: events and simple blocks, one after another, for as long as all is routine.
//
// It calls nothing. A WebAssembly engine keeps no register across a call, so even one that is never made would have
// the loop storing and reloading its variables all the time.
#pragma once

#include "runtime/runtime.hpp"

namespace gpss {

/// Starts with the active transaction before `first`. Returns the block that the one then active has yet to try, or
/// null if it has stopped.
Block* sprint(Runtime& rt, Block& first);

/// The usual case: one event, due before `alarm`. It need not visit the current events chain.
[[gnu::always_inline]] inline Transaction* takeLoneEvent(Runtime& rt, Rank alarm, Link*& soonest) {
  Transaction* x = FutureEvents::takeLoneBefore(alarm, soonest);
  if (x != nullptr) rt.clock = x->due();
  return x;
}

}  // namespace gpss
