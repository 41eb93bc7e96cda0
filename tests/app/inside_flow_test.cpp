// These tests use the Inside view as a student would.
#include <gmock/gmock.h>

#include "present/number_text.hpp"
#include "support/player.hpp"
#include "support/script.hpp"

namespace minowell::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsSupersetOf;
using testing::UnorderedElementsAre;
using MarkKind = view::Mark::Kind;

class LookingInside : public testing::Test {
 protected:
  /// Opens Inside on the position that a scenario sets up.
  Player& open(const std::string& rules, const std::string& position) {
    Script script("rules " + rules + ";" + position);
    return player.open(PracticeRequest{.set = std::make_shared<const RuleSet>(rule_set(rules)),
                                       .setup = minowell::Setup::of(script.field()),
                                       .inside = true});
  }

  view::Inside inside() { return std::get<view::Inside>(player.app().view().body); }

  /// Returns a row of the array, with its values run together.
  std::string row(int y) {
    std::string text;
    const view::CellArray array = inside().array;
    for (const view::CellArray::Entry& entry : array.rows.at(y)) text += entry.value;
    return text;
  }

  std::vector<Cell> marked(MarkKind kind) {
    std::vector<Cell> cells;
    for (const view::Mark& mark : inside().array.marks) {
      if (mark.kind == kind) cells.push_back(mark.at);
    }
    return cells;
  }

  /// Returns the lines of all cards, each with its value after a colon.
  std::vector<std::string> lines() {
    std::vector<std::string> texts;
    for (const view::Card& card : inside().cards) {
      for (const view::Card::Line& line : card.lines)
        texts.push_back(line.text + (line.value.empty() ? "" : ": " + line.value));
    }
    return texts;
  }

  Player player;
};

TEST_F(LookingInside, TabOpensAndClosesItUnderEveryRuleSetAndLeavesTheGameAlone) {
  for (const std::string& name : all_rule_names()) {
    const RuleSet set = rule_set(name);
    const view::Board before = player.open(PracticeRequest{std::make_shared<const RuleSet>(set)})
                                   .keys("Left")
                                   .wait(500)
                                   .stage()
                                   .board;
    player.keys("Tab").wait(5000);
    EXPECT_TRUE(inside().board == before) << name;
    EXPECT_EQ(inside().array.rows.size(), set.rules->board.rows());
    EXPECT_EQ(player.app().deadline(), std::nullopt) << "a stopped clock needs no waking";
    EXPECT_TRUE(player.keys("Tab").wait(5000).stage().board == before) << name;
  }
}

TEST_F(LookingInside, TheMenuOffersItOnEachTutorialsGameAndInPractice) {
  for (const std::string title : {"Tower", "Pivot", "Paper", "Morph", "DOS"}) {
    player.open().choose("Play").focus(title).choose("See inside it");
    EXPECT_EQ(inside().title, "Inside " + title);
  }
  player.open().choose("Train", "See inside it");
  EXPECT_EQ(inside().title, "Inside Modern");
  player.home.write("rules/mine.toml", "extends = 'tower'\nabout.title = 'Mine'");
  player.open().choose("Play").focus("Mine").choose("See inside it");
  EXPECT_EQ(inside().title, "Inside Mine");
}

TEST_F(LookingInside, ShowsThePieceAsItsTutorialHoldsIt) {
  open("dos", "queue T");
  EXPECT_THAT(lines(), Contains("T = 58 = 0b111010"));
  player.keys("Up");
  EXPECT_THAT(lines(), Contains("T = 29 = 0b011101"));

  open("pivot", "queue T");
  EXPECT_THAT(lines(),
              IsSupersetOf({"T: (5,20) (4,20) (6,20) (5,21)", "Pivot (a,b) = (5,20)", "x' = a + (y - b)"}));
  EXPECT_EQ(row(20), "0000222000");
  player.keys("Up");
  EXPECT_THAT(lines(), IsSupersetOf({"T: (5,20) (4,20) (6,20) (5,21)", "-> (5,20) (5,21) (5,19) (6,20)"}));

  open("tower", "queue O").keys("Up");
  EXPECT_THAT(lines(), Contains("O = shapes[5][1]")) << "T stands twice before it";
  const std::vector<view::Matrix> states = inside().cards.front().lines.at(1).matrices;
  ASSERT_EQ(states.size(), 4);
  EXPECT_THAT(states[1].rows, ElementsAre("00110", "00110", "00000", "00000"));
  EXPECT_TRUE(states[1].lit && !states[0].lit);
  player.keys("Space");
  EXPECT_EQ(row(0), "000000066000000");
}

TEST_F(LookingInside, StepsThroughTheAttemptsOfAKickAndBack) {
  open("modern", "queue T").keys("X Left Left Left Left X");
  EXPECT_THAT(lines(), IsSupersetOf({"in place: blocked (-1,19)", "right 1: fits", "right 1, down 1"}));
  EXPECT_EQ(inside().array.step, "Attempt 1 of 2");
  EXPECT_THAT(marked(MarkKind::blocked), ElementsAre(Cell{-1, 19}));
  EXPECT_THAT(marked(MarkKind::tried),
              UnorderedElementsAre(Cell{-1, 19}, Cell{0, 19}, Cell{1, 19}, Cell{0, 18}));
  const view::Inside first = inside();

  player.keys(".");
  EXPECT_THAT(marked(MarkKind::fitted),
              UnorderedElementsAre(Cell{0, 19}, Cell{1, 19}, Cell{2, 19}, Cell{1, 18}));
  EXPECT_THAT(lines(), Contains("0 of 4 corners: no spin"));
  player.keys("U");
  EXPECT_TRUE(inside().array == first.array);
  player.keys("U");
  EXPECT_THAT(lines(), Contains("T = shapes[2][1]"));
}

