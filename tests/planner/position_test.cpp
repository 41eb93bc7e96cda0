#include "planner/position.hpp"

#include <gtest/gtest.h>

#include "planner/positions.hpp"

namespace minowell::test {
namespace {

using movegen::Tetromino;

TEST(PlannerPosition, AnotherKindOfPieceComesOutOfHold) {
  planner::Position position{.stack = quad_ready(), .queue = queue_from("SZ"), .hold = Tetromino::i};
  position.take_piece(Tetromino::i);
  EXPECT_EQ(position.hold, Tetromino::s);
  EXPECT_EQ(position.queue, queue_from("Z"));
}

TEST(PlannerPosition, AnEmptyHoldTakesTwoPiecesFromTheQueue) {
  planner::Position position{.stack = quad_ready(), .queue = queue_from("SIZ")};
  position.take_piece(Tetromino::i);
  EXPECT_EQ(position.hold, Tetromino::s);
  EXPECT_EQ(position.queue, queue_from("Z"));
}

TEST(PlannerPosition, AnEmptyBagIsRefilled) {
  planner::Position position{.bag = 0b0000101};
  position.add_piece(Tetromino::t);
  EXPECT_EQ(position.bag, 0b0000001);
  position.add_piece(Tetromino::i);
  EXPECT_EQ(position.bag, 0b1111111);
}

}  // namespace
}  // namespace minowell::test
