// Practice, set-ups, the drill and the review, from the player's chair.
#include <gmock/gmock.h>

#include "support/player.hpp"
#include "support/script.hpp"

namespace minowell::test {
namespace {

using testing::HasSubstr;
using Role = view::Tile::Role;

class Practising : public testing::Test {
 protected:
  /// The keys choose among the options of modern.
  Player& practice(const std::string& keys = "") {
    return player.open().keys("Down Down Enter " + keys + " Enter");
  }
  Player& editor() { return practice("Right Down").keys("Enter"); }
  Player& send(const Input& input) {
    player.app().handle(input);
    return player.settle();
  }
  std::vector<Cell> stack() { return player.cells(Role::locked); }
  char falling() { return player.stage().well.tiles.back().letter; }

  Player player;
};

TEST_F(Practising, UndoRedoRetryAndGravityAndNothingIsRecorded) {
  const view::Stage start = practice().stage();
  EXPECT_TRUE(player.wait(5000).stage() == start);
  const view::Stage two = player.keys("Space Left Space").wait(2000).stage();
  EXPECT_EQ(player.keys("U").cells(Role::locked).size(), 4);
  EXPECT_TRUE(player.keys("Y").stage() == two);
  EXPECT_TRUE(player.keys("R").stage() == start);
  EXPECT_FALSE(player.keys("G").wait(1000).stage() == start);
  EXPECT_EQ(player.keys(times(30, "Space")).stage().well.banner, "Undo?");
  EXPECT_EQ(player.keys("Backspace").stage().well.banner, "");
  player.keys("Esc End Enter");
  EXPECT_FALSE(std::filesystem::exists(player.home.path() / "data"));
}

TEST_F(Practising, TheHintOutlinesTheBotsPlacementForAPastedQuiz) {
  practice();
  send(Text{Diagram{{"XX........", "X...XXXXXX", "XX.XXXXXXX"}, "TTTTTT", 'T'}.as_fumen(
      *rule_set("modern").rules)});
  EXPECT_THAT(player.keys("H").cells(Role::outline),
              testing::UnorderedElementsAre(Cell{1, 1}, Cell{2, 1}, Cell{3, 1}, Cell{2, 0}));
  EXPECT_THAT(player.keys("H").cells(Role::outline), testing::IsEmpty());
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
  player.keys("Esc End Up Enter");
  EXPECT_EQ(fumen::read(player.app().take_clipboard()).at(0).stack, pages[1].stack);
}

TEST_F(Practising, ASetUpIsPaintedTypedMirroredSavedAndPlayedAnotherDay) {
  editor().keys("F Space Right Space Space");
  send(Click{.cell = Cell{2, 1}});
  send(Click{.cell = Cell{3, 1}, .dragging = true});
  EXPECT_EQ(stack().size(), 12);
  player.keys("Q");
  send(Text{"s, x t", true}).keys("Enter H");
  send(Text{"oj", true}).keys("Enter M Esc Down Enter");
  send(Text{"../井x", true}).keys("Backspace Enter");
  EXPECT_EQ(player.dialog(), "Saved");

  EXPECT_EQ(std::get<view::Menu>(practice("Right Down").page().main.front()).items.at(1).label, "../井");
  player.keys("Down Enter Enter");
  EXPECT_EQ(falling(), 'Z');
  EXPECT_THAT(stack(), testing::IsSupersetOf({Cell{0, 0}, Cell{9, 1}, Cell{7, 1}, Cell{6, 1}}));
  player.keys("C");
  EXPECT_EQ(falling(), 'L');
}

TEST_F(Practising, DiscardingASetUpRemovesItsOwnFileWhateverThatIsCalled) {
  const auto wrong = player.home.write("setups/a.toml", "format = 99");
  const auto other = player.home.write("setups/b.toml", diagram_text({"well", "tower", {}}));
  const auto own = player.home.write("setups/c.toml", diagram_text({"well", "modern", {}}));
  EXPECT_EQ(practice("Right Down").keys("Delete").dialog(), "") << "a new set-up has no file";
  EXPECT_EQ(player.keys("Down Delete").app().view().dialog->text, "well");
  EXPECT_EQ(std::get<view::Menu>(player.keys("Down Enter").page().main.front()).items.size(), 2);
  EXPECT_FALSE(std::filesystem::exists(own));
  EXPECT_TRUE(std::filesystem::exists(other));
  EXPECT_TRUE(std::filesystem::exists(wrong));
}

TEST_F(Practising, PaintingIsNeverLostByASlip) {
  editor();
  send(Click{.cell = Cell{0, 0}});
  send(Click{.cell = Cell{8, 0}, .dragging = true});
  send(Text{"v115@vhAAgH"}).keys("U");
  EXPECT_EQ(stack().size(), 9);
  EXPECT_EQ(player.keys("Esc End Enter").app().view().dialog->text, "It has not been saved.");
  EXPECT_EQ(player.keys("Down Enter").page().title, "Set-ups");
}

TEST_F(Practising, InATerminalTheKeysType) {
  editor().app().attach({FrontEnd::Keys::terminal_taps});
  player.keys("Q T Q I Backspace O");
  EXPECT_EQ(player.app().view().dialog->field, "TO");
}

TEST_F(Practising, AnyPointOfAReplayCanBePlayedOnWithItsPieces) {
  player.play("modern").lose().keys("Down Enter Space Right Right Right");
  const view::Well there = player.stage().well;
  const std::vector<Cell> one_later = player.keys("Right").cells(Role::locked);
  EXPECT_TRUE(player.keys("Left T").stage().well == there);
  EXPECT_EQ(player.keys("Space").cells(Role::locked), one_later);
  EXPECT_EQ(player.keys("Esc End Enter End T").stage().well.banner, "") << "the end offers the last piece";
}

TEST_F(Practising, TheDrillShowsTheShortestKeysAfterAFaultAndAsksAgain) {
  practice("Right End");
  for (int solved = 1; solved <= 12; ++solved) {
    const std::vector<Cell> target = player.cells(Role::outline);
    player.keys(times(4, "Left Right") + "Space");
    ASSERT_EQ(player.cells(Role::outline), target);
    const std::vector<view::Figure> figures = player.panels<view::Figure>();
    for (const view::Figure& step : std::span(figures).subspan(3)) {
      const std::map<std::string, std::string> arrows{{"←", "Left"}, {"→", "Right"}, {"↑", "Up"}};
      const std::string key = arrows.contains(step.value) ? arrows.at(step.value) : step.value;
      player.key(key, Stroke::press).wait(step.label == "Hold down" ? 600 : 10).key(key, Stroke::release);
    }
    ASSERT_EQ(player.figure("Solved") + ' ' + player.figure("Faults"), fmt::format("{0} {0}", solved));
  }
}

TEST_F(Practising, TheEndScreenAndTheRecordsCountFinesse) {
  EXPECT_EQ(player.play("tower").keys("Left Right Space").lose().figure("Extra keys"), "2");
  const view::Page history = player.keys("Esc Esc End Up Up Enter Down").page();
  EXPECT_EQ(std::get<view::Figures>(history.aside.at(1)).figures.back(), (view::Figure{"Extra keys", "2"}));
}

TEST_F(Practising, AReviewShowsProgressThenTheCostliestMovesAndRetriesOne) {
  player.play("modern").lose().keys("Down Down").app().handle(KeyInput{"Enter"});
  EXPECT_TRUE(std::holds_alternative<view::Progress>(player.page().main.front()));
  EXPECT_EQ(player.keys("Esc").page().title, "You lost");
  const view::Page review = player.keys("Enter").page();
  EXPECT_EQ(std::get<view::Menu>(review.main.back()).items.size(), 6);
  const view::Well played = std::get<view::Comparison>(review.aside.front()).wells[0];
  EXPECT_EQ(player.keys("Enter").cells(Role::locked).size(), played.tiles.size() - 4);
}

TEST_F(Practising, AReviewNamesTheUnitOfItsCosts) {
  const auto title = [&](const std::string& rules) {
    return std::get<view::Chart>(player.play(rules).lose().keys("Down Down Enter").page().main.front()).title;
  };
  EXPECT_EQ(title("modern"), "Cost, in rows of attack");
  EXPECT_EQ(title("tower"), "Cost, in holes");
}

}  // namespace
}  // namespace minowell::test
