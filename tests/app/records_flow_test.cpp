// These tests save, continue, rank and watch games as a player would.
#include <gmock/gmock.h>

#include "replay/codec.hpp"
#include "store/replay_file.hpp"
#include "support/games.hpp"
#include "support/player.hpp"
#include "support/posix/full_disk.hpp"
#include "support/script.hpp"

namespace minowell::test {
namespace {

using testing::HasSubstr;

constexpr Mode short_sprint{Mode::Kind::sprint, 20};

class RecordsFlow : public testing::Test {
 protected:
  Player& continue_latest() { return player.open().choose("Continue").keys("Enter"); }
  bool offers_to_continue() { return player.open().page().side->items.back().label == "Continue"; }
  Player& clear_lines(int count, int ms_per_line) {
    for (; count > 0; --count) player.wait(ms_per_line).keys("Space");
    return player;
  }
  Player& sprint(int ms_per_line) {
    player.play(four_wide(), short_sprint).wait(1800);
    return clear_lines(20, ms_per_line).wait(1000);
  }
  std::string badge() { return std::get<view::Headline>(player.page().main.front()).badge; }
  std::vector<view::Item> lines() { return std::get<view::Menu>(player.page().main.front()).items; }
  view::Timeline timeline() { return player.app().view().timeline.value(); }
  std::string clock() { return timeline().clock.substr(0, 6); }

