#include "runtime/blocks/storages.hpp"

namespace gpss {

void serveLines(Runtime& rt, Storage& storage) {
  while (storage.available) {
    Storage::Line* best = nullptr;
    const Transaction* first = nullptr;
    for (Storage::Line* line : storage.lines) {
      const Transaction* x = line->chain.first();
      if (x == nullptr) continue;
      if (line->demand > storage.free()) break;
      if (first != nullptr && std::pair(first->rank, first->order) < std::pair(x->rank, x->order)) continue;
      best = line;
      first = x;
    }
    if (best == nullptr) break;
    admit(rt, serveFirst(storage, *best, rt.clock));
  }
  rt.statusChanged(storage);
}

Block* perform(Verb<BlockKind::Savail> /*verb*/, Runtime& rt, Transaction& x, Block& block) {
  auto& storage = entity<Storage>(rt, block.a);
  storage.available = true;
  serveLines(rt, storage);
  return onward(x);
}

Block* perform(Verb<BlockKind::Sunavail> /*verb*/, Runtime& rt, Transaction& x, Block& block) {
  auto& storage = entity<Storage>(rt, block.a);
  complicate(rt, storage);
  storage.available = false;
  rt.statusChanged(storage);
  return onward(x);
}

}  // namespace gpss
