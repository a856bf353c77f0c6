// A list of transactions in order of rank, lowest first. A transaction is on one chain at a time, so it carries the
// links itself and nothing is allocated.
#pragma once

#include <memory>

#include "runtime/rank_index.hpp"

namespace gpss {

/// Nearly every insertion is at one end. Once one has to walk far, the chain builds an index, so that a long line
/// with many ranks costs a logarithm.
class Links {
 public:
  Links() = default;
  Links(const Links&) = delete;
  Links& operator=(const Links&) = delete;
  ~Links() = default;

  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] int size() const { return size_; }

  [[nodiscard]] bool isIndexed() const { return index_ != nullptr; }
  [[nodiscard, gnu::always_inline]] bool takesAtEnd(Rank rank) const { return end_.previous->rank <= rank && !index_; }

  /// If `routine`, the chain `takesAtEnd` that rank.
  template <bool routine = false>
  [[gnu::always_inline]] void addBehindPeers(Link& link, Rank rank) {
    link.rank = rank;
    if (routine || takesAtEnd(rank)) [[likely]]
      return splice(*end_.previous, link);
    addBySearch(link, true);
  }

  [[gnu::always_inline]] void addAheadOfPeers(Link& link, Rank rank) {
    link.rank = rank;
    if ((empty() || rank <= end_.following->rank) && !index_) return splice(end_, link);
    addBySearch(link, false);
  }

  /// Puts `link` right behind `place`, or first if that is null. This keeps the order only if the caller does.
  void addBehind(Link* place, Link& link) {
    if (index_) [[unlikely]]
      dropIndex();
    splice(place != nullptr ? *place : end_, link);
  }

  /// If `routine`, the chain is not indexed.
  template <bool routine = false>
  [[gnu::always_inline]] void remove(Link& link) {
    if (!routine && index_) [[unlikely]]
      unindex(link);
    link.previous->following = link.following;
    link.following->previous = link.previous;
    --size_;
  }

  /// Drops every member without touching it.
  void clear();

 protected:
  Link end_;

 private:
  [[gnu::always_inline]] void splice(Link& place, Link& link) {
    Link* following = place.following;
    link.previous = &place;
    link.following = following;
    following->previous = &link;
    place.following = &link;
    ++size_;
  }

  void addBySearch(Link& link, bool behindPeers);
  void unindex(Link& link);
  [[gnu::noinline]] void dropIndex();

  int size_ = 0;
  std::unique_ptr<RankIndex> index_;
};

template <class Member>
class ChainOf : public Links {
 public:
  /// Each is null past the end.
  [[nodiscard]] Member* first() const { return member(end_.following); }
  [[nodiscard]] Member* last() const { return member(end_.previous); }
  [[nodiscard]] Member* after(const Member& x) const { return member(x.following); }
  [[nodiscard]] Member* before(const Member& x) const { return member(x.previous); }

  /// For these two, the chain is not empty.
  [[nodiscard]] Member& front() const { return static_cast<Member&>(*end_.following); }
  template <bool routine = false>
  [[gnu::always_inline]] Member& takeFirst() {
    Link& link = *end_.following;
    remove<routine>(link);
    return static_cast<Member&>(link);
  }

 private:
  Member* member(Link* link) const { return link == &end_ ? nullptr : static_cast<Member*>(link); }
};

}  // namespace gpss
