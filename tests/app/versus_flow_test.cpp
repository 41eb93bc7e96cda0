// These tests watch the bot and play versus matches as a player would.
#include <gmock/gmock.h>

#include "bot/strength.hpp"
#include "rules/mode_choice.hpp"
#include "support/player.hpp"
#include "support/script.hpp"

namespace minowell::test {
namespace {

using testing::HasSubstr;

class WithBots : public testing::Test {
 protected:
  Player& versus(const std::string& opponent) { return player.open().choose("Versus", opponent); }
  int locked_cells(int side) {
    const view::Duel duel = player.duel();
    return static_cast<int>(
        std::ranges::count(duel.sides.at(side).board.tiles, view::Tile::Role::locked, &view::Tile::role));
  }
  view::Contender contender(int side) { return player.duel().contenders.at(side); }
  bool preview_moves(int ms) {
    const view::Board before = player.preview();
    player.wait(ms);
    return player.preview() != before;
  }

  Player player;
};

TEST_F(WithBots, ThePreviewPlaysUntilThePlayerHasBeenAwayOrTheFocusIsLost) {
  player.open().focus("Tower");
  EXPECT_TRUE(preview_moves(29'000));
  EXPECT_EQ(player.wait(1300).app().deadline(), std::nullopt);
  player.keys("Tab");
  EXPECT_TRUE(preview_moves(1000));
  player.app().handle(Interruption{});
  EXPECT_FALSE(preview_moves(1000));
  EXPECT_EQ(player.app().deadline(), std::nullopt);
}

TEST_F(WithBots, AWatchedGameIgnoresThePlayersKeysAndNeverCompetes) {
  player.open().focus("DOS").keys("W Space");
  EXPECT_THAT(player.cells(view::Tile::Role::locked), testing::IsEmpty());
  EXPECT_EQ(player.wait(60'000).page().title, "Finished");
  EXPECT_EQ(std::get<view::Headline>(player.page().main.front()).badge, "Not ranked");
  player.keys("R").wait(3000).keys("Esc");
  EXPECT_EQ(player.page().side->items.back().label, "Quit") << "there is nothing to continue";
}

TEST_F(WithBots, AMatchGoesThroughItsRoundsAndIsStoredAndReplayed) {
  versus("Level 3").wait(1800 + 4000);
  EXPECT_EQ(locked_cells(0), 0);
  EXPECT_GT(locked_cells(1), 0);
  player.keys(times(20, "Space"));
  EXPECT_EQ(player.duel().sides[1].board.banner.text, "1 : 0");
  EXPECT_EQ(player.duel().sides[0].board.banner.text, "K.O.");
  EXPECT_EQ(std::tuple(contender(1).name, contender(1).wins, contender(1).goal), std::tuple("Bot 3", 1, 2));
  EXPECT_EQ(player.keys("P P").wait(1500).duel().sides[0].board.banner.text, "3");
  EXPECT_EQ(player.wait(1800).lose().page().title, "You lost");
  EXPECT_EQ(player.figure("Rounds"), "0 : 2");
  EXPECT_EQ(player.keys("Left").choose("Round 2: Bot 3 wins").duel().clock,
            (view::Figure{"Round 2", "0:00"}));
  EXPECT_EQ(std::get<view::Headline>(player.keys("Esc Esc").page().aside.at(1)).detail,
            "Your matches: 0 : 1");
  EXPECT_EQ(player.choose("Records").focus("Opponents").entry("Bot, level 3").value, "0 won, 1 lost");
  player.focus("History");
  EXPECT_EQ(std::get<view::Menu>(player.page().main.front()).items.at(1).label, "Bot, level 3");
  player.choose("Bot, level 3").keys("End");
  EXPECT_EQ(contender(1).wins, 2);
}

TEST_F(WithBots, TheGarbageMeterShowsWhatIsWaiting) {
  versus("Level 4");
  for (int second = 0; second < 30 && player.duel().sides[0].board.garbage == 0; ++second) player.wait(1000);
  const int waiting = player.duel().sides[0].board.garbage.value();
  const int cells = locked_cells(0);
  player.keys("Space");
  EXPECT_GT(waiting, 0);
  EXPECT_EQ(locked_cells(0), cells + 4 + 9 * std::min(8, waiting));
}

TEST_F(WithBots, TakingOverAMatchKeepsTheGarbageMeter) {
  versus("Level 4").wait(1800).keys("Space");
  for (int second = 0; second < 30 && player.duel().sides[0].board.garbage == 0; ++second) player.wait(1000);
  player.keys("P").quit();
  player
      .open(Playback(std::make_shared<const Replay>(JournalFolder::read(player.unfinished().at(0).journal))))
      .keys("End");
  const std::optional<int> waiting = player.duel().sides[0].board.garbage;
  ASSERT_GT(waiting, 0);
  EXPECT_EQ(player.keys("T").stage().board.garbage, waiting);
}

TEST_F(WithBots, TheEndScreenAndTheHistoryAgreeOnTheSpeed) {
  versus("Level 1").wait(2800).keys(times(20, "Space")).wait(4300).lose();
  const std::string at_the_end = std::get<view::HeadToHead>(player.page().main.at(1)).lines.at(1).values[0];
  const view::Page history = player.choose("Menu", "Records", "History").page();
  EXPECT_THAT(std::get<view::Figures>(history.aside.at(1)).figures,
              testing::Contains(view::Figure{"PPS", at_the_end}));
}

TEST_F(WithBots, ALeftMatchGoesOnWithItsBot) {
  versus("Level 2").wait(5000).keys("Space");
  const int cells = locked_cells(1);
  player.leave().open().choose("Continue").keys("Enter").choose("Resume");
  EXPECT_EQ(locked_cells(1), cells);
  player.wait(1800 + 2000);
  EXPECT_NE(locked_cells(1), cells);
}

TEST_F(WithBots, ALeftMatchGoesOnWithItsTunedBotAndIsStoredWithIt) {
  player.open(GameRequest{.set = std::make_shared<RuleSet>(rule_set("modern")),
                          .mode = {Mode::Kind::versus, 1},
                          .opponent = bot::player_of({4, 5})});
  player.wait(1800 + 4500).keys("Space");
  EXPECT_EQ(locked_cells(1), 8);
  player.leave().open().choose("Continue").keys("Enter").choose("Resume").wait(1800 + 4500);
  EXPECT_EQ(locked_cells(1), 16);
  EXPECT_EQ(contender(1).name, "Bot, 0.5 PPS");
  player.lose().choose("Menu", "Records").focus("History");
  EXPECT_EQ(std::get<view::Menu>(player.page().main.front()).items.at(1).label, "Bot, skill 4, 0.5 PPS");
}

TEST_F(WithBots, TwoPeopleEachHaveTheirKeysAndTheirController) {
  versus("Two players").wait(1800).keys("W Up Up");
  EXPECT_EQ(std::pair(locked_cells(0), locked_cells(1)), std::pair(4, 8));
  player.app().handle(KeyInput{"Pad Up", Stroke::press, Seat::second});
  EXPECT_EQ(std::pair(locked_cells(0), locked_cells(1)), std::pair(4, 12));
  player.keys(times(20, "W")).wait(3300).keys(times(20, "W")).wait(1000);
  EXPECT_EQ(player.page().title, "Player 2 wins");
}

TEST_F(WithBots, EachOfTwoPeopleHasTheirOwnHandlingOnceTheSecondAsksForIt) {
  const auto columns_after_holding_left = [this] {
    versus("Two players").wait(1800).key("A", Stroke::press).key("Left", Stroke::press).wait(60);
    std::vector<int> columns;
    for (const view::Stage& side : player.duel().sides) {
      columns.push_back(10);
      for (const view::Tile& tile : side.board.tiles) columns.back() = std::min(columns.back(), tile.at.x);
    }
    return std::pair(columns[0] == 0, columns[1] == 0);
  };
  player.home.write("settings.toml", "[handling]\ndas = 50\narr = 0");
  EXPECT_EQ(columns_after_holding_left(), std::pair(true, true));
  EXPECT_EQ(player.open().choose("Settings", "Handling 2").entry("DAS").value, "50 ms / 3.0 f");
  player.focus("ARR").keys(times(20, "Right"));
  EXPECT_EQ(player.entry("DAS").value, "50 ms / 3.0 f");
  EXPECT_EQ(player.entry("Own handling").value, "On");
  EXPECT_EQ(columns_after_holding_left(), std::pair(true, false));
}

TEST_F(WithBots, LeagueIsOfferedAndSoIsAPlayersFileWithAttack) {
  player.home.write("rules/thin.toml", "extends = 'dos'\nwell.width = 8\nattack.versus = 'yes'");
  player.home.write("rules/peaceful.toml", "extends = 'dos'");
  EXPECT_EQ(player.open().choose("Versus").set("Rules", "League").entry("Rules").value, "League");
  EXPECT_THROW(player.set("Rules", "peaceful"), std::runtime_error);
  player.set("Rules", "thin").choose("Level 5").wait(1800 + 3000);
  EXPECT_EQ(player.duel().sides[1].board.columns, 8);
  EXPECT_GT(locked_cells(1), 0);
}

TEST_F(WithBots, AFreeForAllHasAChoiceOfTargetAndPlacesAtTheEnd) {
  const auto target = [this] {
    const std::vector<view::Rival> rivals = player.arena().rivals;
    return std::ranges::find(rivals, true, &view::Rival::targeted)->name;
  };
  player.open().choose("Versus").focus("Free-for-all").set("Bots", "7");
  EXPECT_EQ(player.entry("First to").value, "1");
  player.choose("Start").wait(1800 + 2000);
  ASSERT_EQ(player.arena().rivals.size(), 7);
  EXPECT_TRUE(player.arena().rivals.back().attacking);
  EXPECT_NE(player.arena().rivals[0].board.tiles, player.arena().rivals[1].board.tiles);
  EXPECT_EQ(target(), "Bot A");
  player.keys("Left Tab Tab");
  EXPECT_EQ(target(), "Bot C");
  player.send(Click{.seat = Seat{7}});
  EXPECT_EQ(target(), "Bot G");
  EXPECT_THAT(player.keys("P").arena().rivals.front().board.tiles, testing::IsEmpty());
  player.choose("Leave", "Leave").open().choose("Continue").keys("Enter").choose("Resume").wait(1800);
  EXPECT_EQ(target(), "Bot G");
  player.keys("Tab");
  EXPECT_EQ(target(), "Bot A");

  EXPECT_EQ(player.keys(times(20, "Space")).wait(2000).arena().own.board.banner.text, "#8");
  EXPECT_EQ(player.keys("Enter").wait(1000).page().title, "Place 8 of 8");
  const view::Table table = std::get<view::Table>(player.page().main.at(1));
  ASSERT_EQ(table.rows.size(), 9);
  for (int place = 1; place <= 8; ++place)
    EXPECT_THAT(table.rows[place].front(), testing::StartsWith(fmt::format("#{}", place)));
  EXPECT_EQ(player.choose("Watch the replay").keys("End").arena().own.board.banner.text, "#8");
}

TEST_F(WithBots, LeavingAfterAKnockoutPutsADecidedFreeForAllInTheRecords) {
  player.open()
      .choose("Versus")
      .focus("Free-for-all")
      .set("Rules", "League")
      .set("Bots", "2")
      .choose("Start")
      .wait(1800);
  EXPECT_EQ(player.arena().rivals.front().board.tiles.size(), 4)
      << "a piece above the board is drawn at its top";
  player.keys(times(20, "Space")).keys("Esc");
  EXPECT_EQ(player.page().side->items.back().label, "Quit") << "there is nothing to continue";
  EXPECT_THAT(player.choose("Records", "History").keys("Down").focused().detail, HasSubstr("League"));
}

TEST_F(WithBots, AKeyHeldThroughTheCountdownIsAnInitialRotationIfThePlayerWantsThat) {
  const auto board_after_holding = [this](const std::string& settings) {
    player.home.write("settings.toml", settings);
    player.open(
        GameRequest{std::make_shared<RuleSet>(rule_set("modern")), {}, 3, default_mode(Mode::Kind::sprint)});
    return player.key("X", Stroke::press).wait(1800).cells();
  };
  const std::vector<Cell> plain = board_after_holding("");
  const std::vector<Cell> rotated = player.key("X", Stroke::release).keys("X").cells();
  EXPECT_NE(plain, rotated);
  EXPECT_EQ(board_after_holding("handling.irs = true"), rotated);
}

TEST_F(WithBots, SpeedAndSkillAreSetApartAndTheExpectedApmFollowsBoth) {
  const auto expected = [this] {
    return std::stoi(std::get<view::Headline>(player.page().aside.at(1)).value);
  };
  player.open().choose("Versus").focus("Your own level");
  const int at_first = expected();
  EXPECT_EQ(player.set("Speed", "2.0 PPS").entry("Skill").value, "3");
  const int faster = expected();
  EXPECT_NEAR(faster, 2 * at_first, 1);
  EXPECT_EQ(player.set("Skill", "6").entry("Speed").value, "2.0 PPS");
  EXPECT_GT(expected(), faster);
  EXPECT_EQ(player.choose("Start").wait(1800 + 10'000).duel().contenders[1].name, "Bot, 2.0 PPS");
  EXPECT_NEAR(std::stod(contender(1).figures.at(1).value), 2, 0.15);
  EXPECT_EQ(player.leave().entry("Skill").value, "6") << "it is remembered";
  EXPECT_EQ(player.choose("Level 1").leave().focus("Your own level").entry("Skill").value, "6")
      << "even after another match";
}

TEST_F(WithBots, AnAttackFliesToTheOtherBoardAndUnderLeagueTravelsBeforeItIsReady) {
  player.open().choose("Versus").set("Rules", "League").choose("Level 4");
  for (int step = 0; step < 600 && player.duel().flights.empty(); ++step) player.wait(50);
  const view::Flight flight = player.duel().flights.at(0);
  EXPECT_EQ(std::pair(flight.from, flight.to), std::pair(Seat::second, Seat::first));
  EXPECT_EQ(player.duel().sides[0].board.garbage_travelling, flight.lines);
  EXPECT_EQ(player.wait(400).duel().sides[0].board.garbage_travelling, 0);
  EXPECT_EQ(player.duel().sides[0].board.garbage, flight.lines);
}

TEST_F(WithBots, TwoPeopleSeeTheirKeysInTheirBoardsUntilTheirFirstPiece) {
  const auto hard_drop = [this](int side) {
    const std::vector<view::Prompt> keys = player.duel().sides.at(side).board.keys;
    const auto found = std::ranges::find(keys, "Hard drop", &view::Prompt::label);
    return found != keys.end() ? found->keys.front() : "";
  };
  versus("Two players");
  EXPECT_EQ(hard_drop(0) + hard_drop(1), "W↑");
  player.wait(1800).keys("W");
  EXPECT_EQ(hard_drop(0) + hard_drop(1), "↑");
  player.keys("Up");
  EXPECT_EQ(hard_drop(0) + hard_drop(1), "");
}

TEST_F(WithBots, ThePauseHasATableOfBothPlayersKeys) {
  const view::Table table = versus("Two players").keys("P").app().view().dialog->table;
  EXPECT_THAT(table.rows, testing::Contains(testing::ElementsAre("Hard drop", "W", "↑")));
}

TEST_F(WithBots, AnUnfinishedMatchIsListedByItsRounds) {
  versus("Level 3").wait(1800).keys(times(20, "Space")).leave();
  const view::Page page = player.open().choose("Continue").page();
  EXPECT_THAT(std::get<view::Menu>(page.main.front()).items.front().detail,
              testing::EndsWith("Bot, level 3"));
  EXPECT_EQ(std::get<view::Figures>(page.aside.back()).figures.front().value, "0 : 1");
}

TEST_F(WithBots, TheViewerStepsBackOverPiecesThatLockedTogether) {
  versus("Two players").wait(1800 + 21'000).keys(times(20, "W")).wait(3300).keys(times(20, "W")).wait(1000);
  player.choose("Watch the replay").keys("End Space Space End " + times(60, "Left"));
  EXPECT_THAT(player.app().view().timeline->clock, testing::StartsWith("0:00.0"));
}

TEST_F(WithBots, TheSecondPlayersKeysCanBeChanged) {
  player.open().choose("Settings", "Player 2", "Hard drop").keys("K");
  versus("Two players").wait(1800).keys("K");
  EXPECT_EQ(locked_cells(1), 4);
}

TEST_F(WithBots, TwoPeopleAreToldWhenTheTerminalReportsNoReleases) {
  player.open().app().attach(FrontEnd::keyboard_only(FrontEnd::KeyReleases::missing));
  EXPECT_THAT(std::get<view::Note>(player.choose("Versus", "Two players").page().main.back()).text,
              HasSubstr("key releases"));
  versus("Two players").app().attach(FrontEnd::keyboard_only(FrontEnd::KeyReleases::missing));
  EXPECT_THAT(player.wait(2000).app().view().dialog->text, HasSubstr("key releases"));
  EXPECT_FALSE(player.keys("Esc").playing()) << "there is nothing to resume";
}

TEST_F(WithBots, AnOutsideBotThatEndsForfeitsAndItsCommandIsNotStored) {
  player.outside_bot = R"(echo '{"type":"info","name":"Mock"}'; read -r secret; echo '{"type":"ready"}')";
  EXPECT_EQ(versus("Outside bot").wait(3000).page().title, "You won");
  EXPECT_THAT(std::get<view::Note>(player.page().main.at(1)).text,
              HasSubstr("Mock forfeits: its program ended"));
  EXPECT_THAT(player.home.read("data/records.db"),
              testing::AllOf(HasSubstr("Mock"), testing::Not(HasSubstr("secret"))));
}

}  // namespace
}  // namespace minowell::test
