// These tests check what the modern rules do, beyond what the scenarios in tests/data show.
#include <gmock/gmock.h>

#include <cmath>

#include "support/script.hpp"

namespace minowell::test {
namespace {

std::string tower_of(int rows, const std::string& row) {
  return "board " + times(rows, row);
}

TEST(ModernSpawning, APieceFallsOneRowAtOnceOnlyWhereItCan) {
  EXPECT_EQ(Script("rules modern; queue T").bottom(), 19);
  EXPECT_EQ(Script("rules modern; queue T;" + tower_of(20, "....X.....")).bottom(), 20);
  EXPECT_EQ(Script("rules modern; queue T;" + tower_of(21, "....X.....")).field().ending(),
            Ending::block_out);
}

TEST(ModernSpawning, ALockAboveTheSkylineIsForgivenIfItClears) {
  Script game("rules modern; queue I; board XXX....XXX " + times(20, "XXXXXXXXX.") + "; drop");
  EXPECT_FALSE(game.game().over());
  EXPECT_EQ(game.field().score().lines(), 1);
}

TEST(ModernSpawning, ALockPartlyAboveTheSkylineDoesNotLose) {
  EXPECT_FALSE(
      Script("rules modern; queue O O;" + tower_of(19, "XX........") + "; " + times(4, "left") + "; drop")
          .game()
          .over());
}

/// Checks each kick in order, by leaving room for the rotated piece only there.
void expect_kicks(char letter, int from_number, Rotation rotation, const std::vector<Cell>& kicks) {
  const RuleSet set = rule_set("modern");
  const Rules& rules = *set.rules;
  const auto from = static_cast<RotationState>(from_number);
  const auto to = static_cast<RotationState>((from_number + ordinal(rotation)) % 4);
  const Piece piece{*rules.kind_with_letter(letter), from, {3, 10}};
  EXPECT_THAT(rules.piece(piece.kind).in(from).kicks_for(rotation), testing::SizeIs(kicks.size() + 1));
  for (std::size_t i = 0; i < kicks.size(); ++i) {
    const Piece wanted{piece.kind, to, piece.at + kicks[i]};
    const std::vector<Cell> room = rules.cells(wanted);
    Board board(10, 40);
    for (int cell = 0; cell < 200; ++cell) {
      const Cell at{cell % 10, cell / 10};
      if (std::ranges::find(room, at) == room.end()) board.fill(at, 'X');
    }
    EXPECT_EQ(try_rotate(rules, board, piece, rotation).value().piece, wanted);
    EXPECT_EQ(rules.piece(piece.kind).in(from).kicks_for(rotation)[i + 1], kicks[i]);
  }
}

TEST(ModernRotation, RotationsTryTheSrsKicksAndTheReverseNegatesThem) {
  const std::vector<std::vector<Cell>> common{{{-1, 0}, {-1, 1}, {0, -2}, {-1, -2}},
                                              {{1, 0}, {1, -1}, {0, 2}, {1, 2}},
                                              {{1, 0}, {1, 1}, {0, -2}, {1, -2}},
                                              {{-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}};
  const std::vector<std::vector<Cell>> of_i{{{-2, 0}, {1, 0}, {-2, -1}, {1, 2}},
                                            {{-1, 0}, {2, 0}, {-1, 2}, {2, -1}},
                                            {{2, 0}, {-1, 0}, {2, 1}, {-1, -2}},
                                            {{1, 0}, {-2, 0}, {1, -2}, {-2, 1}}};
  for (const char letter : std::string("JLSTZI")) {
    for (int from = 0; from < 4; ++from) {
      std::vector<Cell> kicks = (letter == 'I' ? of_i : common)[from];
      expect_kicks(letter, from, Rotation::cw, kicks);
      for (Cell& kick : kicks) kick = Cell{} - kick;
      expect_kicks(letter, (from + 1) % 4, Rotation::ccw, kicks);
    }
  }
}

TEST(ModernRotation, Rotate180HasItsOwnKicks) {
  for (const char letter : std::string("JLSTZ")) {
    expect_kicks(letter, 0, Rotation::half, {{0, 1}, {1, 1}, {-1, 1}, {1, 0}, {-1, 0}});
    expect_kicks(letter, 2, Rotation::half, {{0, -1}, {-1, -1}, {1, -1}, {-1, 0}, {1, 0}});
    expect_kicks(letter, 1, Rotation::half, {{1, 0}, {1, 2}, {1, 1}, {0, 2}, {0, 1}});
    expect_kicks(letter, 3, Rotation::half, {{-1, 0}, {-1, 2}, {-1, 1}, {0, 2}, {0, 1}});
  }
  expect_kicks('I', 0, Rotation::half, {{0, 1}});
  expect_kicks('I', 2, Rotation::half, {{0, -1}});
  expect_kicks('I', 1, Rotation::half, {{1, 0}});
  expect_kicks('I', 3, Rotation::half, {{-1, 0}});
}

TEST(ModernRotation, RotatingAnOSucceedsWithoutMovingIt) {
  Script game("rules modern; queue O O;" + times(19, "down") + "; wait 400; cw; wait 499");
  EXPECT_EQ(game.locked(), 0) << "it counted as a move, and started the lock delay again";
  EXPECT_EQ(game.left(), 4);
}

TEST(ModernFalling, SpeedFollowsTheFormulaUpToLevelTwenty) {
  for (int level = 1; level <= 25; ++level) {
    const int steps = std::min(level, 20) - 1;
    const auto microseconds = std::llround(1e6 * std::pow(0.8 - 0.007 * steps, steps));
    EXPECT_EQ(Script("rules modern; level " + std::to_string(level)).game().deadline().count(),
              std::llround(static_cast<double>(microseconds) * 39.375));
  }
}

TEST(ModernFalling, TheLevelRisesEveryTenLinesWithoutLimit) {
  const RuleSet modern = rule_set("modern");
  Score score(7);
  for (int rows = 1; rows <= 2000; ++rows) {
    score.record_lock(*modern.rules, 1, Spin::none, false);
    ASSERT_EQ(score.level(), 7 + rows / 10);
  }
}

TEST(ModernFalling, TheTimerStartsAfreshOnLeavingTheGround) {
  Script game("rules modern; queue O;" + tower_of(1, "XXXXX.....") + "; wait 18300; right; wait 999");
  EXPECT_EQ(game.bottom(), 1);
  EXPECT_EQ(game("wait 1").bottom(), 0);
}

TEST(ModernFalling, SoftDropStaysHeldForTheNextPieceAndNeverLocks) {
  Script game("rules modern; queue O O; handling sdf=max; press down");
  EXPECT_EQ(game.bottom(), 0);
  EXPECT_EQ(game.score(), 19);
  EXPECT_EQ(game("wait 499").locked(), 0);
  EXPECT_EQ(game("wait 1").bottom(), 2);
}

TEST(ModernFalling, ASoftDropIntervalIsRoundedAndAtLeastOneUnit) {
  EXPECT_EQ(Script("rules modern; handling sdf=11; press down").game().deadline(), Time{3'579'545});
  EXPECT_EQ(Script("rules modern; level 20; handling sdf=1000000; press down").game().deadline(), Time{1});
}

TEST(ModernLocking, MovesBeforeTheFirstLandingUseNoLockResets) {
  Script game("rules modern; queue O O;" + times(20, "left right") + times(19, "down") +
              times(7, "left right"));
  EXPECT_EQ(game.locked(), 0);
}

TEST(ModernLocking, MovesInTheAirCountAndThePieceThenLocksOnLanding) {
  // The 180 rotation lifts the T off the floor, and it comes down no lower than it was.
  Script game("rules modern; queue T O;" + times(19, "down") + "; flip flip;" + times(7, "left right"));
  EXPECT_EQ(game.bottom(), 1);
  EXPECT_EQ(game.locked(), 0);
  EXPECT_EQ(game("down").locked(), 1);
}

TEST(ModernLocking, ABlockedMoveNeitherCountsNorResetsTheLockDelay) {
  Script game("rules modern; queue O O;" + times(4, "left") + times(19, "down") + "; wait 499;" +
              times(20, "left"));
  EXPECT_EQ(game.locked(), 0);
  EXPECT_EQ(game("wait 1").locked(), 1);
}

TEST(ModernHold, ThePieceThatComesOutSpawnsLikeANewOne) {
  Script game("rules modern; queue T I O; cw left down hold drop; wait 700; hold");
  EXPECT_EQ(game.cells(), Script("rules modern; queue T").cells());
  EXPECT_EQ(game("wait 999").bottom(), 19);
}

TEST(ModernHandling, DasDefaultsTo167AndArrTo33) {
  Script game("rules modern; queue O; press left; wait 166");
  EXPECT_EQ(game.left(), 3);
  EXPECT_EQ(game("wait 1").left(), 2);
  EXPECT_EQ(game("wait 32").left(), 2);
  EXPECT_EQ(game("wait 1").left(), 1);
}

TEST(ModernHandling, ArrZeroGoesToTheWallAndAgainWheneverThereIsRoom) {
  Script game("rules modern; queue O; handling das=50 arr=0; board XX........ " + times(19, ".........."));
  EXPECT_EQ(game("press left; wait 50").left(), 2);
  EXPECT_EQ(game("down").left(), 2);
  EXPECT_EQ(game("down").left(), 0);
}

TEST(ModernHandling, ATapIsOneStepEvenWithNoDelay) {
  EXPECT_EQ(Script("rules modern; queue O; handling das=0 arr=0; left").left(), 3);
  EXPECT_EQ(Script("rules modern; queue O; handling das=0 arr=0; press left").left(), 0);
}

TEST(ModernHandling, TheDasChargeCarriesOverToTheNextPiece) {
  EXPECT_EQ(Script("rules modern; queue O O; handling arr=0; press right; wait 167; drop").left(), 8);
  EXPECT_EQ(Script("rules modern; queue O O; press right; wait 167; drop; wait 33").left(), 5);
}

TEST(ModernHandling, TheOtherDirectionWaitsAWholeDasButReleasingTheOverriddenKeyChangesNothing) {
  Script game("rules modern; queue O; press left; press right; wait 100; release right; wait 166");
  EXPECT_EQ(game.left(), 4);
  EXPECT_EQ(game("wait 1").left(), 3);
  EXPECT_EQ(Script("rules modern; queue O; press left; press right; wait 100; release left; wait 67").left(),
            5);
}

TEST(ModernHandling, DasRunsBeforeGravityAndTimersBeforeInputs) {
  const std::string ledge =
      "rules modern; queue O; handling das=1000; board ..X....... " + times(18, "..........");
  Script game(ledge + "; press left; wait 1000");
  EXPECT_EQ(game.left(), 2);
  EXPECT_EQ(game.bottom(), 19) << "it moved on to the ledge before it could fall past";
  EXPECT_EQ(Script("rules modern; queue O O;" + times(19, "down") + "; wait 500; left").board().back(),
            "....OO....");
}

TEST(ModernSpins, AFallAfterTheRotationIsNoSpin) {
  Script game("rules modern; queue T O; board X......... .......... X.XXXXXXXX X.XXXXXXXX");
  EXPECT_EQ(game("cw left left left drop").field().last_spin(), Spin::none);
}

TEST(ModernSpins, OnlyTheLastKickOfA90DegreeRotationMakesAMiniAFullSpin) {
  const RuleSet set = rule_set("modern");
  Board board(10, 40);
  board.fill({1, 0}, 'X');
  const Piece against_wall{*set.rules->kind_with_letter('T'), RotationState::east, {-1, 2}};
  EXPECT_EQ(spin_of(*set.rules, board, against_wall, LastMove::rotation), Spin::mini);
  EXPECT_EQ(spin_of(*set.rules, board, against_wall, LastMove::rotation_by_last_kick), Spin::full);
  EXPECT_EQ(spin_of(*set.rules, Board(10, 40), against_wall, LastMove::rotation), Spin::none);

  Board tight(10, 40);
  for (const Cell cell : {Cell{4, 8}, Cell{3, 8}, Cell{3, 11}, Cell{4, 12}}) tight.fill(cell, 'X');
  const auto last =
      try_rotate(*set.rules, tight, {against_wall.kind, RotationState::west, {3, 10}}, Rotation::half)
          .value();
  EXPECT_EQ(last.piece.at, (Cell{3, 11}));
  EXPECT_EQ(last.how, LastMove::rotation);
}

class ModernScoring : public testing::Test {
 protected:
  std::int64_t points(int lines, Spin spin = Spin::none, bool all_clear = false) {
    return score_.record_lock(*set_.rules, lines, spin, all_clear).points;
  }
  std::int64_t alone(int lines, Spin spin = Spin::none, bool all_clear = false) const {
    return Score(1).record_lock(*set_.rules, lines, spin, all_clear).points;
  }

 private:
  RuleSet set_ = rule_set("modern");
  Score score_{1};
};

TEST_F(ModernScoring, FollowsTheTable) {
  using testing::ElementsAre;
  EXPECT_THAT((std::array{alone(0), alone(1), alone(2), alone(3), alone(4)}),
              ElementsAre(0, 100, 300, 500, 800));
  EXPECT_THAT(
      (std::array{alone(0, Spin::mini), alone(1, Spin::mini), alone(2, Spin::mini), alone(3, Spin::mini)}),
      ElementsAre(100, 200, 400, 1600));
  EXPECT_THAT(
      (std::array{alone(0, Spin::full), alone(1, Spin::full), alone(2, Spin::full), alone(3, Spin::full)}),
      ElementsAre(400, 800, 1200, 1600));
  const std::array bonus{800, 1200, 1800, 2000};
  for (int rows = 1; rows <= 4; ++rows)
    EXPECT_EQ(alone(rows, Spin::none, true) - alone(rows), bonus[rows - 1]);
}

TEST_F(ModernScoring, BackToBackSurvivesLocksThatClearNothingButNotAPlainClear) {
  points(1, Spin::mini);
  EXPECT_EQ(points(0, Spin::full), 400);
  EXPECT_EQ(points(2, Spin::full), 1800);
  points(0);
  points(1);
  points(0);
  EXPECT_EQ(points(4), 800);
}

TEST_F(ModernScoring, CombosAddFiftyEachAndEndWithALockThatClearsNothing) {
  EXPECT_EQ(points(1), 100);
  EXPECT_EQ(points(1), 150);
  EXPECT_EQ(points(1), 200);
  points(0);
  EXPECT_EQ(points(1), 100);
}

TEST_F(ModernScoring, ClearsAreMultipliedByTheLevelButDropsAreNot) {
  EXPECT_EQ(Script("rules modern; level 5; queue I; board X......... XXX....XXX; down drop").score(),
            500 + 1 + 2 * 18);
}

}  // namespace
}  // namespace minowell::test
