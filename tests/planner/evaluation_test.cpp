#include "planner/evaluation.hpp"

#include <gmock/gmock.h>

#include "movegen/generator.hpp"
#include "planner/positions.hpp"
#include "planner/terrain.hpp"

namespace minowell::test {
namespace {

TEST(TSlot, IsASpinThatTheGeneratorCanReach) {
  for (const auto& [stack, rows] : {std::pair{double_slot(), 2}, std::pair{mirrored(double_slot()), 2},
                                    std::pair{triple_slot(), 3}, std::pair{mirrored(triple_slot()), 3}}) {
    planner::Terrain terrain(stack);
    const std::optional<movegen::Placement> slot = planner::find_t_slot(terrain);
    ASSERT_TRUE(slot);
    std::vector<movegen::Placement> placements;
    movegen::generate(stack, movegen::Tetromino::t, 19, true, placements);
    EXPECT_THAT(placements, testing::Contains(*slot));
    EXPECT_EQ(terrain.place(*slot), rows);
  }
}

TEST(TSlot, NeedsARoofAndAWayIn) {
  const movegen::Stack roofless = stack_from({"###...####", "####.#####"});
  const movegen::Stack shut = stack_from({"####.#....", "###...####", "####.#####"});
  EXPECT_FALSE(planner::find_t_slot(planner::Terrain(roofless)));
  EXPECT_FALSE(planner::find_t_slot(planner::Terrain(shut)));
}

TEST(Evaluation, CountsHolesAndWhatCoversThem) {
  const planner::Field field{.stack = stack_from({"#.........",  //
                                                  "#.........",  //
                                                  ".#.......#",  //
                                                  ".#........"})};
  EXPECT_EQ(planner::evaluate({.hole = 1}, field, {}), 3);
  EXPECT_EQ(planner::evaluate({.overhang = 1}, field, {}), 1);
  EXPECT_EQ(planner::evaluate({.roof = 1}, field, {}), 2);
  EXPECT_EQ(planner::evaluate({.row_with_holes = 1}, field, {}), 2);
  EXPECT_EQ(planner::evaluate({.cover = 1}, field, {}), 3);
  EXPECT_EQ(planner::evaluate({.top_cover = 1}, field, {}), 2);
}

TEST(Evaluation, TheRoofOfATSlotIsNotPenalised) {
  EXPECT_EQ(planner::evaluate({.builds_t_slots = true, .hole = -1, .open_slot = {0, 0, 10}},
                              {.stack = double_slot()}, {}),
            10);
}

TEST(Evaluation, CountsTheLinesThatAnIWouldClear) {
  EXPECT_EQ(planner::evaluate({.ready_rows = {0, 1, 2, 3, 4}}, {.stack = quad_ready()}, {}), 4);
  EXPECT_EQ(planner::evaluate({.ready_rows = {0, 1, 2, 3, 4}}, {}, {}), 0);
}

TEST(Evaluation, ValuesTheChainAndItsSurge) {
  const planner::Weights weights{.back_to_back = 1, .chain = {10, 20, 30, 40}, .surge = 100};
  EXPECT_EQ(planner::evaluate(weights, {.streaks = {.chain = 1}}, {}), 1);
  EXPECT_EQ(planner::evaluate(weights, {.streaks = {.chain = 3}}, {}), 21);
  EXPECT_EQ(planner::evaluate(weights, {.streaks = {.chain = 7}}, {.surge = 6}), 641);
}

TEST(Evaluation, CountsWhatAPieceWouldHaveToClimbAt20G) {
  const planner::Field field{.stack = stack_from({".#........",  //
                                                  ".#.#.#..#.",  //
                                                  "####.####."})};
  const auto score = [&](planner::Weights weights) {
    weights.keeps_surface_reachable = true;
    return planner::evaluate(weights, field, {});
  };
  EXPECT_EQ(score({.climb_left = {1, 10, 100}}), 20);
  EXPECT_EQ(score({.climb_right = {1, 10, 100}}), 11);
  EXPECT_EQ(score({.above_landing = 1}), 1);
  EXPECT_EQ(score({.sunken_middle = {1, 10, 100}}), 10);
}

TEST(Evaluation, InAMatchCountsLinesThatCancelAndLinesThatWouldFinishTheOpponent) {
  const planner::Weights weights{.cancel = 1, .finishing = 10};
  const planner::Lock lock{.attack = 7, .cancelled = 2};
  EXPECT_EQ(planner::reward_in_a_match(weights, lock, 3), 2);
  EXPECT_EQ(planner::reward_in_a_match(weights, lock, planner::deadly_row - 2), 32);
  EXPECT_EQ(planner::reward_in_a_match(weights, lock, planner::deadly_row + 2), 52);
}

TEST(Evaluation, WaitingGarbageCountsAsHeight) {
  EXPECT_EQ(planner::evaluate({.peak = 1}, {.stack = quad_ready(), .garbage = 3, .risen = 2}, {}), 10);
}

}  // namespace
}  // namespace minowell::test
