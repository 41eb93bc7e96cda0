#include "planner/planner.hpp"

#include <gmock/gmock.h>

#include <algorithm>

#include "engine/random.hpp"
#include "movegen/generator.hpp"
#include "planner/positions.hpp"
#include "planner/style.hpp"

namespace minowell::test {
namespace {

using movegen::Tetromino;

std::vector<movegen::Placement> ranked(const planner::Position& position, int positions = 5000,
                                       const planner::Model& model = modern_model()) {
  planner::Planner planner(model, position, planner::weights_for(model.rules()));
  planner.think(positions);
  return planner.suggestions();
}

planner::Lock play_best(planner::Position& position, int positions = 5000,
                        const planner::Model& model = modern_model()) {
  return model.play(position, ranked(position, positions, model).at(0));
}

void deal_previews(planner::Position& position, Random& random) {
  while (position.queue.size() < 6) {
    const int piece = random.below(7);
    if (position.bag->test(piece)) position.add_piece(static_cast<Tetromino>(piece));
  }
}

/// Returns garbage rows with one hole each, which is never directly above the previous hole.
movegen::Stack cheese(int rows, Random& random) {
  movegen::Stack stack;
  for (int y = 0, hole = 0; y < rows; ++y) {
    hole = (hole + 1 + random.below(9)) % 10;
    for (int x = 0; x < 10; ++x) {
      if (x != hole) stack.fill({x, y});
    }
  }
  return stack;
}

TEST(Planner, TakesATSpinDoubleAndATriple) {
  for (const auto& [stack, rows] : {std::pair{double_slot(), 2}, std::pair{triple_slot(), 3}}) {
    planner::Position position{.stack = stack, .queue = queue_from("TOLJSZ"), .may_hold = false};
    const Clear clear = play_best(position).clear;
    EXPECT_EQ(clear.spin, Spin::full);
    EXPECT_EQ(clear.lines, rows);
  }
}

TEST(Planner, UsesHoldForAnAllClear) {
  const movegen::Stack stack = stack_from({"########..", "########.."});
  planner::Position held{.stack = stack, .queue = queue_from("S"), .hold = Tetromino::o};
  planner::Position next{.stack = stack, .queue = queue_from("SO")};
  EXPECT_TRUE(play_best(held).clear.all_clear);
  EXPECT_TRUE(play_best(next).clear.all_clear);
}

TEST(Planner, KeepsBackToBackRatherThanClearASingle) {
  planner::Position position{.stack = quad_ready(), .queue = queue_from("LJOI"), .streaks = {.chain = 1}};
  while (!position.queue.empty()) {
    play_best(position);
    EXPECT_EQ(position.streaks.chain, 1);
  }
}

TEST(Planner, CancelsGarbageThatWouldKillIt) {
  movegen::Stack stack;
  std::fill_n(stack.columns.begin(), 9, 0x3FFF);
  planner::Position position{.stack = stack, .queue = queue_from("OSZ"), .hold = Tetromino::i, .garbage = 8};
  EXPECT_EQ(play_best(position, 0).clear.lines, 4);
}

TEST(Planner, BuildsSpinsAndAttacksHard) {
  Random random(1, Random::Stream::pieces);
  planner::Position position{.bag = 0b1111111};
  int attack = 0;
  int spins = 0;
  for (int piece = 0; piece < 140; ++piece) {
    deal_previews(position, random);
    const planner::Lock lock = play_best(position, 4000);
    attack += lock.attack;
    spins += lock.clear.spin == Spin::full && lock.clear.lines >= 2 ? 1 : 0;
  }
  EXPECT_GE(attack, 90);
  EXPECT_GE(spins, 10);
}

TEST(Planner, SpinsOtherPiecesToKeepAChainWhereThatCounts) {
  const planner::Position start{
      .stack = s_slot(), .queue = queue_from("SO"), .may_hold = false, .streaks = {.chain = 6}};
  planner::Position position = start;
  const planner::Lock lock = play_best(position, 5000, model_of("league"));
  EXPECT_EQ(lock.clear.spin, Spin::mini);
  EXPECT_EQ(lock.attack, 2);
  EXPECT_EQ(position.streaks.chain, 7);
  EXPECT_THAT(ranked(start), testing::Each(testing::Field(&movegen::Placement::spin, Spin::none)));
}

TEST(Planner, FollowsAnAttackTableThatARuleFileChanges) {
  const planner::Position start{.stack = quad_ready(), .queue = queue_from("LO"), .may_hold = false};
  planner::Position usual = start;
  planner::Position changed = start;
  EXPECT_EQ(play_best(usual).clear.lines, 0);
  EXPECT_GT(play_best(changed, 5000, model_of("modern", "attack.rows = [20]")).attack, 0);
}

TEST(Planner, WithoutHoldPlacesOnlyTheFallingPieceAndLooksAtTheNext) {
  const planner::Model model = model_of("modern", "moves.hold = false");
  planner::Position position{.stack = stack_from({"######....", "######...."}), .queue = queue_from("JJ")};
  play_best(position, 5000, model);
  EXPECT_TRUE(play_best(position, 5000, model).clear.all_clear);
  EXPECT_THAT(ranked({.queue = queue_from("SI")}, 5000, model),
              testing::Each(testing::Field(&movegen::Placement::piece, Tetromino::s)));
}

TEST(Planner, RotatesAPieceAsItSpawnsOnlyIfThatHelps) {
  const planner::Model model(rule_set("master").rules, 500, {});
  const auto rotation_for = [&](const movegen::Stack& stack, std::string_view queue) {
    return planner::best_initial_rotation(model, {.stack = stack, .queue = queue_from(queue)},
                                          planner::stacking_weights);
  };
  // An I that lies flat on this stack can never stand up, as its third cell cannot get over the well.
  movegen::Stack stack;
  std::fill_n(stack.columns.begin(), 9, 0xF);
  EXPECT_NE(rotation_for(stack, "I"), std::nullopt);
  EXPECT_EQ(rotation_for(stack, "O"), std::nullopt);
}

TEST(Planner, DigsOutOfDanger) {
  Random random(2, Random::Stream::pieces);
  planner::Position position{.stack = cheese(16, random), .bag = 0b1111111};
  for (int piece = 0; piece < 80 && position.stack.height() > 10; ++piece) {
    deal_previews(position, random);
    play_best(position, 4000);
  }
  EXPECT_LE(position.stack.height(), 10);
}

TEST(Planner, ListsEveryPlacementOfThePiecesThatMayBePlayed) {
  std::vector<movegen::Placement> placements;
  movegen::generate(double_slot(), Tetromino::t, 19, true, placements);
  planner::Position position{.stack = double_slot(), .queue = queue_from("TSZ"), .may_hold = false};
  EXPECT_THAT(ranked(position), testing::UnorderedElementsAreArray(placements));
  position.may_hold = true;
  movegen::generate(double_slot(), Tetromino::s, 19, false, placements);
  EXPECT_THAT(ranked(position), testing::UnorderedElementsAreArray(placements));
  EXPECT_THAT(ranked(position, 0), testing::UnorderedElementsAreArray(placements));
}

TEST(Planner, ListsLosingPlacementsLast) {
  movegen::Stack stack;
  std::fill_n(stack.columns.begin() + 2, 8, 0xFFFFF);
  const auto is_visible = [](movegen::Placement placement) { return placement.y < 20; };
  const std::vector<movegen::Placement> placements = ranked({.stack = stack, .queue = queue_from("OO")});
  ASSERT_EQ(placements.size(), 9);
  EXPECT_TRUE(is_visible(placements.front()));
  EXPECT_TRUE(std::ranges::is_partitioned(placements, is_visible));
}

TEST(Planner, HasNothingToSayWithoutAPieceOrRoomForOne) {
  movegen::Stack full;
  std::fill_n(full.columns.begin(), 9, 0xFF'FFFF'FFFF);
  for (const planner::Position& position : {planner::Position{.hold = Tetromino::t},
                                            planner::Position{.stack = full, .queue = queue_from("TO")}}) {
    planner::Planner planner(modern_model(), position, planner::t_spin_weights);
    EXPECT_FALSE(planner.think(1000));
    EXPECT_THAT(planner.suggestions(), testing::IsEmpty());
  }
}

TEST(Planner, CopesWithAnyQueueStackAndGarbage) {
  Random random(3, Random::Stream::pieces);
  for (int trial = 0; trial < 100; ++trial) {
    planner::Position position{.streaks = {.combo = random.below(100)},
                               .garbage = trial % 3 * random.below(100)};
    // The stack is noise, and may even have full rows, but it stays clear of where pieces spawn.
    for (int x = 0; x < 10; ++x) {
      const int height = random.below(x >= 3 && x <= 6 ? 21 : 41);
      for (int y = 0; y < height; ++y) {
        if (random.below(8) != 0) position.stack.fill({x, y});
      }
    }
    const int pieces = trial % 2 == 0 ? 1 + random.below(3) : 300;
    for (int i = 0; i < pieces; ++i) position.add_piece(static_cast<Tetromino>(random.below(7)));
    const std::vector<movegen::Placement> placements = ranked(position, 500);
    ASSERT_FALSE(placements.empty());
    for (const Cell cell : placements.front().cells()) EXPECT_FALSE(position.stack.filled(cell));
  }
}

TEST(Planner, StopsWhenItHasSeenEverything) {
  planner::Planner planner(modern_model(), {.queue = queue_from("TSZ")}, planner::t_spin_weights);
  EXPECT_TRUE(planner.think(100));
  EXPECT_FALSE(planner.think(100'000));
  planner.add_piece(Tetromino::o);
  EXPECT_TRUE(planner.think(100));
}

TEST(Planner, AnswersTheSameHoweverItsSearchIsSplitIntoSteps) {
  const planner::Position position{.stack = double_slot(), .queue = queue_from("SLT")};
  planner::Planner planner(modern_model(), position, planner::t_spin_weights);
  while (planner.think(50)) planner.suggestions();
  EXPECT_EQ(planner.suggestions(), ranked(position, 1'000'000));
}

TEST(Planner, KeepsItsLinesThroughAMoveAndThroughGarbage) {
  constexpr int one_narrow_search = 900;
  Random random(4, Random::Stream::pieces);
  int right_with_lines = 0;
  int right_without = 0;
  for (int trial = 0; trial < 60; ++trial) {
    planner::Position position{.stack = cheese(2, random), .hold = Tetromino::o, .bag = 0b1111111};
    deal_previews(position, random);
    position.bag.reset();
    planner::Planner earlier(modern_model(), position, planner::t_spin_weights);
    earlier.think(40'000);
    modern_model().play(position, earlier.suggestions().front());
    position.stack.raise(trial % 2, 0);
    planner::Planner hurried(modern_model(), position, planner::t_spin_weights, &earlier);
    hurried.think(one_narrow_search);
    const movegen::Placement right = ranked(position, 40'000).front();
    right_with_lines += hurried.suggestions().front() == right ? 1 : 0;
    right_without += ranked(position, one_narrow_search).front() == right ? 1 : 0;
  }
  EXPECT_GE(right_with_lines, 45);
  EXPECT_LE(right_without, 40);
}

TEST(Planner, ForgetsLinesThatCanNoLongerBePlayed) {
  planner::Planner earlier(modern_model(), {.queue = queue_from("IOTSZJ")}, planner::t_spin_weights);
  earlier.think(20'000);
  planner::Position later = earlier.position();
  modern_model().play(later, earlier.suggestions().front());
  later.queue = queue_from("LLLLL");
  later.hold.reset();
  planner::Planner planner(modern_model(), later, planner::t_spin_weights, &earlier);
  planner.think(2000);
  EXPECT_EQ(planner.suggestions(), ranked(later, 2000));
}

TEST(Planner, PreparesForWhatIsLeftInTheBag) {
  const planner::Model model = model_of("modern", "moves.hold = false");
  const auto clears_all_with = [&](std::optional<std::bitset<7>> bag) {
    planner::Position position{.stack = stack_from({"####......", "####......"}), .queue = queue_from("OJ")};
    position.bag = bag;
    play_best(position, 50'000, model);
    play_best(position, 50'000, model);
    position.add_piece(Tetromino::j);
    return play_best(position, 0, model).clear.all_clear;
  };
  EXPECT_TRUE(clears_all_with(1U << static_cast<unsigned>(Tetromino::j)));
  EXPECT_FALSE(clears_all_with(std::nullopt));
}

/// A signature is the attack of a short game under garbage, and a hash of all its moves. Any change to the
/// search, the evaluation or a network changes it. Update these only if that was meant, and then measure the
/// bot again.
TEST(Planner, PlaysTheGamesOfItsSignatures) {
  const auto signature = [](const planner::Model& model, const planner::Weights& weights) {
    Random random(7, Random::Stream::pieces);
    planner::Position position{.bag = 0b1111111, .opponent_height = 12};
    planner::Planner planner(model, position, weights);
    int attack = 0;
    std::uint32_t hash = 0;
    for (int piece = 1; piece <= 40; ++piece) {
      deal_previews(position, random);
      if (piece % 8 == 0) position.stack.raise(3, random.below(10));
      planner = planner::Planner(model, position, weights, &planner);
      planner.think(14'000);
      const movegen::Placement move = planner.suggestions().front();
      attack += model.play(position, move).attack;
      for (const int number : {int{move.x}, int{move.y}, int{move.orientation}}) hash = 31 * hash + number;
    }
    return std::pair(attack, hash);
  };
  const planner::Model league = model_of("league");
  EXPECT_EQ(signature(modern_model(), planner::t_spin_weights), std::pair(36, 2685120285U));
  EXPECT_EQ(signature(modern_model(), planner::strongest_weights_for(modern_model().rules())),
            std::pair(38, 2268200237U));
  EXPECT_EQ(signature(league, planner::strongest_weights_for(league.rules())), std::pair(46, 3324638358U));
}

}  // namespace
}  // namespace minowell::test
