#include "movegen/generator.hpp"

#include <gmock/gmock.h>

#include <algorithm>

#include "movegen/flood.hpp"
#include "movegen/footprints.hpp"
#include "movegen/perft.hpp"
#include "movegen/pictures.hpp"
#include "support/rule_sets.hpp"

namespace minowell::movegen {
namespace {

std::vector<Footprint> plain_footprints(const Board& board, Tetromino piece, int spawn_row, bool spins) {
  static const RuleSet modern = test::rule_set("modern");
  const Rules& rules = *modern.rules;
  const PieceKind kind = rules.kind_with_letter(letter_of(piece)).value();
  const Cell at{rules.piece(kind).spawn.x,
                spawn_row - rules.piece(kind).in(RotationState::north).shape.low().y};
  return footprints_of(rules,
                       find_landings(rules, board, {kind, RotationState::north, at}, {.spins = spins}));
}

void expect_plain_answer(const Stack& stack, const Board& board, Tetromino piece, int spawn_row, bool spins) {
  SCOPED_TRACE(testing::Message() << letter_of(piece) << " from row " << spawn_row << ", spins " << spins);
  std::vector<Placement> expected;
  generate(stack, piece, spawn_row, spins, expected);
  ASSERT_EQ(footprints_of(expected), plain_footprints(board, piece, spawn_row, spins));
  if (spins || spawn_row != 19) return;
  for (const Kernel& kernel : kernels())
    EXPECT_EQ(perft(stack, {&piece, 1}, kernel), expected.size()) << kernel.name;
}

struct Stacks {
  const char* name;
  int count;
  int lowest;
  int highest;
  int lowest_spawn_row = 19;
  int highest_spawn_row = 20;
};

class EveryKernel : public testing::TestWithParam<Stacks> {};

TEST_P(EveryKernel, FindsWhatThePlainSearchFinds) {
  const Stacks& stacks = GetParam();
  Random random(stacks.highest, Random::Stream::garbage);
  const auto between = [&](int low, int high) { return low + random.below(high - low + 1); };
  for (int i = 0; i < stacks.count; ++i) {
    const Stack stack = ragged_stack(random, between(stacks.lowest, stacks.highest));
    const Board board = board_like(stack);
    const int spawn_row = between(stacks.lowest_spawn_row, stacks.highest_spawn_row);
    for (std::size_t piece = 0; piece < tetromino_letters.size(); ++piece)
      expect_plain_answer(stack, board, static_cast<Tetromino>(piece), spawn_row, false);
    expect_plain_answer(stack, board, Tetromino::t, spawn_row, true);
    expect_plain_answer(stack, board, static_cast<Tetromino>(i % 7), spawn_row, true);
    ASSERT_FALSE(HasFailure()) << picture_of(stack);
  }
}

INSTANTIATE_TEST_SUITE_P(Generator, EveryKernel,
                         testing::Values(Stacks{"Low", 200, 0, low_height},
                                         Stacks{"AtTheLimitOfTheLowLayout", 200, low_height, low_height + 1},
                                         Stacks{"UpToTheEntry", 200, 14, 23},
                                         Stacks{"AtTheLimitOfTheTallLayout", 100, tall_height,
                                                tall_height + 1, 19, tall_height + 1},
                                         Stacks{"UpToTheCeiling", 100, 24, Stack::rows},
                                         Stacks{"EnteredJustAbove", 100, 3, 6, 3, 9},
                                         Stacks{"EnteredUnderTheCeiling", 50, 33, 39, 35, 39}),
                         [](const auto& instance) { return instance.param.name; });

std::vector<Spin> spins_at(const Stack& stack, int orientation, Cell centre) {
  std::vector<Placement> placements;
  generate(stack, Tetromino::t, 19, true, placements);
  std::vector<Spin> spins;
  for (const Placement& placement : placements)
    if (std::cmp_equal(placement.orientation, orientation) && Cell{placement.x, placement.y} == centre)
      spins.push_back(placement.spin);
  return spins;
}

TEST(Generator, TellsSpinsApart) {
  using testing::ElementsAre;
  EXPECT_THAT(spins_at(stack_from({"GG........", "G...GGGGGG", "GG.GGGGGGG"}), 2, {2, 1}),
              ElementsAre(Spin::full));
  EXPECT_THAT(spins_at(stack_from({".GGGGGGGGG"}), 1, {0, 1}), ElementsAre(Spin::none, Spin::mini));
  // Only the last kick gets it there, which makes up for the open corner that it points at.
  EXPECT_THAT(
      spins_at(stack_from({"GG........", "G.........", "G.GGGGGGGG", "G..GGGGGGG", "G..GGGGGGG"}), 1, {1, 1}),
      testing::Contains(Spin::full));
}

TEST(Generator, AppendsToWhatIsThere) {
  std::vector<Placement> placements;
  generate({}, Tetromino::o, 19, false, placements);
  const std::vector<Placement> first = placements;
  generate({}, Tetromino::i, 19, false, placements);
  ASSERT_EQ(placements.size(), 9U + 17U);
  EXPECT_TRUE(std::equal(first.begin(), first.end(), placements.begin()));
}

TEST(Generator, FindsNothingFromOutsideTheBoard) {
  for (const int spawn_row : {-1, Stack::rows, 64}) {
    std::vector<Placement> placements;
    generate({}, Tetromino::i, spawn_row, false, placements);
    EXPECT_THAT(placements, testing::IsEmpty());
  }
}

TEST(Stack, ClearsLinesThatAreApart) {
  Stack stack = stack_from({"G.........", "GGGGGGGGG.", ".GGGGGGGG.", "GGGGGGGGG.", "GG.GGGGGG."});
  EXPECT_EQ(stack.place({.piece = Tetromino::i, .orientation = 1, .x = 9, .y = 2}), 2);
  EXPECT_EQ(picture_of(stack), "G.........\n.GGGGGGGGG\nGG.GGGGGGG\n");
}

}  // namespace
}  // namespace minowell::movegen
