// These tests check what the five tutorial games do, beyond what the scenarios in tests/data show.
#include <gmock/gmock.h>

#include "support/script.hpp"

namespace minowell::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

/// Returns `count` rows that an upright I completes in `column`.
std::string shaft(int count, int width, int column) {
  std::string row(width, 'X');
  row[column] = '.';
  return "board " + times(count, row);
}

/// Returns how long the piece hangs before its next fall.
Millis time_to_fall(Script& script) {
  return whole_millis(script.game().deadline() - script.game().now());
}

TEST(TutorialGames, ABlockedFallLocksAndTheNextPieceComesAtOnce) {
  Script game("rules morph; queue O T; wait 9499");
  EXPECT_EQ(game.bottom(), 0);
  EXPECT_EQ(game("wait 1").letter(), 'T');
  EXPECT_EQ(time_to_fall(game), Millis{500});
}

TEST(TutorialGames, TheIntervalAfterAClearIsThatOfTheNewLevel) {
  Script game("rules morph; queue I1 I1 I1 O;" + shaft(12, 10, 4) + "; drop drop; wait 100; drop");
  EXPECT_EQ(game.level(), 2);
  EXPECT_EQ(time_to_fall(game), Millis{455});
  EXPECT_EQ(game.score(), 3 * 800) << "times the level before the clear";
}

TEST(TutorialGames, MovesAndRotationsLeaveTheTimerAlone) {
  for (const std::string rules : {"tower", "paper", "morph", "dos"}) {
    Script game("rules " + rules + "; queue T; wait 300; left right cw ccw");
    EXPECT_EQ(time_to_fall(game), Millis{200}) << rules;
  }
}

TEST(TutorialGames, ABlockedMoveOrRotationDoesNothing) {
  Script game("rules morph; queue I1;" + times(9, "right"));
  const auto cells = game.cells();
  EXPECT_EQ(game.left(), 9);
  EXPECT_EQ(game("right cw ccw").cells(), cells);
}

TEST(TutorialGames, CcwUndoesCw) {
  for (const std::string rules : {"tower", "pivot", "paper", "morph", "dos"}) {
    for (const char letter : std::string("IOTSZJL")) {
      Script game("rules " + rules + "; queue " + letter + "; down down down down");
      const auto cells = game.cells();
      EXPECT_EQ(game("cw ccw").cells(), cells) << rules << letter;
    }
  }
}

TEST(TutorialGames, SoftDropStartsTheIntervalAgainAndLocksARestingPiece) {
  Script game("rules paper; queue O T; wait 300; down");
  EXPECT_EQ(time_to_fall(game), Millis{500});
  EXPECT_EQ(game(times(17, "down")).locked(), 0);
  EXPECT_EQ(game("down").letter(), 'T');
  EXPECT_EQ(game("drop").score(), 0) << "neither soft drop nor hard drop scores";
}

TEST(TutorialGames, ASoftDropThatLocksDoesNotGoOnRepeating) {
  Script game("rules paper; queue O O;" + times(18, "down") + "; press down; wait 499");
  EXPECT_EQ(game.locked(), 1);
  EXPECT_EQ(game.bottom(), 18);
}

TEST(TutorialGames, HeldDirectionsRepeatByDasAndArr) {
  Script game("rules paper; queue O; handling das=100 arr=20; press left; wait 99");
  EXPECT_EQ(game.left(), 6);
  EXPECT_EQ(game("wait 1").left(), 5);
  EXPECT_EQ(game("wait 40").left(), 3);
}

TEST(TutorialGames, HaveOnePreviewAndNeitherHoldNorRotate180) {
  for (const std::string rules : {"tower", "pivot", "paper", "morph", "dos"}) {
    Script game("rules " + rules + "; queue T I; down down down");
    const Game before = game.game();
    EXPECT_EQ(game("hold flip").game(), before) << rules;
    EXPECT_EQ(game.field().previews().size(), 1);
  }
}

