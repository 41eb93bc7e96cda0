#include <gmock/gmock.h>

#include "support/player.hpp"

namespace minowell::test {
namespace {

constexpr Mode sprint{Mode::Kind::sprint, 20};

TEST(ModeFlow, TheMenuOffersEachModeAndItsGoalIsShown) {
  Player player;
  const auto mode = [&](const char* name) -> Player& { return player.open().focus(name); };
  EXPECT_EQ(player.open().choose("Marathon").figure("Lines"), "0 / 150");
  EXPECT_EQ(mode("Marathon").set("Goal", "Endless").set("Level", "2").choose("Start").figure("Lines"), "0");
  EXPECT_EQ(player.figure("Level"), "2");
  EXPECT_EQ(mode("Sprint").set("Goal", "100 lines").choose("Start").figure("Lines left"), "100");
  EXPECT_EQ(player.leave().choose("Sprint").figure("Lines left"), "100") << "it is remembered";
  EXPECT_EQ(mode("Ultra").choose("Start").figure("Time left"), "2:00.0");
  EXPECT_EQ(mode("Dig").set("Goal", "18 lines").choose("Start").figure("Lines left"), "18");
  EXPECT_EQ(mode("Zen").choose("Start").figure("Level"), "none");
  EXPECT_TRUE(player.lose().playing()) << "zen cannot be lost";
}

TEST(ModeFlow, EachCardKeepsItsOptionsWhileOthersArePlayed) {
  Player player;
  player.open().focus("Sprint").set("Goal", "100 lines").choose("Start");
  player.leave().focus("Dig").set("Goal", "18 lines").choose("Start");
  EXPECT_EQ(player.leave().choose("Sprint").figure("Lines left"), "100");
  EXPECT_EQ(player.leave().choose("Dig").figure("Lines left"), "18");
}

TEST(ModeFlow, TheLivePpsFollowsTheClock) {
  Player player;
  player.play("modern", sprint).wait(1800).keys("Space Space Space");
  EXPECT_EQ(player.figure("PPS"), "3.00") << "the first second counts as a whole one";
  EXPECT_EQ(player.wait(1500).figure("PPS"), "2.00");
  EXPECT_EQ(player.wait(900).figure("PPS"), "1.25");
}

TEST(ModeFlow, OnlyTimedModesCountDownAndTheirClockWaits) {
  Player player;
  EXPECT_EQ(player.play("modern", {Mode::Kind::zen}).stage().board.banner.text, "");
  for (const Mode mode : {sprint, Mode{Mode::Kind::dig, 10}, Mode{Mode::Kind::ultra, 120}}) {
    const auto start = player.play("modern", mode).cells();
    EXPECT_EQ(player.stage().board.banner.text, "3");
    EXPECT_EQ(player.keys("Space Left").wait(1799).stage().board.banner.text, "1");
    EXPECT_EQ(player.wait(1).stage().board.banner.text, "Go");
    EXPECT_EQ(player.wait(999).cells(), start);
    EXPECT_EQ(player.stage().board.banner.text, "");
  }
}

TEST(ModeFlow, DasCanBeChargedDuringTheCountdown) {
  Player player;
  player.home.write("settings.toml", "handling.arr = 0");
  EXPECT_EQ(player.play("modern", sprint).key("Left", Stroke::press).wait(1800).left(), 0);
  EXPECT_GT(player.key("Left", Stroke::release).keys("Space").wait(500).left(), 0);
}

TEST(ModeFlow, RestartIsAtOnceAndAPauseCountsDownAgain) {
  Player player;
  EXPECT_EQ(player.play("modern", sprint).wait(3000).keys("P P").stage().board.banner.text, "3");
  EXPECT_EQ(player.wait(1800).figure("Time"), "0:01.2");
  EXPECT_EQ(player.keys("R").dialog(), "");
  EXPECT_EQ(player.figure("Time"), "0:00.0");
}

TEST(ModeFlow, TheEndOfASprintHasTheFiguresThatPlayersCompare) {
  Player player;
  player.play(four_wide(), sprint).wait(1800);
  for (int piece = 0; piece < 20; ++piece) player.wait(250).keys("Left Space");
  EXPECT_EQ(player.stage().board.banner.text, "Finished");
  EXPECT_EQ(player.wait(1000).page().title, "Finished");
  EXPECT_EQ(std::get<view::Headline>(player.page().main.front()).value, "0:05.000");
  EXPECT_EQ(player.figure("PPS"), "4.00");
  EXPECT_EQ(player.figure("KPP"), "2.00");
  EXPECT_EQ(std::get<view::Figures>(player.page().main.at(1)).figures.size(), 4);
  EXPECT_EQ(std::get<view::Note>(player.page().main.at(2)).text,
            "All clear ×20, Single ×20, Best combo ×19, Finesse faults ×20");
}

TEST(ModeFlow, UltraEndsByItself) {
  Player player;
  EXPECT_THAT(player.play(four_wide(), {Mode::Kind::ultra, 120}).wait(123'000).page().subtitle,
              testing::HasSubstr("time is up"));
  EXPECT_EQ(player.page().title, "Finished");
}

TEST(ModeFlow, MasterHasAGhostBelowLevel100AndItsGradeIsItsResult) {
  Player player;
  player.open().choose("Play", "Master");
  EXPECT_EQ(player.figure("Grade") + ' ' + player.figure("Level"), "9 0 / 100");
  EXPECT_EQ(player.cells(view::Tile::Role::ghost).size(), 4);
  EXPECT_EQ(player.stage().board.banner.text, "3");
  EXPECT_EQ(player.lose().figure("Grade"), "9");
  EXPECT_EQ(std::get<view::Headline>(player.page().main.front()).badge, "") << "it scored nothing";
  player.choose("Menu").set("Level", "100").choose("Start");
  EXPECT_THAT(player.cells(view::Tile::Role::ghost), testing::IsEmpty());
  EXPECT_THAT(player.lose().page().subtitle, testing::StartsWith("Master, from level 100"));
}

TEST(ModeFlow, EachStartingLevelOfMasterHasItsOwnBestGrade) {
  Player player;
  player.home.write(
      "rules/quick.toml",
      "extends = 'master'\nwell.width = 4\ndealer = { pieces = 'I', history = '', first = '' }\n"
      "levels = { highest_start = 4, start_step = 4 }\nend.winning_level = 5\n"
      "grades.scores = [['low', 0], ['high', 100]]");
  for (const auto& [level, grade] : {std::pair{"0", "high"}, {"4", "low"}}) {
    player.open()
        .choose("Play")
        .focus("quick")
        .set("Level", level)
        .choose("Start")
        .key("Down", Stroke::press)
        .wait(9000);
    EXPECT_EQ(player.figure("Grade"), grade);
    EXPECT_EQ(std::get<view::Headline>(player.page().main.front()).badge, "New best");
  }
  const auto bests =
      std::get<view::Menu>(player.choose("Menu", "Records", "Bests").page().main.front()).items;
  ASSERT_EQ(bests.size(), 2);
  EXPECT_EQ(bests[0].value + ", " + bests[1].value, "Grade high, Grade low");
}

TEST(ModeFlow, RestartingASavedGameOfOldBuiltInRulesUsesTodays) {
  RuleSet old = read_rule_set(rule_file("extends = 'classic'\nwell.width = 12"));
  old.name = "classic";
  old.variant = 0;
  Player player;
  player.open(GameRequest{std::make_shared<RuleSet>(old)}).keys("Left").wait(100).leave();
  EXPECT_EQ(player.open().choose("Continue").keys("Enter").stage().board.columns, 12);
  EXPECT_EQ(player.choose("Restart", "Restart").stage().board.columns, 10);
}

TEST(ModeFlow, ClassicStartsAtUpToLevel29AndCountsPiecesAndTheDrought) {
  Player player;
  player.open().focus("Classic").set("Level", "29").keys("Right");
  EXPECT_EQ(player.choose("Start").figure("Level"), "29");

  // This seed deals J, L, Z, I.
  player.open(GameRequest{std::make_shared<RuleSet>(rule_set("classic")), 0, 1});
  std::string waits = player.figure("Drought");
  for (int piece = 0; piece < 3; ++piece)
    waits += player.key("Down", Stroke::press).wait(1200).figure("Drought");
  EXPECT_EQ(waits, "1230");
  std::string counts;
  const auto panels = player.panels<view::Counts>();
  for (const auto& [tiles, count] : panels.front().pieces) counts += tiles.front().letter + count;
  EXPECT_EQ(counts, "T0J1Z1O0S0L1I1");
}

}  // namespace
}  // namespace minowell::test
