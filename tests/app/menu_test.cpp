#include <gmock/gmock.h>

#include "support/player.hpp"
#include "view/number_text.hpp"
#include "view/wrap.hpp"

namespace minowell::test {
namespace {

view::Menu games_of(Player& player) {
  return std::get<view::Menu>(player.page().main.front());
}

TEST(Menu, EnterAndEnterStartAGame) {
  Player player;
  EXPECT_FALSE(player.open().keys("Enter").playing());
  EXPECT_TRUE(player.keys("Enter").playing());
}

TEST(Menu, AHeldEnterChoosesOnce) {
  Player player;
  EXPECT_FALSE(player.open().key("Enter", Stroke::press).key("Enter", Stroke::repeat).playing());
}

TEST(Menu, EveryGameCanBePlayedToItsEndAndTheMenuComesBackToIt) {
  Player player;
  player.open().keys("Enter");
  for (const char* title : {"Modern", "Classic", "Tower", "Pivot", "Paper", "Morph", "DOS"}) {
    const view::Page end = player.keys("Enter").lose().page();
    EXPECT_EQ(end.title, "You lost");
    EXPECT_THAT(end.subtitle, testing::StartsWith(title));
    player.keys("Esc Down");
  }
}

TEST(Menu, TheStartingLevelStaysWithinTheRules) {
  Player player;
  EXPECT_EQ(player.open().keys("Enter End Right Right Right Right Enter").figure("Level"), "2");
  EXPECT_EQ(player.keys("Esc Enter Enter").figure("Level"), "2") << "it is remembered";
}

TEST(Menu, ANewRunOffersTheGameThatWasFinishedLast) {
  Player player;
  player.play("modern", {Mode::Kind::sprint, 100}).wait(2000).lose();
  EXPECT_EQ(player.open().keys("Enter Enter").figure("Lines"), "0 / 100");
  player.open().keys("Enter End Right Right Enter").lose();
  EXPECT_EQ(player.open().keys("Enter Enter").figure("Level"), "2");
}

TEST(Menu, TheMouseShowsAGameAndThenStartsIt) {
  Player player;
  player.open().app().handle(Click{games_of(player).id, 2});
  EXPECT_EQ(std::get<view::Well>(player.page().aside.front()).columns, 15);
  player.app().handle(Click{std::get<view::Menu>(player.page().aside.back()).id, 0, 1});
  player.app().handle(Click{games_of(player).id, 2});
  EXPECT_EQ(player.figure("Level"), "1");
}

TEST(Menu, ListsThePlayersFilesAndExplainsAWrongOne) {
  Player player;
  player.home.write("rules/tiny.toml", "extends = 'modern'\nwell = { width = 4, height = 4 }");
  player.home.write("rules/broken.toml", "extends = 'modern'\nwell.width = 99");
  const auto items = games_of(player.open()).items;
  ASSERT_EQ(items.size(), 9);
  EXPECT_EQ(items[7].heading, "Your own");
  EXPECT_THAT(std::get<view::Note>(player.keys("Enter End Enter Right").page().aside.front()).text,
              testing::HasSubstr("broken.toml:2: well.width"));
  EXPECT_EQ(player.keys("Up Enter").stage().well.columns, 4);
}

TEST(Menu, EscLeadsToQuit) {
  Player player;
  EXPECT_FALSE(player.open().keys("Enter Esc Esc").app().finished());
  EXPECT_TRUE(player.keys("Enter").app().finished());
}

TEST(Wording, FiguresAreGroupedAndClocksNeverRoundUp) {
  EXPECT_EQ(grouped(1'002'030), "1,002,030");
  EXPECT_EQ(clock_text(Millis{59'999}, 2), "0:59.99");
  EXPECT_EQ(clock_text(Millis{3'661'000}, 0), "1:01:01");
}

TEST(Wording, WrapsAtSpacesAndBetweenChineseCharacters) {
  const Fits five = [](const std::string& text) { return code_points(text).size() <= 5; };
  EXPECT_THAT(wrapped("one to threefold", five), testing::ElementsAre("one", "to", "three", "fold"));
  EXPECT_THAT(wrapped("一二三四五。六", five), testing::ElementsAre("一二三四", "五。六"));
  EXPECT_EQ(shortened("abcdefg", "…", five), "abcd…");
}

}  // namespace
}  // namespace minowell::test
