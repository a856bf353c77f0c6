// The chains against sorted containers that are too slow to use and too simple to be wrong.
#include <gtest/gtest.h>

#include <cmath>
#include <map>
#include <random>

#include "runtime/future_events.hpp"

namespace gpss {
namespace {

using Sorted = std::multimap<double, Transaction*>;

Transaction& takeAny(Sorted& sorted, std::mt19937& choices) {
  const auto entry = std::next(sorted.begin(), static_cast<int>(choices() % std::min<std::size_t>(sorted.size(), 90)));
  return *sorted.extract(entry).mapped();
}

TEST(Chain, KeepsOrderWithAndWithoutItsIndex) {
  std::mt19937 choices(1);
  for (const unsigned ranks : {2, 30, 100000}) {
    std::deque<Transaction> all;
    Chain chain;
    Sorted sorted;
    for (int step = 0; step < 6000; ++step) {
      const bool grows = step / 500 % 2 == 0;
      const double key = static_cast<double>(choices() % ranks) / 2 - 4;
      if (!sorted.empty() && choices() % 4 < (grows ? 1U : 3U)) {
        chain.remove(takeAny(sorted, choices));
      } else if (choices() % 3 == 0) {
        chain.addAheadOfPeers(all.emplace_back(), rankOf(key));
        sorted.emplace_hint(sorted.lower_bound(key), key, &all.back());
      } else {
        chain.addBehindPeers(all.emplace_back(), rankOf(key));
        sorted.emplace(key, &all.back());
      }
      const Transaction* member = chain.first();
      for (const auto& [rank, expected] : sorted) ASSERT_EQ(std::exchange(member, chain.after(*expected)), expected);
      ASSERT_EQ(member, nullptr);
    }
  }
}

/// Whole numbers make ties, mixed scales make rungs within rungs, and clusters leave gaps for others to land in.
double delay(std::mt19937& choices, int style) {
  const double fraction = static_cast<double>(choices()) * 0x1p-32;
  if (style == 0) return fraction * 1000;
  if (style == 1) return std::ceil(fraction * 4);
  if (style == 2) return choices() % 2 == 0 ? fraction : 500 + fraction;
  if (style == 3) return std::ldexp(1, static_cast<int>(choices() % 3) * 5) + fraction / 1000;
  return std::ldexp(fraction, static_cast<int>(choices() % 60) - 30);
}

TEST(FutureEvents, ComeOutByTimeAndThenInTheOrderScheduled) {
  std::mt19937 choices(1);
  for (const int style : {0, 1, 2, 3, 4}) {
    std::deque<Transaction> all;
    FutureEvents events;
    Sorted sorted;
    double now = 0;
    for (int step = 0; step < 4000; ++step) {
      for (auto burst = choices() % (step % 200 == 0 ? 300 : 3); burst > 0; --burst) {
        Transaction& x = all.emplace_back();
        x.rank = rankOf(now + delay(choices, style));
        if (events.insert(x)) events.spill();
        sorted.emplace(x.due(), &x);
      }
      if (!sorted.empty() && choices() % 8 == 0) events.remove(takeAny(sorted, choices));
      if (step % 50 == 0) {
        auto expected = sorted.begin();
        for (const Transaction* x : events.soonest(70)) ASSERT_EQ(x, (expected++)->second);
        ASSERT_EQ(std::distance(sorted.begin(), expected), std::min<std::size_t>(70, sorted.size()));
      }
      // The integrator looks at the next time and then schedules something sooner.
      ASSERT_EQ(events.nextTime(), sorted.empty() ? FutureEvents::never : sorted.begin()->first);
      if (sorted.empty() || choices() % 4 == 0) continue;
      now = sorted.begin()->first;
      if (const Transaction* lone = events.takeLoneBefore(rankOf(FutureEvents::never))) {
        ASSERT_EQ(sorted.count(now), 1U);
        ASSERT_EQ(lone, sorted.extract(sorted.begin()).mapped());
        continue;
      }
      std::vector<Transaction*> tied;
      events.takeTied(tied);
      ASSERT_EQ(tied.size(), sorted.count(now));
      for (const Transaction* x : tied) ASSERT_EQ(x, sorted.extract(sorted.begin()).mapped());
    }
  }
}

}  // namespace
}  // namespace gpss
