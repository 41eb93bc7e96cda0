#include <gmock/gmock.h>

#include <set>
#include <utility>

#include "support/script.hpp"

namespace minowell::test {
namespace {

RuleSet narrow(const std::string& /*name*/) {
  return four_wide();
}

TEST(Modes, MarathonEndsAt150LinesUnlessItIsEndless) {
  Script game("rules narrow; mode marathon; level 3;" + times(149, "drop"), narrow);
  EXPECT_FALSE(game.game().over());
  EXPECT_EQ(game("drop").field().ending(), Ending::reached_lines);
  EXPECT_EQ(game.level(), 18);
  EXPECT_FALSE(Script("rules narrow; mode marathon endless;" + times(200, "drop"), narrow).game().over());
  EXPECT_FALSE(Script("rules narrow;" + times(200, "drop"), narrow).game().over());
}

TEST(Modes, ASprintIsWonAtItsGoalAndStaysAtLevelOne) {
  for (const auto& [words, rows] : {std::pair{"sprint 20", 20}, {"sprint", 40}, {"sprint 100", 100}}) {
    Script game(std::string("rules narrow; level 9; mode ") + words + ';' + times(rows - 1, "drop"), narrow);
    EXPECT_EQ(game.field().lines_to_go(), 1);
    EXPECT_EQ(game("wait 70; drop; wait 500").field().ending(), Ending::reached_lines);
    EXPECT_EQ(game.game().now(), Millis{70});
    EXPECT_EQ(game.level(), 1);
  }
}

TEST(Modes, UltraEndsAtTwoMinutesExactly) {
  Script game("rules narrow; mode ultra; wait 119999", narrow);
  EXPECT_FALSE(game.game().over());
  EXPECT_EQ(game("wait 5000").field().ending(), Ending::time_up);
  EXPECT_EQ(game.game().now(), Millis{120'000});
}

int garbage_rows(Script& game) {
  return static_cast<int>(
      std::ranges::count_if(game.board(), [](auto& row) { return row.find('X') != std::string::npos; }));
}

TEST(Modes, DigHasOneHoleARowNeverAboveTheLastAndLeavesThePiecesAlone) {
  std::set<std::size_t> holes;
  for (int seed = 0; seed < 50; ++seed) {
    const std::string start = "rules modern; seed " + std::to_string(seed);
    Script game(start + "; mode dig 100");
    ASSERT_EQ(game.board().size(), 10);
    std::size_t last = 99;
    for (const std::string& row : game.board()) {
      ASSERT_EQ(std::ranges::count(row, '.'), 1);
      ASSERT_NE(std::exchange(last, row.find('.')), row.find('.'));
      holes.insert(last);
    }
    EXPECT_EQ(game.letter(), Script(start).letter());
  }
  EXPECT_EQ(holes.size(), 10);
}

/// Returns rules whose pieces are single cells, so that each can be dropped into the top hole.
RuleSet single_cells(const std::string& /*name*/) {
  return read_rule_set(rule_file("extends = 'modern'\ndealer.pieces = 'O'\npieces.O.shape = '#'"));
}

void fill_top_hole(Script& game) {
  game(times(9, "left") + times(static_cast<int>(game.board().front().find('.')), "right") + "drop");
}

TEST(Modes, DigIsToppedUpOnlyByALockThatClearsNothingAndWonWithTheLastGarbage) {
  Script game("rules cells; mode dig 18", single_cells);
  for (int row = 0; row < 10; ++row) fill_top_hole(game);
  EXPECT_EQ(garbage_rows(game), 0);
  EXPECT_EQ(game.field().lines_to_go(), 8);
  EXPECT_EQ(garbage_rows(game("drop")), 8);

  Script shortest("rules cells; mode dig 10", single_cells);
  for (int row = 0; row < 10; ++row) fill_top_hole(shortest);
  EXPECT_EQ(shortest.field().ending(), Ending::reached_lines);
}

TEST(Modes, OnlyGarbageLinesCountInDigAndToppingOutLoses) {
  Script own("rules modern; mode dig; queue I; board XXX....XXX ...XXXX...; drop");
  EXPECT_EQ(own.field().score().lines(), 1);
  EXPECT_EQ(own.field().lines_to_go(), 10);
  EXPECT_EQ(Script("rules modern; mode dig; board " + times(35, "X.........") + "; drop").field().ending(),
            Ending::top_out);
}

TEST(Modes, ZenEmptiesTheBoardInPlaceOfLosingAndNeverSpeedsUp) {
  Script blocked("rules modern; mode zen; queue O O; board " + times(19, "....X.....") + "; drop");
  EXPECT_THAT(blocked.board(), testing::IsEmpty());
  EXPECT_EQ(blocked.bottom(), 19);
  EXPECT_THAT(
      Script("rules modern; mode zen; queue O; board " + times(20, "XXXXX.....") + "; left left left drop")
          .board(),
      testing::IsEmpty());
  EXPECT_EQ(Script("rules narrow; mode zen;" + times(50, "drop"), narrow).level(), 1);
}

TEST(Handling, DasCutHoldsAChargedDirectionBackAfterAHardDrop) {
  for (const std::string arr : {"0", "10"}) {
    Script game("rules modern; queue O O; handling das_cut=50 arr=" + arr +
                "; press left; wait 300; drop; wait 49");
    EXPECT_EQ(game.left(), 4);
    EXPECT_LT(game("wait 1").left(), 4);
  }
}

TEST(Handling, TheGuardIgnoresAHardDropOnlyJustAfterAnAutomaticLock) {
  Script game("rules modern; handling drop_guard=100;" + times(20, "down") + "; wait 599; drop");
  EXPECT_EQ(game.locked(), 1);
  EXPECT_EQ(game("wait 1; drop drop").locked(), 3);
}

TEST(Handling, ADirectionHeldBeforeTheStartKeepsItsDasCharge) {
  Script charged("rules modern; queue O; handling arr=0");
  charged.game().press_charged(Action::move_left, Millis{167});
  EXPECT_EQ(charged.left(), 0);
  Script partly("rules modern; queue O; handling arr=0");
  partly.game().press_charged(Action::move_left, Millis{100});
  EXPECT_EQ(partly("wait 66").left(), 3);
  EXPECT_EQ(partly("wait 1").left(), 0);
}

}  // namespace
}  // namespace minowell::test
