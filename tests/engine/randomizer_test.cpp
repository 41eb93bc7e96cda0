#include "engine/randomizer.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <map>
#include <set>

#include "support/rule_sets.hpp"

namespace minowell::test {
namespace {

constexpr int sample_size = 126'000;

struct Dealt {
  char letter;
  int state;
};

std::vector<Dealt> dealt(const std::string& rules, std::uint64_t seed, int count = sample_size) {
  const GameConfig config{.rules = rule_set(rules).rules, .seed = seed};
  Randomizer randomizer(config);
  std::vector<Dealt> queue;
  for (int i = 0; i < count; ++i) {
    const QueuedPiece queued = randomizer.take(config);
    queue.push_back({config.rules->piece(queued.kind).letter, ordinal(queued.state)});
  }
  return queue;
}

/// Allows 4.5 standard deviations. The seeds are fixed, so this cannot fail by chance from run to run.
void expect_share(int count, int total, double chance) {
  EXPECT_NEAR(count, total * chance, 4.5 * std::sqrt(total * chance * (1 - chance)));
}

/// Checks the chance of each piece after each other, which covers independence too.
template <class Chance>
void expect_successors(const std::string& rules, Chance chance) {
  SCOPED_TRACE(rules);
  const std::vector<Dealt> queue = dealt(rules, 1);
  std::map<char, int> totals;
  std::map<std::pair<char, char>, int> pairs;
  for (std::size_t i = 1; i < queue.size(); ++i) {
    ++totals[queue[i - 1].letter];
    ++pairs[{queue[i - 1].letter, queue[i].letter}];
  }
  EXPECT_EQ(pairs.size(), 49);
  for (const auto& [pair, count] : pairs)
    expect_share(count, totals[pair.first], chance(pair.first, pair.second));
}

TEST(Randomizer, TheTutorialGamesDealEachPieceEquallyAndIndependently) {
  for (const char* rules : {"pivot", "paper", "morph", "dos"}) {
    expect_successors(rules, [](char, char) { return 1.0 / 7; });
  }
}

TEST(Randomizer, TowerDealsTTwiceAsOftenAndInAnyRotationState) {
  expect_successors("tower", [](char, char next) { return next == 'T' ? 2.0 / 8 : 1.0 / 8; });
  std::map<std::pair<char, int>, int> counts;
  for (const Dealt queued : dealt("tower", 2)) ++counts[{queued.letter, queued.state}];
  EXPECT_EQ(counts.size(), 28);
  for (const auto& [queued, count] : counts)
    expect_share(count, sample_size, (queued.first == 'T' ? 2.0 : 1.0) / 32);
}

TEST(Randomizer, ClassicRollsAgainOnTheEighthSideOrARepeat) {
  expect_successors("classic",
                    [](char last, char next) { return (last == next ? 0 : 1.0 / 8) + 2.0 / 8 / 7; });
}

TEST(Randomizer, ABagHoldsEveryPieceOnceInAnyOrder) {
  for (const auto& [rules, size] : {std::pair{"modern", 7}, std::pair{"pentomino", 18}}) {
    const std::vector<Dealt> queue = dealt(rules, 3);
    std::map<std::pair<int, char>, int> places;
    for (int start = 0; start < sample_size; start += size) {
      std::set<char> bag;
      for (int i = 0; i < size; ++i) {
        bag.insert(queue[start + i].letter);
        ++places[{i, queue[start + i].letter}];
      }
      ASSERT_EQ(bag.size(), size);
    }
    for (const auto& [place, count] : places) expect_share(count, sample_size / size, 1.0 / size);
  }
}

TEST(Randomizer, ASeedMeansTheSamePiecesInEveryRelease) {
  const auto letters = [](const std::string& rules, std::uint64_t seed) {
    std::string text;
    for (const Dealt queued : dealt(rules, seed, 14)) text += queued.letter;
    return text;
  };
  EXPECT_EQ(letters("modern", 0), "JZTISLOOSILJZT");
  EXPECT_EQ(letters("modern", 1), "ZOJTLISJLOITSZ");
  EXPECT_EQ(letters("tower", 1), "ZOLITITTZTTJSO");
  EXPECT_EQ(letters("classic", 1), "JITOJTSLTLSTJL");
}

TEST(Random, IsPcg32) {
  // These are the first outputs of the reference generator's demonstration, for state 42 and sequence 54.
  Random random(42, static_cast<Random::Stream>(54));
  EXPECT_EQ(random.next(), 0xa15c02b7);
  EXPECT_EQ(random.next(), 0x7b47f409);
  EXPECT_EQ(random.next(), 0xba1d3330);
}

}  // namespace
}  // namespace minowell::test