TEST(TutorialGames, AreLostWhenANewPieceOverlapsAndThenIgnoreEverything) {
  Script game("rules tower; queue O O; board " + times(28, ".......X.......") + "; drop");
  EXPECT_EQ(game.field().ending(), Ending::block_out);
  EXPECT_TRUE(game.field().stuck_piece());
  const Game ended = game.game();
  EXPECT_EQ(game("left drop; wait 1000").game(), ended);
}

TEST(TutorialGames, ScoreLinesTimesTheLevel) {
  const std::vector<int> points{100, 300, 500, 800};
  for (int rows = 1; rows <= 4; ++rows) {
    EXPECT_EQ(Script("rules paper; level 3; queue I1;" + shaft(rows, 16, 8) + "; drop").score(),
              3 * points[rows - 1]);
  }
}

TEST(TutorialGames, SpeedFollowsTheFormulaAtEveryLevel) {
  const auto interval = [](const std::string& rules, int level) {
    Script game("rules " + rules + "; level " + std::to_string(level));
    return time_to_fall(game).count();
  };
  for (int level = 1; level <= 10; ++level) {
    EXPECT_EQ(interval("paper", level), 500 - 45 * (level - 1));
    EXPECT_EQ(interval("morph", level), 500 - 45 * (level - 1));
    EXPECT_EQ(interval("pivot", level), 1000 - 80 * (level - 1));
    EXPECT_EQ(interval("tower", level), 500 - 30 * level);
  }
  EXPECT_EQ(interval("dos", 1), 500);
  EXPECT_EQ(interval("dos", 2), 400);
}

TEST(TutorialGames, TheLevelRisesFromTheChosenOneAndStopsAtTen) {
  const std::string twelve_rows = "; queue I1 I1 I1;" + shaft(12, 10, 4) + "; drop drop drop";
  EXPECT_EQ(Script("rules morph; level 5" + twelve_rows).level(), 6);
  EXPECT_EQ(Script("rules morph; level 10" + twelve_rows).level(), 10);
}

TEST(TutorialGames, FullRowsVanishTogetherEvenWithARowBetween) {
  Script game("rules morph; queue I1; board XXXX.XXXXX .XXX.XXXXX XXXX.XXXXX; drop");
  EXPECT_THAT(game.board(), ElementsAre("....I.....", ".XXXIXXXXX"));
}

TEST(Tower, ScoresByLinesAlone) {
  const std::vector<int> points{10, 20, 40, 80};
  for (int rows = 1; rows <= 4; ++rows) {
    EXPECT_EQ(Script("rules tower; level 5; queue I1;" + shaft(rows, 15, 7) + "; drop").score(),
              points[rows - 1]);
  }
}

TEST(Tower, TheLevelIsTheScoreOverAHundredUpToTen) {
  const RuleSet tower = rule_set("tower");
  Score score(0);
  for (int quads = 1; quads <= 20; ++quads) {
    score.record_lock(*tower.rules, 4, Spin::none, false);
    EXPECT_EQ(score.level(), std::min(10, 80 * quads / 100));
  }
}

TEST(Tower, OnlyThePiecesOwnCellsNeedToFit) {
  EXPECT_EQ(Script("rules tower; queue I1;" + times(9, "left")).left(), 0);
}

TEST(Tower, APieceSpawnsInTheStateThatWasPreviewed) {
  Script game("rules tower; seed 3");
  for (int i = 0; i < 6; ++i) {
    const QueuedPiece previewed = game.field().previews().front();
    game("drop");
    EXPECT_EQ((QueuedPiece{game.field().piece()->kind, game.field().piece()->state}), previewed);
  }
}

