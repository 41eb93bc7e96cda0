#include "movegen/rule_generator.hpp"

#include <gmock/gmock.h>

#include "movegen/footprints.hpp"
#include "movegen/pictures.hpp"
#include "support/rule_sets.hpp"

namespace minowell::movegen {
namespace {

/// Compares the two searches for every piece on a few random stacks. Returns how many spins they found.
int expect_plain_answers(const Rules& rules, Random& random, int stacks) {
  const RuleGenerator generator(rules);
  int spins = 0;
  for (int i = 0; i < stacks && !testing::Test::HasFailure(); ++i) {
    const Stack stack = ragged_stack(random, random.below(std::min(rules.board.rows(), 24) + 1));
    const Board board = board_like(stack, rules.board.rows());
    const auto descent = static_cast<Descent>(i % 3);
    for (const PieceKind kind : rules.kinds()) {
      const Piece start = spawned(rules, board, {kind});
      std::vector<Placement> placements;
      generator.generate(stack, {&start, 1}, descent, placements);
      const std::vector<Landing> landings =
          find_landings(rules, board, start, {.spins = true, .rotate_180 = true, .descent = descent});
      EXPECT_EQ(footprints_of(placements), footprints_of(rules, landings))
          << rules.letter(kind) << " with descent " << ordinal(descent) << '\n'
          << picture_of(stack);
      spins += static_cast<int>(
          std::ranges::count_if(landings, [](const Landing& one) { return one.spin != Spin::none; }));
    }
  }
  return spins;
}

/// Returns up to six kicks, which need not begin with a rotation in place.
std::vector<Cell> random_kicks(Random& random) {
  const int reach = random.below(10) == 0 ? 8 : 2;
  std::vector<Cell> kicks(random.below(7));
  for (Cell& kick : kicks) kick = {random.below(2 * reach + 1) - reach, random.below(2 * reach + 1) - reach};
  if (!kicks.empty() && random.below(4) != 0) kicks.front() = {};
  return kicks;
}

TEST(RuleGenerator, FindsWhatThePlainSearchFindsUnderTheShippedRules) {
  Random random(1, Random::Stream::garbage);
  for (const std::string name : {"modern", "league", "master", "classic"}) {
    SCOPED_TRACE(name);
    const RuleSet set = test::rule_set(name);
    ASSERT_TRUE(RuleGenerator::serves(*set.rules));
    EXPECT_EQ(expect_plain_answers(*set.rules, random, 60) > 0, !set.rules->scoring.spin.empty());
  }
}

TEST(RuleGenerator, FindsWhatThePlainSearchFindsWithRandomKicks) {
  Random random(2, Random::Stream::garbage);
  const std::array bases{test::rule_set("league"), test::rule_set("master")};
  int spins = 0;
  for (int trial = 0; trial < 40; ++trial) {
    SCOPED_TRACE(trial);
    Rules rules = *bases.at(trial % 2).rules;
    rules.scoring.immobile = static_cast<Spin>(random.below(3));
    rules.moves.rotate_ccw = random.below(4) != 0;
    rules.moves.rotate_180 = random.below(2) != 0;
    for (PieceRules& piece : rules.pieces) {
      for (Orientation& orientation : piece.orientations)
        std::ranges::generate(orientation.kicks, [&] { return random_kicks(random); });
    }
    spins += expect_plain_answers(rules, random, 6);
  }
  EXPECT_GT(spins, 100);
}

TEST(RuleGenerator, LeavesToTheFastGeneratorOnlyWhatThatKnows) {
  const auto is_plain = [](const std::string& changes) {
    return is_plain_srs(*read_rule_set(test::rule_file("extends = 'modern'\n" + changes)).rules);
  };
  EXPECT_TRUE(is_plain(""));
  EXPECT_TRUE(is_plain("attack.rows = [1]\ndealer.pieces = 'LJZSTOI'"));
  for (const std::string change :
       {"kicks.long.0-1 = [[0, 0]]", "kicks.common.3-2 = [[0, 0], [1, 0]]", "scoring.immobile = 'mini'",
        "moves.ccw = false", "pieces.T.spins = false", "pieces.S.enter = [-4, 2]", "well.hidden_rows = 4"})
    EXPECT_FALSE(is_plain(change)) << change;
}

}  // namespace
}  // namespace minowell::movegen
