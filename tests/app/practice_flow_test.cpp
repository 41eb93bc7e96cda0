// These tests use free play and setups as a player would.
#include <gmock/gmock.h>

#include <set>

#include "store/player_files.hpp"
#include "support/player.hpp"
#include "support/script.hpp"
#include "terminal/input_parser.hpp"

namespace minowell::test {
namespace {

using testing::HasSubstr;
using Role = view::Tile::Role;

class Practising : public testing::Test {
 protected:
  Player& practice(const std::string& kind = "Free play") { return player.open().choose("Train", kind); }
  Player& editor() { return practice("Setups").choose("New setup"); }
  Player& send(const Input& input) { return player.send(input); }
  std::vector<Cell> stack() { return player.cells(Role::locked); }
  char falling() { return player.stage().board.tiles.back().letter; }

  Player player;
};

TEST_F(Practising, OffersUndoRedoRetryAndGravityAndRecordsNothing) {
  const view::Stage start = practice().stage();
  EXPECT_TRUE(player.wait(5000).stage() == start);
  const view::Stage two = player.keys("Space Left Space").wait(2000).stage();
  EXPECT_EQ(player.keys("U").cells(Role::locked).size(), 4);
  EXPECT_TRUE(player.keys("Y").stage() == two);
  EXPECT_TRUE(player.keys("R").stage() == start);
  EXPECT_FALSE(player.keys("G").wait(1000).stage() == start);
  EXPECT_EQ(player.keys(times(30, "Space")).stage().board.banner.text, "Undo?");
  EXPECT_EQ(player.keys("Backspace").stage().board.banner.text, "");
  player.keys("Esc").choose("Leave");
  EXPECT_FALSE(std::filesystem::exists(player.home.path() / "data"));
}

TEST_F(Practising, TheHintOutlinesTheBotsPlacementForAPastedQuiz) {
  practice();
  send(Text{minowell::Setup{{"XX........", "X...XXXXXX", "XX.XXXXXXX"}, "TTTTTT", 'T'}.as_fumen(
      *rule_set("modern").rules)});
  EXPECT_THAT(player.keys("H").cells(Role::outline),
              testing::UnorderedElementsAre(Cell{1, 1}, Cell{2, 1}, Cell{3, 1}, Cell{2, 0}));
  EXPECT_THAT(player.keys("H").cells(Role::outline), testing::IsEmpty());
}

TEST_F(Practising, TheHintHasItsPiecesColourAndSaysWhenToHoldFirst) {
  practice();
  send(Text{minowell::Setup{{"XX........", "X...XXXXXX", "XX.XXXXXXX"}, "OOOOOO", 'T'}.as_fumen(
      *rule_set("modern").rules)});
  const std::vector<view::Tile> tiles = player.keys("H").stage().board.tiles;
  EXPECT_EQ(std::ranges::find(tiles, Role::outline, &view::Tile::role)->colour,
            rule_set("modern").look.colours.at('T'));
  EXPECT_EQ(player.app().view().caption, "Hold first, then place the T.");
  EXPECT_EQ(player.keys("C").app().view().caption, "");
}

TEST_F(Practising, TheEditorHasAPaletteAndTheRightButtonErases) {
  editor().send(Click{view::Palette::id, 3});
  send(Click{.cell = Cell{0, 0}});
  send(Click{.cell = Cell{5, 0}, .dragging = true});
  EXPECT_EQ(player.stage().board.tiles.front().letter, 'T');
  send(Click{.cell = Cell{1, 0}, .erasing = true});
  send(Click{.cell = Cell{8, 0}, .dragging = true, .erasing = true});
  EXPECT_THAT(stack(), testing::ElementsAre(Cell{0, 0}));
}

TEST_F(Practising, APastedFumenHasPagesAndCommentsAndAWrongOneLosesNothing) {
  practice();
  const std::vector<fumen::Page> pages{
      {{"X........."}, movegen::Placement{movegen::Tetromino::s, 0, 4, 0}, "一\x1b"},
      {{"XX........"}, {}, "二"}};
  send(Text{"https://fumen.zui.jp/?" + fumen::write(pages)});
  EXPECT_EQ(falling(), 'S');
  EXPECT_EQ(player.app().view().caption, "一?");
  EXPECT_EQ(player.keys("PageDown").figure("Page"), "2 / 2");
  EXPECT_THAT(send(Text{"v115@bhD8"}).app().view().notice, HasSubstr("cut off"));
  EXPECT_EQ(stack().size(), 2);
  player.keys("Esc").choose("Copy as fumen");
  EXPECT_EQ(fumen::read(player.app().take_clipboard()).at(0).stack, pages[1].stack);
}

TEST_F(Practising, AFumenThatIsNoOpenerIsRefusedWithoutLeavingTheGame) {
  practice();
  send(Text{fumen::write(std::vector<fumen::Page>{{{"XX........"}}})});
  player.keys("Space Esc").choose("Train as an opener");
  EXPECT_EQ(player.dialog(), "Train as an opener");
  EXPECT_EQ(stack().size(), 6);
}

TEST_F(Practising, ASetupIsPaintedTypedMirroredSavedAndPlayedAnotherDay) {
  editor().keys("F Space Right Space Space");
  send(Click{.cell = Cell{2, 1}});
  send(Click{.cell = Cell{3, 1}, .dragging = true});
  EXPECT_EQ(stack().size(), 12);
  player.keys("Q");
  send(Text{"s, x t", true}).keys("Enter H");
  send(Text{"oj", true}).keys("Enter M Esc").choose("Save as");
  send(Text{"../井x", true}).keys("Backspace Enter");
  EXPECT_EQ(player.dialog() + player.app().view().toast, "Saved as ../井");

  practice("Setups").choose("../井").keys("Enter");
  EXPECT_EQ(falling(), 'Z');
  EXPECT_THAT(stack(), testing::IsSupersetOf({Cell{0, 0}, Cell{9, 1}, Cell{7, 1}, Cell{6, 1}}));
  player.keys("C");
  EXPECT_EQ(falling(), 'L');
}

TEST_F(Practising, DiscardingASetupRemovesItsOwnFileWhateverThatIsCalled) {
  const auto wrong = player.home.write("setups/a.toml", "format = 99");
  const auto other = player.home.write("setups/b.toml", setup_text({"well", "tower", {}}));
  const auto own = player.home.write("setups/c.toml", setup_text({"well", "modern", {}}));
  EXPECT_EQ(practice("Setups").keys("Delete").dialog(), "") << "a new setup has no file";
  EXPECT_EQ(player.focus("well").keys("Delete").app().view().dialog->text, "well");
  EXPECT_EQ(std::get<view::Menu>(player.choose("Discard").page().main.front()).items.size(), 3);
  EXPECT_FALSE(std::filesystem::exists(own));
  EXPECT_TRUE(std::filesystem::exists(other));
  EXPECT_TRUE(std::filesystem::exists(wrong));
}

TEST_F(Practising, APaintedBoardIsNeverLostByAccident) {
  editor();
  send(Click{.cell = Cell{0, 0}});
  send(Click{.cell = Cell{8, 0}, .dragging = true});
  send(Text{"v115@vhAAgH"}).keys("U");
  EXPECT_EQ(stack().size(), 9);
  EXPECT_EQ(player.keys("Esc").choose("Leave").app().view().dialog->text, "It has not been saved.");
  EXPECT_EQ(player.choose("Leave").page().title, "Setups");
}

TEST_F(Practising, InATerminalTheKeysTypeTheirOwnText) {
  const auto type = [&](std::string_view bytes) {
    for (const terminal::Parsed& parsed : terminal::InputParser().feed(bytes))
      send(std::get<Input>(std::get<terminal::ConsoleEvent>(parsed)));
    return player.app().view().dialog->field;
  };
  editor();
  EXPECT_EQ(type("qtqi\x7fo"), "TO");
  player.keys("Enter Esc").choose("Save as");
  EXPECT_EQ(type("DT_Cannon (v2)! é"), "DT_Cannon (v2)! é");
}

TEST_F(Practising, WhatAnInputMethodComposesIsShownUntilItIsDone) {
  editor().keys("Esc").choose("Save as");
  EXPECT_EQ(send(Text{"kai ju", true, true}).keys("Enter").app().view().dialog->composition, "kai ju");
  const view::Dialog done = send(Text{"开局", true}).app().view().dialog.value();
  EXPECT_EQ(done.field.value() + done.composition, "开局");
}

TEST_F(Practising, ASetupThatWasWrittenByHandIsReplacedUnderItsOwnName) {
  player.home.write("setups/My Opener.toml", "rules = 'Modern'\nstack = ['##........']");
  practice("Setups").choose("My Opener").keys("Up Space Esc").choose("Save as").keys("Enter");
  EXPECT_EQ(files_in(player.home.path() / "setups", ".toml").size(), 1);
  practice("Setups").choose("My Opener");
  EXPECT_EQ(stack().size(), 3);
}

TEST_F(Practising, AnInvalidSetupIsListedWithItsError) {
  for (const auto& [text, cause] : {std::pair{"rules = 'modren'", "did you mean \"modern\""},
                                    {"queue = 'T'", "names no rule set"},
                                    {"rules = 'modern'\nstack = ['##']", "2 wide"}}) {
    player.home.write("setups/mine.toml", text);
    const view::Page page = practice("Setups").choose("mine").page();
    EXPECT_THAT(std::get<view::Note>(page.aside.front()).text,
                testing::AllOf(HasSubstr("mine.toml"), HasSubstr(cause)));
  }
}

TEST_F(Practising, TakingOverARaceShowsNoLevel) {
  player.play(four_wide(), {Mode::Kind::sprint, 20})
      .wait(2000)
      .lose()
      .choose("Watch the replay")
      .keys("End T");
  EXPECT_EQ(player.figure("Level"), "none");
}

TEST_F(Practising, AnyPointOfAReplayCanBePlayedOnWithItsPieces) {
  player.play("modern").lose().choose("Watch the replay").keys("Space Right Right Right");
  const view::Board there = player.stage().board;
  const std::vector<Cell> one_later = player.keys("Right").cells(Role::locked);
  EXPECT_TRUE(player.keys("Left T").stage().board == there);
  EXPECT_EQ(player.keys("Space").cells(Role::locked), one_later);
  EXPECT_EQ(player.keys("Esc").choose("Leave").keys("End T").stage().board.banner.text, "")
      << "the end offers the last piece";
}

TEST_F(Practising, ANewBagKeepsTheStackAndAPatternDecidesItsPieces) {
  practice();
  send(Text{"v115@bhD8BeC8KeAgH"}).keys("Q");
  EXPECT_THAT(send(Text{"[SZ", true}).keys("Enter").app().view().dialog.value().text,
              HasSubstr("character 4"));
  send(Text{"], *p7", true}).keys("Enter");
  std::set<char> first;
  for (int bag = 0; bag < 12; ++bag, player.keys("Space N")) first.insert(falling());
  EXPECT_THAT(first, testing::ElementsAre('S', 'Z'));
  EXPECT_EQ(stack().size(), 7);
}

TEST_F(Practising, OneKeySaysWhetherThereIsAPerfectClearAndShowsItsNextPiece) {
  EXPECT_THAT(practice().keys("F").app().view().caption, HasSubstr("No perfect clear"));
  send(Text{minowell::Setup{{"XXXXXX...."}, "SISSSS"}.as_fumen(*rule_set("modern").rules)});
  EXPECT_EQ(player.app().view().caption, "Perfect clear with one piece. Hold first, then place the I.");
  EXPECT_THAT(player.cells(Role::outline),
              testing::UnorderedElementsAre(Cell{6, 0}, Cell{7, 0}, Cell{8, 0}, Cell{9, 0}));
}

TEST_F(Practising, AFumenWithAPieceOnEachPageShowsWhereItGoes) {
  using movegen::Tetromino;
  practice();
  send(Text{
      fumen::write(std::vector<fumen::Page>{{{}, movegen::Placement{Tetromino::i, 0, 4, 0}},
                                            {{"...IIII..."}, movegen::Placement{Tetromino::o, 0, 0, 0}}})});
  EXPECT_THAT(player.cells(Role::outline), testing::Contains(Cell{6, 0}));
  EXPECT_THAT(player.keys("Space").cells(Role::outline), testing::Contains(Cell{0, 1}));
  EXPECT_THAT(player.keys("U Left Space").cells(Role::outline), testing::IsEmpty());
}

TEST_F(Practising, GarbageComesBackOrOnATimerAndAttackIsCounted) {
  practice();
  send(Text{
      minowell::Setup{std::vector<std::string>(5, "XXXXXXXXX."), "IO"}.as_fumen(*rule_set("modern").rules)});
  const std::string quad = "X " + times(5, "Right") + "Space";
  EXPECT_EQ(player.keys("B").wait(6000).keys(quad).stage().board.garbage, 2);
  EXPECT_EQ(player.figure("Attack") + ' ' + player.figure("APM") + ' ' + player.figure("APP"), "4 40.0 4.00");
  EXPECT_EQ(player.keys("Space U").stage().board.garbage, 2) << "undo brings the waiting lines back";
  EXPECT_EQ(player.keys("R B " + quad).stage().board.garbage, 4);
  const std::optional<int> after_a_minute = player.keys("R B B").wait(60'000).stage().board.garbage;
  EXPECT_NEAR(after_a_minute.value(), 20, 7);
  EXPECT_EQ(player.keys("R").wait(60'000).stage().board.garbage, after_a_minute);
}

TEST_F(Practising, TheEndScreenAndTheRecordsCountFinesse) {
  EXPECT_EQ(std::get<view::Note>(player.play("tower").keys("Left Right Space").lose().page().main.at(2)).text,
            "Finesse faults ×2");
  const view::Page history = player.choose("Menu", "Records").focus("History").page();
  EXPECT_EQ(std::get<view::Figures>(history.aside.at(1)).figures.back(),
            (view::Figure{"Finesse faults", "2"}));
}

}  // namespace
}  // namespace minowell::test