TEST(Pivot, AMoveSetsTheNextFallSoonerOrLater) {
  for (const std::string action : {"left", "right", "cw", "ccw", "down", "drop"}) {
    for (const std::string wait : {"10", "990"}) {
      Script game("rules pivot; queue T; wait " + wait);
      EXPECT_EQ(time_to_fall(game(action)), Millis{200}) << action;
    }
  }
}

TEST(Pivot, WhatDoesNotMoveThePieceLeavesTheTimerAloneAndNeverLocks) {
  Script game("rules pivot; queue O; drop; wait 150; cw ccw down drop");
  EXPECT_EQ(time_to_fall(game), Millis{50});
  EXPECT_THAT(game.board(), IsEmpty());
}

TEST(Pivot, ARotationPivotsOnTheNextCellWhenTheFirstDoesNotFit) {
  Script game("rules pivot; queue I; drop cw");
  EXPECT_THAT(game.cells(), ElementsAre(Cell{6, 2}, Cell{6, 1}, Cell{6, 3}, Cell{6, 0})) << "about cell 4";
}

TEST(Pivot, TheCeilingBlocks) {
  Script game("rules pivot; queue I; board " + times(25, "X........."));
  EXPECT_TRUE(game.field().board().blocked({5, 25}));
  EXPECT_FALSE(game.field().board().blocked({5, 24}));
}

TEST(Pivot, SpinsScoreByLinesTimesTheLevelAndNoneIsAMini) {
  const RuleSet pivot = rule_set("pivot");
  for (int rows = 0; rows <= 3; ++rows) {
    const Clear clear = Score(2).record_lock(*pivot.rules, rows, Spin::mini, false);
    EXPECT_EQ(clear.points, 2 * 400 * (rows + 1));
    EXPECT_EQ(clear.spin, Spin::full);
  }
}

TEST(Pivot, ASpinNeedsARotationAsTheLastMovement) {
  Script game("rules pivot; queue T2; board XXXX.X.XXX XXXX...XXX XXXXX.XXXX");
  EXPECT_EQ(game("drop; wait 200").field().last_spin(), Spin::none);
}

TEST(Morph, GoesRoundTheListAndLeavesTheTimerAlone) {
  const std::string order = "TLJOISZT";
  for (int i = 0; i < 7; ++i) {
    Script game(std::string("rules morph; queue ") + order[i] + "; wait 100; morph");
    EXPECT_EQ(game.letter(), order[i + 1]);
    EXPECT_EQ(time_to_fall(game), Millis{400});
  }
}

TEST(Morph, OneThatDoesNotFitIsNotSpentAndEachPieceHasTwo) {
  Script game("rules morph; queue O T; right right right right morph");
  EXPECT_EQ(game.letter(), 'O');
  EXPECT_EQ(game.field().morphs_left(), 2);
  EXPECT_EQ(game("left left morph morph").letter(), 'S');
  EXPECT_EQ(game("drop").field().morphs_left(), 2);
}

TEST(Dos, RotationsWorkInTheHiddenRows) {
  EXPECT_THAT(Script("rules dos; queue I; cw").cells(),
              UnorderedElementsAre(Cell{5, 21}, Cell{6, 21}, Cell{7, 21}, Cell{8, 21}));
}

TEST(Dos, SoftDropNeverLocksAndLeavesTheTimerAlone) {
  Script game("rules dos; queue O; wait 400;" + times(30, "down"));
  EXPECT_EQ(game.locked(), 0);
  EXPECT_EQ(time_to_fall(game), Millis{100});
}

TEST(Dos, ALockInTheHiddenRowsLosesAndClearsNothing) {
  Script game("rules dos; queue O; board XXXXX..XXX " + times(17, ".XXXXXXXXX") + "; drop");
  EXPECT_EQ(game.field().ending(), Ending::lock_out);
  EXPECT_EQ(game.score(), 0);
  EXPECT_EQ(game.board()[0], ".....OO...");
  EXPECT_EQ(game.board()[1], "XXXXXOOXXX");
}

}  // namespace
}  // namespace minowell::test
