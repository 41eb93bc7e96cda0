// These tests check the master rules frame by frame. tests/data/scenarios/master.scenario has their
// rotations.
#include <gmock/gmock.h>

#include <map>

#include "support/script.hpp"

namespace minowell::test {
namespace {

using testing::ElementsAre;

int frame_of(Script& script) {
  return static_cast<int>(script.game().now() / script.game().rules().frames.length);
}

/// Runs frames until the condition holds, and returns the number of the frame in which it came true.
template <class Condition>
int frame_when(Script& script, Condition done) {
  for (int frames = 0; frames < 5000 && !done(); ++frames) script.frames(1);
  return frame_of(script);
}

int lock_frame(Script& script) {
  return frame_when(script, [&] { return !script.field().piece(); });
}

int spawn_frame(Script& script) {
  return frame_when(script, [&] { return script.field().piece().has_value(); });
}

int fall_frame(Script& script) {
  return frame_when(script, [&, from = script.bottom()] { return script.bottom() < from; });
}

int move_frame(Script& script) {
  return frame_when(script, [&, from = script.left()] { return script.left() != from; });
}

/// Plays master with a change to its file, such as a starting level that the menu does not offer.
Script changed_master(const std::string& keys, const std::string& lines) {
  return Script("rules mine; " + lines, [keys](const std::string&) {
    return read_rule_set(rule_file("extends = 'master'\n" + keys));
  });
}

Script master_from(int level, const std::string& lines) {
  return changed_master("[levels]\nstart_step = 1\nhighest_start = 999",
                        "level " + std::to_string(level) + ';' + lines);
}

TEST(Master, AnOLeftAloneAtLevelZeroFallsEvery64FramesAndLocksOn1180) {
  Script game("rules master; queue O O");
  EXPECT_EQ(game.game().rules().frames.length * 60, std::chrono::seconds{1});
  for (int frame = 63; frame <= 1151; frame += 64) EXPECT_EQ(fall_frame(game), frame);
  EXPECT_EQ(lock_frame(game), 1180);
  EXPECT_EQ(game.level(), 0);
  EXPECT_EQ(spawn_frame(game), 1211);
  EXPECT_EQ(game.level(), 1);
}

TEST(Master, At20GAPieceIsOnTheFloorInItsFirstFrameAndLocksOn30) {
  Script game("rules master; level 500");
  EXPECT_EQ(game.bottom(), 0);
  EXPECT_EQ(lock_frame(game), 30);
  EXPECT_EQ(spawn_frame(game), 61);
  EXPECT_TRUE(game.field().resting());
}

TEST(Master, APushedIOverOneRowScores80) {
  Script game("rules master; queue I O; board XXX....XXX; press down");
  EXPECT_EQ(lock_frame(game), 19);
  EXPECT_EQ(game.score(), 80);
  EXPECT_EQ(game.level(), 1);
  EXPECT_EQ(spawn_frame(game), 91);
  EXPECT_EQ(game.level(), 2);
  EXPECT_EQ(game.bottom(), 18) << "soft drop is ignored in the frame of a spawn";
  EXPECT_EQ(fall_frame(game), 92) << "and needs no new press";
}

TEST(Master, GravityIsASumOf256thsAtEveryLevel) {
  const std::map<int, int> table{{0, 4},     {30, 6},     {35, 8},     {40, 10},    {50, 12},   {60, 16},
                                 {70, 32},   {80, 48},    {90, 64},    {100, 80},   {120, 96},  {140, 112},
                                 {160, 128}, {170, 144},  {200, 4},    {220, 32},   {230, 64},  {233, 96},
                                 {236, 128}, {239, 160},  {243, 192},  {247, 224},  {251, 256}, {300, 512},
                                 {330, 768}, {360, 1024}, {400, 1280}, {420, 1024}, {450, 768}, {500, 5120}};
  for (const auto& [from, ignored] : table) {
    for (const int level : {std::max(0, from - 1), from}) {
      const int gravity = std::prev(table.upper_bound(level))->second;
      Script game = master_from(level, "queue I");
      for (int frame = 0; game.bottom() > 0 || frame == 0; game.frames(1))
        ASSERT_EQ(game.bottom(), std::max(0, 19 - ++frame * gravity / 256)) << "level " << level;
    }
  }
}

TEST(Master, SoftDropAddsAWholeRowToTheSumAndKeepsItsFraction) {
  Script game("rules master; queue O");
  game.frames(40)("press down").frames(3)("release down");
  EXPECT_EQ(game.bottom(), 15);
  EXPECT_EQ(fall_frame(game), 63 + 3);
  EXPECT_EQ(master_from(300, "queue O; press down").frames(2).bottom(), 12) << "2G is faster than a push";
}

TEST(Master, SoftDropCountsOnlyWhileNoDirectionIsHeld) {
  Script game("rules master; queue O; press down; press left");
  EXPECT_EQ(game.frames(10).bottom(), 18);
  EXPECT_EQ(game("release left").frames(2).bottom(), 16);
}

TEST(Master, AHeldDirectionMovesOnFramesNAndNPlus15AndThenEveryFrame) {
  Script game("rules master; queue O; handling das=0 arr=0; press left");
  EXPECT_THAT((std::array{move_frame(game), move_frame(game), move_frame(game)}), ElementsAre(1, 16, 17));
}

TEST(Master, TheDirectionPressedLastCountsAndStartsItsOwnCharge) {
  Script game("rules master; queue O; press right");
  EXPECT_EQ(game.frames(10)("press left").frames(1).left(), 4);
  EXPECT_EQ(move_frame(game), 26);
  EXPECT_EQ(game("release left").frames(1).left(), 4);
  EXPECT_EQ(move_frame(game), 42);
}

TEST(Master, ABlockedMoveMakesNoDifferenceToTheCharge) {
  // The O is blocked by a cell at its side until its second fall, on frame 6.
  Script game = master_from(100, "queue O; board ...X...... " + times(19, "X.........") + "; press left");
  EXPECT_EQ(move_frame(game), 16);
}

TEST(Master, TapsOnConsecutiveFramesAreOneHold) {
  Script game("rules master; queue O");
  EXPECT_EQ(game("left").frames(1)("left").frames(1).left(), 3);
  EXPECT_EQ(game.frames(1)("left").frames(1).left(), 2);
}

TEST(Master, AFrameRotatesOnceBeforeItMovesAndCounterClockwiseWins) {
  Script both("rules master; queue T; press cw; press ccw");
  EXPECT_EQ(both.frames(1).field().piece()->state, RotationState::west);
  EXPECT_EQ(both.frames(20).field().piece()->state, RotationState::west);
  // Against the right wall an upright I cannot lie down, though it could after the move.
  Script wall("rules master; queue I1; press right");
  wall.frames(30)("release right").frames(1)("cw left").frames(1);
  EXPECT_EQ(wall.field().piece()->state, RotationState::east);
  EXPECT_EQ(wall.left(), 8);
}

TEST(Master, HasNoHoldHardDropOrHalfTurnAndOnePreview) {
  Script game("rules master; queue T; hold drop flip");
  EXPECT_EQ(game.frames(2).field().piece(), Script("rules master; queue T").field().piece());
  EXPECT_EQ(game.field().previews().size(), 1);
  EXPECT_EQ(game.field().board().rows(), 21);
}

TEST(Master, OnlyAStepDownRestartsTheLockDelay) {
  Script flat("rules master; level 500; queue T");
  for (int i = 0; i < 5; ++i) flat(i % 2 == 0 ? "left cw" : "right ccw").frames(4);
  EXPECT_EQ(lock_frame(flat), 30);
  Script ledge("rules master; level 500; queue O; board ....X.....");
  EXPECT_EQ(ledge.frames(19)("right").frames(1).bottom(), 0);
  EXPECT_EQ(lock_frame(ledge), 20 + 29);
}

TEST(Master, InTheAirTheLockCountStaysAsItIs) {
  Script game("rules master; queue O; board " + times(18, "....X....."));
  game.frames(10)("right").frames(20)("left");
  EXPECT_EQ(lock_frame(game), 30 + 20);
}

TEST(Master, LandingEmptiesTheFallSum) {
  Script game("rules master; queue O; board " + times(18, "...X......"));
  game.frames(50)("left").frames(2)("right");
  EXPECT_EQ(fall_frame(game), 53 + 63);
}

TEST(Master, DasChargesFromFiveFramesAfterALockUntilTwoBeforeTheSpawn) {
  for (const auto& [board, delay] : {std::pair{"X.........", 31}, {"XXXX..XXXX", 72}}) {
    const auto first_move = [&](int pressed_before_spawn, int released_before = 0) {
      Script game(std::string("rules master; queue O O; board ") + board + "; press down");
      const int spawn = lock_frame(game) + delay;
      game("release down").frames(delay - pressed_before_spawn - 1)("press right");
      if (released_before > 0) game.frames(pressed_before_spawn - released_before)("release right");
      EXPECT_EQ(spawn_frame(game), spawn);
      return move_frame(game("press right")) - spawn;
    };
    EXPECT_EQ(first_move(30), 1);
    EXPECT_EQ(first_move(10), 7) << "frames -10 to -2 leave a charge of 8";
    EXPECT_EQ(first_move(2), 15);
    EXPECT_EQ(first_move(1), 1) << "a direction that was not remembered moves at once";
    EXPECT_EQ(first_move(10, 1), 7) << "the charge is frozen in the last frame";
  }
}

TEST(Master, DasIsFrozenForFourFramesAfterALock) {
  const auto first_move = [](int gap_from, int gap) {
    Script game = changed_master("frames.shift_delay = 100", "level 500; queue O O; press right");
    lock_frame(game);
    game.frames(gap_from - 1)("release right").frames(gap)("press right");
    spawn_frame(game);
    return game.game().timers().front().kind == Timer::Kind::lock_delay ? game.game().timers().at(1).due
                                                                        : Time{};
  };
  EXPECT_EQ(first_move(1, 4), first_move(1, 0));
  EXPECT_GT(first_move(5, 1), first_move(1, 0));
}

TEST(Master, WhereKeysComeOnlyAsPressesARotationBetweenPiecesCountsAsHeld) {
  Script game("rules master; level 500; queue O T T");
  lock_frame(game);
  game.frames(3).game().apply({GameInput::Kind::tap, Action::rotate_cw});
  spawn_frame(game);
  EXPECT_EQ(game.field().piece()->state, RotationState::east);
  lock_frame(game);
  spawn_frame(game);
  EXPECT_EQ(game.field().piece()->state, RotationState::north) << "only once";
}

TEST(Master, OnlyAClearGetsPastTheEndOfASection) {
  for (const int stop : {99, 499, 899, 998}) {
    Script game = master_from(stop - 1, "queue O O O; board XXXX..XXX.; press down");
    for (int piece = 0; piece < 2; ++piece) {
      lock_frame(game);
      spawn_frame(game);
      EXPECT_EQ(game.level(), stop);
    }
  }
  Script game = master_from(99, "queue O; board XXXX..XXXX XXXX..XXXX; press down");
  lock_frame(game);
  EXPECT_EQ(game.level(), 101);
}

TEST(Master, TheLockThatReaches999Wins) {
  Script game = master_from(998, "queue O; board XXXX..XXXX XXXX..XXXX");
  lock_frame(game);
  EXPECT_EQ(game.level(), 999);
  EXPECT_EQ(game.field().ending(), Ending::reached_level);
}

TEST(Master, StartsAtAnyHundredUpTo500) {
  for (int level = 0; level <= 700; level += 50)
    EXPECT_EQ(!problem_with_level(*rule_set("master").rules, level), level % 100 == 0 && level <= 500);
  EXPECT_THAT(error_of([] { Script("rules master; level 150"); }), testing::HasSubstr("in steps of 100"));
}

class MasterScore : public testing::Test {
 protected:
  std::int64_t lock(int lines, int pushed = 0, bool all_clear = false) {
    return score_.record_lock(rules(), lines, Spin::none, all_clear, pushed).points;
  }
  const Rules& rules() const { return *set_.rules; }
  Score& score() { return score_; }
  std::string grade() const { return rules().grades.names.at(score_.grade(rules())); }

