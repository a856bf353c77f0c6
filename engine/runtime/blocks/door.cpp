#include "runtime/blocks/door.hpp"

#include "runtime/blocks/life.hpp"

namespace gpss {

void settleUp(Runtime& rt, Transaction& x, Block& block) {
  if (x.inCrowd) leaveCrowd(rt, x);
  if (x.owesSuccessor) {
    x.owesSuccessor = false;
    bookArrival(rt, *x.current, false);
  }
  if (rt.watched) watchEntry(rt, x, block);
}

}  // namespace gpss