TEST_F(LookingInside, NamesTheCellThatPivotRotatesAbout) {
  open("pivot", "queue I").keys("Space Up");
  EXPECT_THAT(lines(),
              IsSupersetOf({"about cell 1: blocked (4,-1)", "about cell 2: blocked (5,-1)",
                            "about cell 3: blocked (3,-1)", "about cell 4: fits", "about cell 1, down 1"}));
  EXPECT_THAT(marked(MarkKind::pivot), ElementsAre(Cell{4, 0}));
  player.keys(". . .");
  EXPECT_THAT(marked(MarkKind::pivot), ElementsAre(Cell{6, 0}));
}

TEST_F(LookingInside, ShowsTheCornersOfATSpinAndItsClearRowByRow) {
  open("modern", "queue T; board XX........ X...XXXXXX XX.XXXXXXX")
      .keys("Left Left X " + times(20, "Down") + "X");
  EXPECT_THAT(lines(), Contains("3 of 4 corners: T-spin"));
  EXPECT_THAT(marked(MarkKind::blocked_corner), UnorderedElementsAre(Cell{1, 0}, Cell{3, 0}, Cell{1, 2}));
  EXPECT_THAT(marked(MarkKind::open_corner), ElementsAre(Cell{3, 2}));
  EXPECT_THAT(lines(), Contains("Lock delay: in 500 ms"));

  player.keys(".");
  EXPECT_EQ(row(1), "XTTTXXXXXX");
  for (const std::string text :
       {"Row 0 is full, so it is not kept.", "Row 1 is full, so it is not kept.",
        "Row 2 is copied down to row 0.", "Rows 1 to 2 are left over, and are emptied."}) {
    player.keys(".");
    EXPECT_THAT(lines(), Contains(text));
  }
  EXPECT_EQ(row(0) + row(1), "XX..................");
  EXPECT_THAT(lines(), Contains("Lines: 2: Points: " + number_text(1200)));
  player.keys("U");
  EXPECT_EQ(row(0) + row(1) + row(2), "XX........XTTTXXXXXXXX........");
}

TEST_F(LookingInside, TheNextPieceStaysNextUntilALineClearIsOver) {
  open("modern", "queue OTJLSZ; board XXXX..XXXX").keys("Space .");
  EXPECT_THAT(lines(), Contains("Next T J L S Z"));
  player.keys(". .");
  EXPECT_THAT(lines(), Contains(testing::StartsWith("Next J L S Z")));
}

TEST_F(LookingInside, ARotationThatUsesUpTheLockDelayIsFollowedByItsLock) {
  open("modern", "queue O").keys(times(19, "Down") + times(15, "X"));
  EXPECT_EQ(row(0), "..........");
  EXPECT_THAT(marked(MarkKind::fitted), Contains(Cell{4, 0}));
  player.keys(".");
  EXPECT_EQ(row(0), "....OO....");
  EXPECT_THAT(lines(), Contains("Lines: 0: Points: 0"));
}

TEST_F(LookingInside, AStepRunsTheNextTimerAndTheClockCanRun) {
  open("pivot", "queue O");
  EXPECT_THAT(lines(), Contains("Fall: in 1000 ms"));
  player.keys("Left");
  EXPECT_THAT(lines(), Contains("Fall: in 200 ms"));
  player.keys(".");
  EXPECT_EQ(row(19), "0002200000");
  player.keys("G").wait(1400);
  EXPECT_EQ(row(18), "0002200000");
  EXPECT_THAT(lines(), Contains("Fall: in 600 ms"));
  player.keys("U").wait(5000);
  EXPECT_EQ(row(18), "0000000000") << "undo stops the clock";
}

TEST_F(LookingInside, KeysActUnderRulesWithFramesAlthoughTheClockIsStopped) {
  open("classic", "queue O").keys("Left Down " + times(17, "Down"));
  EXPECT_THAT(lines(), Contains("Fall, and lock: in 48 frames"));
  player.keys(".");
  EXPECT_EQ(row(0), "...OO.....");
  EXPECT_THAT(lines(), IsSupersetOf({"No piece is falling.", "Next piece: in 10 frames"}));
}

TEST_F(LookingInside, UndoGoesOnIntoWhatWasPlayedBeforeItOpened) {
  player.open().choose("Train", "Free play").keys("Space Tab Left U");
  EXPECT_NE(row(0), "..........");
  player.keys("U");
  EXPECT_EQ(row(0), "..........");
  player.keys("Y");
  EXPECT_NE(row(0), "..........");
}

TEST_F(LookingInside, FoldsAwayEmptyRowsBeforeAnythingElse) {
  open("modern", "queue O; board XXXX.XXXXX XXXX.XXXXX");
  for (int count = 10; count <= 40; ++count) {
    const std::vector<std::optional<int>> shown = view::rows_to_show(inside().array, count);
    EXPECT_EQ(shown.size(), count);
    EXPECT_THAT(shown, IsSupersetOf({0, 1, 19, 20})) << count;
  }
}

}  // namespace
}  // namespace minowell::test
