#include "planner/position.hpp"

#include <gtest/gtest.h>

#include "planner/positions.hpp"

namespace minowell::test {
namespace {

using movegen::Tetromino;

constexpr movegen::Placement i_down_the_right{Tetromino::i, 1, 9, 2};
constexpr movegen::Placement o_on_the_left{Tetromino::o, 0, 0, 5};

TEST(PlannerPosition, AnotherKindOfPieceComesOutOfHold) {
  planner::Position position{.stack = quad_ready(), .queue = queue_from("SZ"), .hold = Tetromino::i};
  position.play(i_down_the_right);
  EXPECT_EQ(position.hold, Tetromino::s);
  EXPECT_EQ(position.queue, queue_from("Z"));
}

TEST(PlannerPosition, AnEmptyHoldTakesTwoPiecesFromTheQueue) {
  planner::Position position{.stack = quad_ready(), .queue = queue_from("SIZ")};
  position.play(i_down_the_right);
  EXPECT_EQ(position.hold, Tetromino::s);
  EXPECT_EQ(position.queue, queue_from("Z"));
}

TEST(PlannerPosition, AttackCancelsGarbageAndComboAndBackToBackGoOn) {
  planner::Position position{
      .stack = quad_ready(), .queue = queue_from("I"), .combo = 2, .back_to_back = true, .garbage = 9};
  EXPECT_EQ(planner::attack_of(position.play(i_down_the_right)), 4 + 1 + 1);
  EXPECT_EQ(position.garbage, 3);
  EXPECT_EQ(position.combo, 3);
  EXPECT_TRUE(position.back_to_back);
}

TEST(PlannerPosition, AnEmptyBagIsRefilled) {
  planner::Position position{.bag = 0b0000101};
  position.add_piece(Tetromino::t);
  EXPECT_EQ(position.bag, 0b0000001);
  position.add_piece(Tetromino::i);
  EXPECT_EQ(position.bag, 0b1111111);
}

TEST(PlannerField, EightLinesRiseAtATimeAndPiecesSpawnThatMuchLower) {
  planner::Field field{.stack = quad_ready(), .combo = 3, .garbage = 11};
  EXPECT_EQ(field.start_row(Tetromino::t), 19);
  field.lock(o_on_the_left);
  EXPECT_EQ(field.combo, 0);
  EXPECT_EQ(field.garbage, 3);
  EXPECT_EQ(field.start_row(Tetromino::t), 11);
}

TEST(PlannerField, APieceStaysInTheSpawnRowIfItCannotFall) {
  planner::Field field;
  field.stack.fill({6, 19});
  EXPECT_EQ(field.start_row(Tetromino::i), 20);
  EXPECT_EQ(field.start_row(Tetromino::t), 19);
  field.stack.fill({6, 20});
  EXPECT_EQ(field.start_row(Tetromino::i), std::nullopt);
}

TEST(PlannerField, AMiniOfThreeLinesIsAFullSpin) {
  planner::Field field{.stack = triple_slot()};
  EXPECT_EQ(planner::attack_of(field.lock({Tetromino::t, 1, 2, 1, Spin::mini})), 6);
}

}  // namespace
}  // namespace minowell::test
