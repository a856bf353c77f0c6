#include "runtime/chain.hpp"

namespace gpss {
namespace {

constexpr int longWalk = 24;

}  // namespace

void Links::clear() {
  end_.previous = end_.following = &end_;
  size_ = 0;
  dropIndex();
}

void Links::addBySearch(Link& link, bool behindPeers) {
  if (!index_) {
    Link* place = end_.previous;
    for (int walked = 0; walked < longWalk; ++walked, place = place->previous) {
      if (place == &end_ || place->rank < link.rank || (behindPeers && place->rank == link.rank)) {
        return splice(*place, link);
      }
    }
    index_ = std::make_unique<RankIndex>(end_);
    for (Link* member = end_.following; member != &end_; member = member->following) {
      if (member->following->rank != member->rank) index_->setLast(*member);
    }
  }
  if (behindPeers) return splice(index_->setLast(link), link);
  splice(index_->lastUpTo(link.rank - 1), link);
  if (link.following->rank != link.rank) index_->setLast(link);
}

void Links::unindex(Link& link) {
  if (size_ < longWalk / 4) return dropIndex();
  if (link.following->rank == link.rank) return;
  if (link.previous->rank == link.rank) {
    index_->setLast(*link.previous);
  } else {
    index_->erase(link.rank);
  }
}

void Links::dropIndex() { index_.reset(); }

}  // namespace gpss
