#include "runtime/rank_index.hpp"

#include <algorithm>
#include <utility>

namespace gpss {

inline int RankIndex::Page::lastUpTo(Rank rank) const {
  const Entry* entry = &entries[size - 1];
  while (entry != entries.data() && entry[-1].rank <= rank) --entry;
  return static_cast<int>(entry - entries.data());
}

void RankIndex::Page::insert(int position, Entry entry) {
  for (Entry* hole = &entries[size++]; hole != &entries[position]; --hole) *hole = hole[-1];
  entries[position] = entry;
}

RankIndex::RankIndex(Link& start) {
  root_ = &newPage();
  root_->insert(0, {.rank = start.rank, .last = &start});
}

RankIndex::Page& RankIndex::newPage() {
  if (spare_.empty()) return *pages_.emplace_back(std::make_unique<Page>());
  Page& page = *spare_.back();
  spare_.pop_back();
  return page;
}

/// Moves the lower half of a full page to a new one.
void RankIndex::splitChild(Page& parent, int position) {
  Page& higher = *parent.entries[position].page;
  Page& lower = newPage();
  lower.size = higher.size = pageSize / 2;
  std::copy_n(&higher.entries[higher.size], lower.size, lower.entries.begin());
  parent.entries[position].page = &lower;
  parent.insert(position, {.rank = higher.lowest(), .page = &higher});
}

Link& RankIndex::lastUpTo(Rank rank) const {
  const Entry* entry = &root_->entries[root_->lastUpTo(rank)];
  while (entry->page != nullptr) entry = &entry->page->entries[entry->page->lastUpTo(rank)];
  return *entry->last;
}

Link& RankIndex::setLast(Link& link) {
  const Rank rank = link.rank;
  // Full pages are split on the way down, so that there is always room for the half.
  if (root_->size == pageSize) {
    Page& old = *std::exchange(root_, &newPage());
    root_->insert(0, {.rank = old.lowest(), .page = &old});
  }
  for (Page* page = root_;;) {
    const int position = page->lastUpTo(rank);
    Entry& entry = page->entries[position];
    if (entry.page == nullptr) {
      if (entry.rank == rank) return *std::exchange(entry.last, &link);
      Link& before = *entry.last;
      page->insert(position, {.rank = rank, .last = &link});
      return before;
    }
    if (entry.page->size == pageSize) {
      splitChild(*page, position);
    } else {
      page = entry.page;
    }
  }
}

void RankIndex::erase(Rank rank) { erase(*root_, rank); }

void RankIndex::erase(Page& page, Rank rank) {
  Entry* entry = &page.entries[page.lastUpTo(rank)];
  if (Page* child = entry->page) {
    erase(*child, rank);
    if (child->size != 0) {
      entry->rank = child->lowest();
      return;
    }
    spare_.push_back(child);
  }
  for (const Entry* last = &page.entries[--page.size]; entry != last; ++entry) *entry = entry[1];
}

}  // namespace gpss
