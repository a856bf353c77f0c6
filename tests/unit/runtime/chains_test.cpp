// The chains against sorted containers that are too slow to use and too simple to be wrong.
#include <gtest/gtest.h>

#include <cmath>
#include <map>
#include <numeric>
#include <random>

#include "runtime/families.hpp"
#include "runtime/future_events.hpp"
#include "runtime/ties.hpp"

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

TEST(Chain, KeepsOrderWhileItsIndexGrowsDeepAndShrinksAgain) {
  std::mt19937 choices(1);
  std::deque<Transaction> all;
  Chain chain;
  Sorted sorted;
  for (int step = 0; step < 120000; ++step) {
    const auto key = static_cast<double>(choices() % 50000);
    const bool grows = step / 30000 % 2 == 0;
    if (sorted.empty() || choices() % 8 < (grows ? 7U : 1U)) {
      chain.addBehindPeers(all.emplace_back(), rankOf(key));
      sorted.emplace(key, &all.back());
      continue;
    }
    const auto leaver =
        choices() % 2 == 0 ? sorted.begin() : std::prev(sorted.upper_bound(std::max(key, sorted.begin()->first)));
    ASSERT_EQ(chain.before(*leaver->second), leaver == sorted.begin() ? nullptr : std::prev(leaver)->second);
    chain.remove(*sorted.extract(leaver).mapped());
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

void schedule(FutureEvents& events, Transaction& x) {
  if (events.insert(x, events.first())) events.spill();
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
        schedule(events, x);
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
      if (const Transaction* lone = FutureEvents::takeLoneBefore(rankOf(FutureEvents::never), events.first())) {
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

TEST(FutureEvents, KeepThatOrderWhenTooManyToFitInTheCache) {
  std::mt19937 choices(1);
  for (const int style : {0, 1, 2, 3, 4}) {
    std::vector<Transaction> all(12000);
    FutureEvents events;
    Sorted sorted;
    const auto book = [&](Transaction& x, double now) {
      x.rank = rankOf(now + delay(choices, style));
      schedule(events, x);
      sorted.emplace(x.due(), &x);
    };
    for (Transaction& x : all) book(x, 0);
    for (std::size_t taken = 0; taken < 8 * all.size();) {
      const double now = events.nextTime();
      std::vector<Transaction*> tied;
      events.takeTied(tied);
      for (const Transaction* x : tied) ASSERT_EQ(x, sorted.extract(sorted.begin()).mapped());
      for (Transaction* x : tied) book(*x, now);
      taken += tied.size();
      // The first removal finds slots that were filled with no thought of one.
      if (taken < 4 * all.size() || choices() % 16 != 0) continue;
      Transaction& x = *sorted.extract(sorted.lower_bound(all[choices() % all.size()].due())).mapped();
      events.remove(x);
      book(x, now);
    }
    auto expected = sorted.begin();
    for (const Transaction* x : events.soonest(all.size())) ASSERT_EQ(x, (expected++)->second);
    ASSERT_EQ(expected, sorted.end());
  }
}

TEST(Ties, AreDrawnOneByOneFromThoseLeft) {
  for (const std::size_t count : {1, 2, 3, 63, 64, 65, 128, 129, 300, 5000}) {
    for (const Stream& start : {Stream::world(5), Stream::modern({})}) {
      std::vector<Transaction> all(count);
      std::vector<Transaction*> left(count);
      std::iota(left.begin(), left.end(), all.data());
      Stream stream = start;
      Stream plain = start;
      Runtime rt;
      rt.common = &stream;
      admitInRandomOrder(rt, left);
      while (!left.empty()) {
        const auto chosen = left.begin() + plain.below(static_cast<std::uint32_t>(left.size()));
        ASSERT_EQ(&rt.currentEvents.takeFirst(), *chosen);
        left.erase(chosen);
      }
      ASSERT_EQ(stream.uniform(), plain.uniform());
    }
  }
}

TEST(Families, AreFoundByBlockAndSet) {
  std::mt19937 choices(1);
  std::array<Block, 3> blocks;
  Families families;
  std::map<std::pair<const Block*, double>, Family*> expected;
  for (int step = 0; step < 40000; ++step) {
    const Block& block = blocks[choices() % blocks.size()];
    const double assembly = std::ldexp(static_cast<double>(1 + choices() % 500), static_cast<int>(choices() % 3) * 20);
    Family*& family = expected[{&block, assembly}];
    ASSERT_EQ(families.find(block, assembly), family);
    if (family == nullptr) {
      family = &families.findOrAdd(block, assembly);
    } else if (choices() % 2 == 0) {
      families.remove(*std::exchange(family, nullptr));
    }
  }
}

}  // namespace
}  // namespace gpss
