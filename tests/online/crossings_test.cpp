#include "engine/crossings.hpp"

#include <gtest/gtest.h>

#include <deque>

#include "engine/random.hpp"

namespace minowell::test {
namespace {

TEST(Crossings, AttacksThatCrossCancelAndThoseThatWereSeenDoNot) {
  Crossings mine;
  mine.note_sent(4);
  EXPECT_EQ(mine.land(6, 0), 2);
  mine.note_sent(3);
  EXPECT_EQ(mine.land(1, 1), 0);
  EXPECT_EQ(mine.land(5, 2), 5);
}

TEST(Crossings, BothSeatsCancelTheSameLinesInAnyOrder) {
  struct End {
    Crossings crossings;
    std::deque<std::pair<int, int>> on_the_way;
    int cancelled = 0;
  };
  int crossed = 0;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    Random random(seed, Random::Stream::attacks);
    std::array<End, 2> ends;
    const auto land_on = [&](End& end) {
      const auto [lines, seen] = end.on_the_way.front();
      end.on_the_way.pop_front();
      end.cancelled += lines - end.crossings.land(lines, seen);
    };
    for (int step = 0; step < 40; ++step) {
      const int which = random.below(2);
      End& end = ends.at(which);
      if (random.below(2) == 0) {
        const int lines = 1 + random.below(8);
        end.crossings.note_sent(lines);
        ends.at(1 - which).on_the_way.emplace_back(lines, end.crossings.landed());
      } else if (!end.on_the_way.empty()) {
        land_on(end);
      }
    }
    for (End& end : ends) {
      while (!end.on_the_way.empty()) land_on(end);
    }
    ASSERT_EQ(ends[0].cancelled, ends[1].cancelled) << seed;
    crossed += ends[0].cancelled;
  }
  EXPECT_GT(crossed, 1000);
}

}  // namespace
}  // namespace minowell::test