  Player player;
};

TEST_F(RecordsFlow, ALeftGameComesBackPausedWithItsFallingPiece) {
  const view::Stage before = player.play("modern").keys("Space C Left Left").wait(2500).stage();
  player.leave();
  EXPECT_EQ(continue_latest().dialog(), "Paused");
  EXPECT_TRUE(player.wait(5000).choose("Resume").stage() == before);
}

TEST_F(RecordsFlow, ACrashLosesOnlyTheFallingPieceAndLeavesNoKeyHeld) {
  const auto stack =
      player.play("modern").key("Left", Stroke::press).keys("Space Space").cells(view::Tile::Role::locked);
  player.wait(100).keys("Right");
  EXPECT_EQ(continue_latest().choose("Resume").cells(view::Tile::Role::locked), stack);
  const int left = player.left();
  EXPECT_EQ(player.wait(900).left(), left);
}

TEST_F(RecordsFlow, RestartingAbandonsAGameAndAnUnplayedGameIsNotSaved) {
  player.play("tower").keys("Space R").choose("Restart").wait(900).leave();
  EXPECT_FALSE(offers_to_continue());
}

TEST_F(RecordsFlow, AShortGameNeverTakesThePlaceOfALongOne) {
  player.play("modern", {Mode::Kind::zen}).keys(times(200, "Space")).leave().wait(1000);
  player.play("modern", {Mode::Kind::zen}).keys("Space").kill();
  player.open().choose("Continue");
  EXPECT_THAT(lines(),
              testing::ElementsAre(testing::Field(&view::Item::detail, testing::EndsWith("pieces: 1")),
                                   testing::Field(&view::Item::detail, testing::EndsWith("pieces: 200")),
                                   testing::_));
}

TEST_F(RecordsFlow, AGameIsWrittenAnewIfItsFolderIsDeleted) {
  for (const char* more : {"Space Space", ""}) {
    player.play("tower").keys("Space Space Space P");
    std::filesystem::remove_all(player.home.path() / "data");
    if (*more != '\0') player.choose("Resume").keys(more);
    EXPECT_THAT(player.quit(), testing::IsEmpty());
    ASSERT_EQ(player.unfinished().size(), 1);
    EXPECT_EQ(continue_latest().choose("Resume").cells(view::Tile::Role::locked).size(),
              *more != '\0' ? 20 : 12);
  }
}

TEST_F(RecordsFlow, APausedRaceIsMarkedAndSoIsItsReplay) {
  player.play(four_wide(), short_sprint).wait(900).keys("P P").wait(1800);
  EXPECT_THAT(clear_lines(20, 100).wait(1000).page().subtitle, testing::Not(HasSubstr("paused")))
      << "it had not begun";
  player.keys("R").wait(1800);
  clear_lines(5, 50).keys("P P").wait(1800);
  EXPECT_THAT(clear_lines(15, 50).wait(1000).page().subtitle, HasSubstr("(paused)"));
  player.choose("Menu", "Records");
  EXPECT_EQ(lines().at(0).value, "0:01.000*");
  EXPECT_EQ(std::get<view::Note>(player.page().main.back()).text, "* The game was paused or continued.");
  EXPECT_TRUE(
      player.store()
          .query([](Database& database) { return decode_replay(database.replay_file(2)).was_paused(); })
          .wait());
}

TEST_F(RecordsFlow, TheBestComboIsTheHighestThatWasCalledOut) {
  player.play(four_wide("end.winning_score = 1500")).keys("Space Space");
  EXPECT_THAT(player.panels<view::Callout>().front().notes, testing::Contains("Combo ×1"));
  EXPECT_THAT(std::get<view::Note>(player.wait(1000).page().main.at(2)).text,
              testing::EndsWith("Best combo ×1"));
}

TEST_F(RecordsFlow, AnUnfinishedGameIsDiscardedOnlyAfterAClearAnswer) {
  player.play("tower").keys("Space").leave().wait(5000);
  player.play("dos").keys("Space Left").leave();
  EXPECT_EQ(player.open().choose("Continue").keys("Delete").dialog(), "Discard this game?");
  EXPECT_EQ(player.keys("Enter Delete").focus("Discard").keys("Esc").unfinished().size(), 2);
  player.keys("Delete").choose("Discard");
  ASSERT_EQ(player.unfinished().size(), 1);
  EXPECT_EQ(player.unfinished().front().summary.set->name, "tower");
  EXPECT_EQ(player.keys("Pad_X Pad_Down Pad_A Delete").dialog(), "") << "only Back is left";
  EXPECT_FALSE(offers_to_continue());
}

TEST_F(RecordsFlow, AGameThatAnotherCopyHasTakenIsNotDiscarded) {
  player.play("tower").keys("Space").leave();
  player.open().choose("Continue").keys("Delete");
  const OpenGame elsewhere = player.store().claim(player.unfinished().at(0)).wait().value();
  EXPECT_THAT(player.choose("Discard").app().view().notice, HasSubstr("another copy"));
  EXPECT_TRUE(std::filesystem::exists(elsewhere.journal->path()));
}

TEST_F(RecordsFlow, ALostSprintIsHeadedByHowFarItGot) {
  player.play("modern", {Mode::Kind::sprint, 40}).wait(2000).lose();
  EXPECT_EQ(std::get<view::Headline>(player.page().main.front()).value, "0 / 40");
  EXPECT_THAT(player.figure("Time"), testing::StartsWith("0:0"));
}

TEST_F(RecordsFlow, ASettingChangedInThePauseAppliesAndIsInTheReplay) {
  player.play("modern")
      .keys("Space P")
      .choose("Settings")
      .set("DAS", "50 ms / 3.0 f")
      .choose("Back", "Resume");
  const int left = player.left();
  EXPECT_EQ(player.key("Left", Stroke::press).wait(50).left(), left - 2);
  const std::string score = player.key("Left", Stroke::release).lose().figure("Score");
  EXPECT_EQ(player.choose("Watch the replay").keys("End").figure("Score"), score);
}

TEST_F(RecordsFlow, ZenIsFinishedFromThePause) {
  EXPECT_EQ(player.play("modern", {Mode::Kind::zen}).keys("Space P").choose("Finish").page().title,
            "Finished");
  EXPECT_THAT(player.app().take_cues(), testing::Not(testing::Contains(Cue{Cue::Kind::lost})));
  EXPECT_FALSE(offers_to_continue());
  EXPECT_EQ(player.choose("Records").focus("Totals").figure("Pieces"), "1");
}

TEST_F(RecordsFlow, AContinuedSprintIsMarked) {
  player.play(four_wide(), short_sprint).wait(1800);
  clear_lines(5, 100).leave();
  continue_latest().choose("Resume").wait(1800);
  EXPECT_THAT(clear_lines(15, 100).wait(1000).page().subtitle, HasSubstr("(continued)"));
  EXPECT_EQ(player.figure("Time"), "0:02.000");
  player.choose("Menu", "Records");
  EXPECT_EQ(lines().at(0).value, "0:02.000*");
}

TEST_F(RecordsFlow, TheEndScreenComparesWithTheBest) {
  sprint(300);
  EXPECT_EQ(badge(), "New best");
  sprint(400);
  EXPECT_EQ(badge(), "Best: 0:06.000  +2.000");
  sprint(250);
  EXPECT_EQ(badge(), "New best  -1.000");
  const auto chart = std::get<view::Chart>(player.page().aside.front());
  EXPECT_THAT(chart.scale, testing::ElementsAre("0:04", "0:06", "0:08"));
  EXPECT_THAT(chart.points, testing::ElementsAre(0.5, 1, 0.25));
  player.open(GameRequest{std::make_shared<const RuleSet>(four_wide()), {}, 5, short_sprint}).wait(1800);
  clear_lines(20, 10).wait(1000);
  EXPECT_EQ(badge(), "Not ranked");
}

TEST_F(RecordsFlow, TheEndScreenShowsTheSplitsAndWhereTheTimeWent) {
  sprint(300);
  player.keys("R").wait(1800);
  clear_lines(7, 200).wait(900);
  EXPECT_EQ(clear_lines(13, 200).stage().board.banner.text, "New best");
  const auto chart = std::get<view::Chart>(player.wait(1000).page().main.back());
  EXPECT_EQ(chart.remark, "Piece 8 took 1.1 s");
  EXPECT_EQ(std::ranges::min_element(chart.points) - chart.points.begin(), chart.marked);
  EXPECT_EQ(chart.other_points.size(), chart.points.size());
  using Row = std::vector<std::string>;
  EXPECT_THAT(std::span(chart.table.rows).subspan(1),
              testing::ElementsAre(Row{"5", "0:01.00", "-0.50"}, Row{"10", "0:02.90", "-0.10"},
                                   Row{"15", "0:03.90", "-0.60"}, Row{"20", "0:04.90", "-1.10"}));
}

TEST_F(RecordsFlow, ProgressHasThreeChartsAndTheMeanOfTheLastFiveAndTheHistoryAFilter) {
  for (const int ms : {900, 100, 200, 300, 400, 500}) sprint(ms);
  player.play("dos").lose().choose("Menu", "Records");
  EXPECT_THAT(lines().at(0).detail, testing::EndsWith("Last five: 0:06.00"));
  const view::Page page = player.focus("Progress").page();
  ASSERT_EQ(page.main.size(), 4);
  EXPECT_THAT(std::get<view::Chart>(page.main[2]).scale, testing::ElementsAre("0.0", "5.0", "10.0"));
  EXPECT_EQ(std::get<view::Chart>(page.main[2]).points.at(1), 1);
  EXPECT_THAT(std::get<view::Chart>(page.main[3]).points, testing::Each(1));
  EXPECT_EQ(std::get<view::Chart>(page.main[3]).scale.back(), "100%");
  player.choose("History");
  EXPECT_EQ(lines().size(), 1 + 7);
  player.set("Show", "DOS");
  EXPECT_EQ(lines().size(), 1 + 1);
}

TEST_F(RecordsFlow, TheViewerHasATitleAndMarksStepsByKeyAndSaves) {
  using Mark = view::Timeline::Mark;
  player.play(four_wide(), short_sprint).wait(1800);
  clear_lines(10, 100).wait(30).keys("Left").wait(70).keys("Space");
  clear_lines(9, 100).wait(1000).choose("Watch the replay");
  EXPECT_THAT(timeline().title, HasSubstr("Sprint, 20 lines"));
  EXPECT_THAT(timeline().marks, testing::Contains(Mark{Mark::Kind::fault, 0.55}));
  EXPECT_EQ(std::ranges::count(timeline().marks, Mark::Kind::big_clear, &Mark::kind), 20);
  EXPECT_EQ(player.keys("5 ]").figure("Pieces"), "10");
  EXPECT_EQ(player.figure("Finesse"), "100%");
  EXPECT_THAT(timeline().key_lights, testing::Contains(view::KeyLight{"←", true}));
  EXPECT_EQ(player.keys("]").figure("Finesse"), "90%");
  EXPECT_EQ(player.keys("[ [ [").figure("Pieces"), "9");

  const std::vector<std::filesystem::path> saved = files_in(player.keys("S").home.path() / "replays", ".mwr");
  ASSERT_EQ(saved.size(), 1);
  EXPECT_EQ(open_replay(saved[0]).replay().outcome().lines, 20);
  EXPECT_EQ(player.app().view().toast, "Saved as " + saved[0].string());
  EXPECT_EQ(player.wait(10'000).app().view().toast, "");
}

TEST_F(RecordsFlow, ASprintShowsItsSplitsAgainstTheBest) {
  EXPECT_EQ(player.play(four_wide(), short_sprint).figure("Best"), "none");
  EXPECT_EQ(sprint(300).keys("R").figure("Best"), "0:06.000");
  player.wait(1800);
  EXPECT_EQ(clear_lines(2, 200).figure("Vs. best"), "-0.20");
  EXPECT_EQ(clear_lines(1, 950).figure("Vs. best"), "+0.45");
}

TEST_F(RecordsFlow, TheMenuAndTheRecordsShowAFinishedGame) {
  const std::string score = player.open().choose("Marathon").lose().figure("Score");
  EXPECT_EQ(std::get<view::Headline>(player.keys("Esc").page().aside.at(1)),
            (view::Headline{.label = "Best", .value = score, .detail = "Games: 1"}));
  EXPECT_EQ(player.entry("Marathon").value, score);
  EXPECT_EQ(player.choose("Records", "Bests", "Marathon, 150 lines").keys("Enter End").figure("Score"),
            score);
  EXPECT_EQ(player.keys("Esc").page().title, "Records");
}

TEST_F(RecordsFlow, TheHistoryComesInPages) {
  for (int game = 0; game < 51; ++game)
    player.play("modern", {Mode::Kind::zen}).wait(10).keys("P").choose("Finish");
  player.open().choose("Records", "History", "Older games");
  ASSERT_EQ(lines().size(), 3);
  EXPECT_THAT(std::get<view::Note>(player.page().aside.front()).text, testing::StartsWith("Game 1 "));
  player.choose("Newer games");
  EXPECT_EQ(lines().back().label, "Older games");
}

TEST_F(RecordsFlow, TheViewerPausesChangesSpeedStepsAndSeeks) {
  sprint(900).choose("Watch the replay").wait(1000);
  EXPECT_EQ(timeline().clock, "0:01.0 / 0:18.0");
  player.keys("Up Up Up Up").wait(1000);
  EXPECT_EQ(clock() + timeline().state, "0:09.08×");
  player.keys(times(9, "Down")).wait(1600).keys("Space").wait(1000);
  EXPECT_EQ(clock() + timeline().state, "0:09.4Paused 0.25×");
  for (const auto& [key, time] : {std::pair{"Left", "0:09.0"},
                                  {"Left", "0:08.1"},
                                  {"Right", "0:09.0"},
                                  {".", "0:09.9"},
                                  {"1", "0:01.8"},
                                  {"Space Right", "0:06.8"},
                                  {"PageUp", "0:00.0"},
                                  {",", "0:00.0"}}) {
    player.keys(key);
    EXPECT_EQ(clock(), time) << key;
  }
  player.app().handle(Click{.percent = 25});
  EXPECT_EQ(player.figure("Lines left"), "15");
  EXPECT_THAT(timeline().key_lights, testing::Contains(view::KeyLight{"Space", true}));
  EXPECT_THAT(timeline().key_lights, testing::Contains(view::KeyLight{"←", false}));
  EXPECT_EQ(player.keys("End Space").figure("Lines left"), "20");
}

TEST_F(RecordsFlow, ADroppedReplayOpensOverThePausedGame) {
  player.play("tower").send(DroppedFile{player.home.write("a.mwr", encode_replay(won_sprint(100).replay()))});
  EXPECT_EQ(player.stage().board.columns, 4);
  EXPECT_EQ(player.keys("Esc").dialog(), "Paused");
  player.send(DroppedFile{player.home.write("b.txt", "words")});
  EXPECT_THAT(player.app().view().notice, HasSubstr("b.txt: not a minowell replay"));
}

TEST_F(RecordsFlow, AFullDiskIsShownAndPlayGoesOn) {
  player.play("modern");
  std::optional<FullDisk> disk(std::in_place, 0);
  const view::View asking = player.keys("Space Space Esc").app().view();
  const std::string title = player.keys("Esc").lose().page().title;
  disk.reset();
  EXPECT_THAT(asking.notice, HasSubstr("cannot be saved"));
  EXPECT_THAT(asking.dialog->text, HasSubstr("will be lost"));
  EXPECT_EQ(title, "Game over");
  EXPECT_EQ(player.choose("Menu", "Records").focus("Totals").figure("Games"), "1");
}

}  // namespace
}  // namespace minowell::test
