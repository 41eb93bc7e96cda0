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

TEST(Randomizer, ClassicRollsAgainOnTheEighthSideOrARepeatAndAddsTheLastPiecesNumber) {
  expect_successors("classic", [](char last, char next) {
    constexpr std::string_view order = "TJZOSLI";
    constexpr std::array numbers{2, 7, 8, 10, 11, 14, 18};
    int faces = 0;
    for (int roll = 0; roll < 8; ++roll)
      faces += order[(roll + numbers.at(order.find(last))) % 7] == next ? 1 : 0;
    return (last == next ? 0 : 1.0 / 8) + 2.0 / 8 * faces / 8;
  });
}

TEST(Randomizer, MasterBeginsWithIJLOrTAndRollsFourTimesToAvoidTheLastFour) {
  std::map<char, int> firsts;
  int z_second = 0;
  constexpr int games = 20'000;
  const GameConfig any{.rules = rule_set("master").rules};
  for (GameConfig config = any; config.seed < games; ++config.seed) {
    const Randomizer randomizer(config);
    ++firsts[config.rules->letter(randomizer.upcoming()[0].kind)];
    z_second += config.rules->letter(randomizer.upcoming()[1].kind) == 'Z' ? 1 : 0;
  }
  for (const char letter : {'I', 'J', 'L', 'T'}) expect_share(firsts[letter], games, 1.0 / 4);
  expect_share(z_second, games, std::pow(2.0 / 7, 4) / 2);

  std::map<std::size_t, std::pair<int, int>> repeats_by_kinds;
  std::string history = "ZZZZ";
  for (const Dealt next : dealt("master", 1)) {
    auto& [repeats, total] = repeats_by_kinds[std::set(history.begin(), history.end()).size()];
    repeats += history.find(next.letter) != std::string::npos ? 1 : 0;
    ++total;
    history = history.substr(1) + next.letter;
  }
  for (const std::size_t kinds : {3, 4})
    expect_share(repeats_by_kinds[kinds].first, repeats_by_kinds[kinds].second,
                 std::pow(static_cast<double>(kinds) / 7, 4));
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
  EXPECT_EQ(letters("classic", 1), "JLZISTOZTIZSTJ");
  EXPECT_EQ(letters("master", 1), "JSIOZTLSJOITSL");
  // The first release's classic had these keys, which its replays still carry.
  const GameConfig old{
      .rules =
          read_rule_set(rule_file("extends = 'classic'\ndealer = { pieces = 'TJLSZIO', reroll_shifts = [] }"))
              .rules,
      .seed = 1};
  Randomizer randomizer(old);
  for (const char letter : std::string("JITOJTSLTLSTJL"))
    EXPECT_EQ(old.rules->letter(randomizer.take(old).kind), letter);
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
