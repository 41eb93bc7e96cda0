// These tests check the classic rules against the console game, frame for frame.
#include <gmock/gmock.h>

#include "support/script.hpp"

namespace minowell::test {
namespace {

template <class Condition>
int frames_until(Script& script, Condition done) {
  int frames = 0;
  while (frames < 5000 && !done()) {
    script.frames(1);
    ++frames;
  }
  return frames;
}

int frames_to_fall(Script& script) {
  const int from = script.bottom();
  return frames_until(script, [&] { return script.bottom() < from; });
}

int frames_to_move(Script& script) {
  const int from = script.left();
  return frames_until(script, [&] { return script.left() != from; });
}

int frames_to_lock(Script& script) {
  return frames_until(script, [&] { return !script.field().piece(); });
}

int frames_to_spawn(Script& script) {
  return frames_until(script, [&] { return script.field().piece().has_value(); });
}

TEST(Classic, SpeedsFollowTheTable) {
  const std::vector<int> frames{48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4,
                                4,  3,  3,  3,  2,  2,  2,  2,  2, 2, 2, 2, 2, 2, 1};
  for (int level = 0; level <= 29; ++level) {
    Script game("rules classic; level " + std::to_string(level));
    EXPECT_EQ(frames_to_fall(game), 96);
    EXPECT_EQ(frames_to_fall(game), frames[level]);
  }
  const RuleSet classic = rule_set("classic");
  EXPECT_EQ(classic.rules->frames.length, Time{655171});
  EXPECT_EQ(classic.rules->time_per_row(200), Time{655171});
}

TEST(Classic, InputsActOnTheNextFrameHoweverShortTheTap) {
  Script game("rules classic; queue T; left cw");
  EXPECT_EQ(game.cells(), Script("rules classic; queue T").cells());
  EXPECT_EQ(game.frames(1).left(), 3);
  EXPECT_EQ(game.field().piece()->state, RotationState::east);
}

/// Returns the same game as it starts under the first revision of the engine.
Game in_first_revision(Script script) {
  GameConfig config = script.field().config();
  config.revision = 1;
  return Game(config);
}

TEST(Classic, OfTwoRotationsInOneFrameOnlyClockwiseActsExceptInOldReplays) {
  Script game("rules classic; queue T");
  Game old = in_first_revision(game);
  EXPECT_EQ(game("ccw cw").frames(1).field().piece()->state, RotationState::east);
  for (const Action action : {Action::rotate_ccw, Action::rotate_cw}) old.tap(action);
  old.advance_to(game.game().now());
  EXPECT_EQ(old.field().piece()->state, RotationState::north);
}

TEST(Classic, SoftDropDoesNotStartWhileADirectionIsHeldExceptInOldReplays) {
  Script game("rules classic; queue O");
  Game old = in_first_revision(game);
  EXPECT_EQ(game("press left; press down").frames(5)("release left").frames(20).bottom(), 18);
  EXPECT_EQ(frames_to_fall(game("release down; press down")), 3);
  for (const Action action : {Action::move_left, Action::soft_drop}) old.press(action);
  old.advance_to(5 * old.rules().frames.length);
  EXPECT_EQ(old.field().bottom(), 16);
}

TEST(Classic, ADirectionEndsASoftDropAndItsPoints) {
  Script game("rules classic; level 9; queue O O; press down");
  EXPECT_EQ(game.frames(11)("left").frames(1).bottom(), 13);
  EXPECT_EQ(frames_to_fall(game), 5);
  frames_to_lock(game);
  EXPECT_EQ(game.score(), 0);
}

TEST(Classic, ANewSoftDropPressBetweenTwoFramesStartsANewRun) {
  Script game("rules classic; queue O; press down");
  EXPECT_EQ(frames_to_fall(game.frames(3)("release down; press down")), 3);
}

TEST(Classic, AFrameMovesBeforeItRotatesAndThereAreNoKicks) {
  Script game("rules classic; queue T1; press right");
  game.frames(60)("release right; cw").frames(1);
  EXPECT_EQ(game.field().piece()->state, RotationState::east) << "against the wall";
  EXPECT_EQ(game("cw left").frames(1).field().piece()->state, RotationState::south);
}

TEST(Classic, AHeldDirectionRepeatsAfterSixteenFramesThenEverySix) {
  Script game("rules classic; queue O; press left");
  EXPECT_EQ(frames_to_move(game), 1);
  EXPECT_EQ(frames_to_move(game), 16);
  EXPECT_EQ(frames_to_move(game), 6);
  EXPECT_EQ(frames_to_move(game("release left; press right")), 1);
  EXPECT_EQ(frames_to_move(game), 16) << "a new press empties the charge";
}

TEST(Classic, ABlockedMoveChargesDasFullyAndTheChargeIsFrozenBetweenPieces) {
  Script game("rules classic; queue O O");
  for (int i = 0; i < 5; ++i) game("left").frames(1);  // The last is blocked by the wall.
  frames_to_lock(game);
  game("press right");  // Between pieces, even a new press leaves the DAS charge alone.
  frames_to_spawn(game);
  EXPECT_EQ(frames_to_move(game), 1);
  EXPECT_EQ(frames_to_move(game), 6);
}

TEST(Classic, NoMovingWhileSoftDropIsHeldAndRightBeatsLeft) {
  EXPECT_EQ(Script("rules classic; queue O; press down; press left").frames(20).left(), 4);
  EXPECT_EQ(Script("rules classic; queue O; press right; press left").frames(1).left(), 5);
}

TEST(Classic, SoftDropFallsOnItsThirdFrameThenEveryOtherFrame) {
  Script game("rules classic; queue O; press down");
  EXPECT_EQ(frames_to_fall(game), 3);
  EXPECT_EQ(frames_to_fall(game), 2);
  EXPECT_EQ(frames_to_fall(game), 2);
}

TEST(Classic, ASoftDropTapGivesOneFallAndEndsTheFirstWait) {
  Script game("rules classic; level 9; queue O; down");
  EXPECT_EQ(frames_to_fall(game), 3);
  EXPECT_EQ(frames_to_fall(game), 6);
}

TEST(Classic, AStreamOfTapsFromATerminalFallsAsFastAsAHeldSoftDrop) {
  Script game("rules classic; queue O");
  for (int i = 0; i < 10; ++i) game("down").frames(2);
  EXPECT_EQ(game.frames(1).bottom(), 8);
}

TEST(Classic, SoftDropMustBePressedAnewForEachPiece) {
  Script game("rules classic; queue O O; press down");
  frames_to_lock(game);
  frames_to_spawn(game);
  EXPECT_EQ(frames_to_fall(game), 48);
}

TEST(Classic, SoftDropScoresItsLastUnbrokenRun) {
  Script game("rules classic; queue O O; press down");
  game.frames(11)("release down").frames(2)("press down");
  EXPECT_EQ(game.bottom(), 13);
  frames_to_lock(game);
  EXPECT_EQ(game.score(), 13);
}

TEST(Classic, SpawnDelayGrowsWithTheHeightOfThePiecesCentre) {
  for (int height = 0; height <= 17; ++height) {
    Script game("rules classic; level 19; queue O O");
    if (height > 0) game("board " + times(height, "....X....."));
    frames_to_lock(game);
    const int centre = height + 1;
    EXPECT_EQ(frames_to_spawn(game), std::min(18, 10 + 2 * ((centre + 2) / 4))) << height;
  }
}

TEST(Classic, AClearAddsSeventeenToTwentyFramesEndingOnAMultipleOfFour) {
  for (int idle = 0; idle < 4; ++idle) {
    Script game("rules classic; queue O O; board XXXX..XXXX");
    const int locked_at = idle + frames_to_lock(game.frames(idle)("press down"));
    const int clear = frames_to_spawn(game) - 10;
    EXPECT_THAT(clear, testing::AllOf(testing::Ge(17), testing::Le(20)));
    EXPECT_EQ((locked_at + clear) % 4, 0);
  }
}

TEST(Classic, IsLostOnlyWhenAPieceLocksWhileItOverlaps) {
  Script stuck("rules classic; queue O; board " + times(20, "....X....."));
  EXPECT_FALSE(stuck.frames(95).game().over());
  EXPECT_EQ(stuck.frames(1).field().ending(), Ending::block_out);
  Script escapes("rules classic; queue O; board " + times(20, "....X.....") + "; right");
  EXPECT_FALSE(escapes.frames(200).game().over());
}

TEST(Classic, ScoresWithTheLevelAfterTheClear) {
  const RuleSet classic = rule_set("classic");
  Score score(0);
  const auto points = [&](int rows) {
    return score.record_lock(*classic.rules, rows, Spin::none, false).points;
  };
  EXPECT_EQ(points(1), 40);
  EXPECT_EQ(points(2), 100);
  EXPECT_EQ(points(3), 300);
  EXPECT_EQ(points(4), 2400);
}

TEST(Classic, TheFirstLevelUpDependsOnTheStartingLevel) {
  const RuleSet classic = rule_set("classic");
  for (int start = 0; start <= 29; ++start) {
    const int first_rise = std::min(10 * start + 10, std::max(100, 10 * start - 50));
    Score score(start);
    for (int rows = 1; rows <= 300; ++rows) {
      score.record_lock(*classic.rules, 1, Spin::none, false);
      ASSERT_EQ(score.level(), rows < first_rise ? start : start + 1 + (rows - first_rise) / 10);
    }
  }
}

}  // namespace
}  // namespace minowell::test
