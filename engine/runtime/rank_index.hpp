// The last member of each rank on a long chain, in a B-tree.
//
// A std::map takes more than twice as long, on allocation and on branches that go either way. Here a page is searched
// from its low end, where a line's members leave, and pages are never merged: one that empties is dropped.
#pragma once

#include <array>
#include <memory>
#include <vector>

#include "runtime/link.hpp"

namespace gpss {

class RankIndex {
 public:
  /// `start` stands before all members, and has a lower rank than any.
  explicit RankIndex(Link& start);

  /// The last member whose rank is no higher.
  [[nodiscard]] Link& lastUpTo(Rank rank) const;
  /// Makes `link` the last of its rank, and returns what `lastUpTo` that rank was.
  Link& setLast(Link& link);
  void erase(Rank rank);

 private:
  static constexpr int pageSize = 32;

  struct Page;

  /// A leaf's entry has a member. Any other has a page, and the lowest rank in that.
  struct Entry {
    Rank rank = 0;
    Link* last = nullptr;
    Page* page = nullptr;
  };

  struct Page {
    int size = 0;
    /// Highest rank first.
    std::array<Entry, pageSize> entries;

    [[nodiscard]] int lastUpTo(Rank rank) const;
    [[nodiscard]] Rank lowest() const { return entries[size - 1].rank; }
    void insert(int position, Entry entry);
  };

  Page& newPage();
  void splitChild(Page& parent, int position);
  void erase(Page& page, Rank rank);

  Page* root_ = nullptr;
  std::vector<std::unique_ptr<Page>> pages_;
  std::vector<Page*> spare_;
};

}  // namespace gpss