  /// Clears singles up to a level, and makes the last of those locks end at exactly that score and frame.
  void reach(int level, int points, int frame) {
    while (score_.level() < level) {
      lock(0);
      lock(1);
      if (score_.level() == level) score_.add(std::max(0, points - static_cast<int>(score_.points())));
      score_.judge_checkpoints(rules().grades, frame * rules().frames.length);
    }
  }

 private:
  RuleSet set_ = rule_set("master");
  Score score_{0};
};

TEST_F(MasterScore, TwoThreeAndOneLinesHaveCombosOfThreeSevenAndSeven) {
  EXPECT_EQ(lock(2), 1 * 2 * 3);
  EXPECT_EQ(lock(3, 10), (2 + 10) * 3 * 7);
  EXPECT_EQ(lock(1), 2 * 1 * 7);
  EXPECT_EQ(lock(0, 10), 0);
  EXPECT_EQ(lock(1, 0, true), 2 * 1 * 1 * 4);
}

TEST_F(MasterScore, TheGradeIsTheHighestWhoseScoreHasBeenReached) {
  const std::vector<std::pair<std::string, int>> grades{
      {"8", 400},    {"7", 800},    {"6", 1400},   {"5", 2000},    {"4", 3500},   {"3", 5500},
      {"2", 8000},   {"1", 12000},  {"S1", 16000}, {"S2", 22000},  {"S3", 30000}, {"S4", 40000},
      {"S5", 52000}, {"S6", 66000}, {"S7", 82000}, {"S8", 100000}, {"S9", 120000}};
  std::string before = "9";
  for (const auto& [name, points] : grades) {
    score().add(points - 1 - static_cast<int>(score().points()));
    EXPECT_EQ(grade(), std::exchange(before, name));
    score().add(1);
    EXPECT_EQ(grade(), name);
  }
}

TEST_F(MasterScore, GmNeedsEveryCheckpointInTimeAndAStartAtLevelZero) {
  const auto play = [this](int start, std::array<int, 3> frames) {
    score() = Score(start);
    reach(300, 12'000, frames[0]);
    reach(500, 40'000, frames[1]);
    reach(998, 126'000, frames[2]);
    EXPECT_EQ(grade(), "S9");
    reach(999, 126'000, frames[2]);
    return grade();
  };
  EXPECT_EQ(play(0, {15'300, 27'000, 48'600}), "GM");
  EXPECT_EQ(play(0, {15'301, 27'000, 48'600}), "S9");
  EXPECT_EQ(play(0, {15'300, 27'001, 48'600}), "S9");
  EXPECT_EQ(play(0, {15'300, 27'000, 48'601}), "S9");
  EXPECT_EQ(play(100, {15'300, 27'000, 48'600}), "S9");
}

TEST_F(MasterScore, GmNeedsTheScoreOfEachCheckpointAtItsOwnLock) {
  const auto play = [this](int at_300, int at_500) {
    score() = Score(0);
    reach(300, at_300, 0);
    reach(500, at_500, 0);
    reach(999, 126'000, 0);
    return grade();
  };
  EXPECT_EQ(play(12'000, 40'000), "GM");
  EXPECT_EQ(play(11'999, 40'000), "S9");
  EXPECT_EQ(play(12'000, 39'999), "S9");
  EXPECT_EQ(rules().grades.checkpoints.back().least_score, 126'000);
}

}  // namespace
}  // namespace minowell::test
