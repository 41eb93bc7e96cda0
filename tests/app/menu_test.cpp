#include <gmock/gmock.h>

#include "present/number_text.hpp"
#include "support/player.hpp"
#include "view/wrap.hpp"

namespace minowell::test {
namespace {

view::Menu games_of(Player& player) {
  return std::get<view::Menu>(player.page().main.front());
}

TEST(Menu, PressingEnterTwiceStartsAGame) {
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
  player.open();
  for (const char* title : built_in_titles) {
    if (title == std::string("League")) continue;  // It leads on to versus.
    const view::Page end = player.choose(title).lose().page();
    EXPECT_EQ(end.title, "Game over");
    EXPECT_THAT(end.subtitle, testing::StartsWith(title));
    EXPECT_EQ(player.choose("Menu").focused().label, title);
  }
}

TEST(Menu, TheStartingLevelStaysWithinTheRules) {
  Player player;
  player.open().focus("DOS").set("Level", "2").keys("Right Right");
  EXPECT_EQ(player.choose("Start").figure("Level"), "2");
  EXPECT_EQ(player.leave().choose("DOS").figure("Level"), "2") << "it is remembered";
}

TEST(Menu, ANewRunOffersTheGameThatWasFinishedLast) {
  Player player;
  player.play("modern", {Mode::Kind::sprint, 100}).wait(2000).lose();
  EXPECT_EQ(player.open().keys("Enter Enter").figure("Lines"), "0 / 100");
  player.open().focus("DOS").set("Level", "2").choose("Start").lose();
  EXPECT_EQ(player.open().keys("Enter Enter").figure("Level"), "2");
}

TEST(Menu, TheMouseShowsAGameAndThenStartsIt) {
  Player player;
  player.open().click("Tower");
  EXPECT_EQ(std::get<view::Board>(player.page().aside.front()).columns, 15);
  Click right_arrow = player.place_of("Level");
  right_arrow.step = 1;
  player.send(right_arrow).click("Tower");
  EXPECT_EQ(player.figure("Level"), "1");
}

TEST(Menu, ListsThePlayersFilesAndExplainsAWrongOne) {
  Player player;
  player.home.write("rules/tiny.toml", "extends = 'modern'\nwell = { width = 4, height = 4 }");
  player.home.write("rules/broken.toml", "extends = 'modern'\nwell.width = 99");
  const auto items = games_of(player.open()).items;
  ASSERT_EQ(items.size(), built_in_titles.size() + 2);
  EXPECT_EQ(items[built_in_titles.size()].heading, "Your own");
  EXPECT_THAT(std::get<view::Note>(player.choose("broken.toml").keys("Right").page().aside.front()).text,
              testing::HasSubstr("broken.toml:2: well.width"));
  EXPECT_EQ(player.choose("tiny").stage().board.columns, 4);
}

TEST(Menu, WhateverIsPressedOrClickedExactlyOneVisibleMenuHasTheFocus) {
  constexpr std::array keys{"Up", "Down", "Left", "Right", "Enter", "Esc", "Tab"};
  Player player;
  player.home.write("rules/broken.toml", "wrong");
  player.play("dos").lose().choose("Menu");
  Random random(1, Random::Stream::pieces);
  std::string story;
  for (int step = 0; step < 1500; ++step) {
    if (player.playing() || player.app().finished()) player.open();
    const std::vector<std::string> labels = labels_of(player.app().view());
    if (random.below(3) == 0 && !labels.empty()) {
      story = labels.at(random.below(static_cast<int>(labels.size())));
      player.click(story);
    } else {
      player.keys(story = keys.at(random.below(keys.size())));
    }
    if (player.playing()) continue;
    // While the player tries out the handling, the keys belong to the board, which is lit to say so.
    const std::vector<view::Block> aside = player.page().aside;
    const auto* const board = aside.empty() ? nullptr : std::get_if<view::Board>(&aside.front());
    if (board != nullptr && board->skin.wall == palette::accent) player.keys("Esc");
    ASSERT_EQ(std::ranges::count(menus_of(player.app().view()), true, &view::Menu::active), 1)
        << "after " << story << " on " << player.page().title << ", at step " << step;
  }
}

TEST(Menu, AClickInTheSideMenuTakesTheFocusThere) {
  Player player;
  EXPECT_EQ(player.open().keys("Enter").click("Settings").keys("Esc").focused().label, "Settings");
}

TEST(Menu, EscLeadsToQuit) {
  Player player;
  EXPECT_FALSE(player.open().keys("Enter Esc Esc").app().finished());
  EXPECT_TRUE(player.keys("Enter").app().finished());
}

TEST(Wording, FiguresAreGroupedAndClocksNeverRoundUp) {
  EXPECT_EQ(number_text(1'002'030), "1,002,030");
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
