// Each setting is changed on its screen, and then seen at work after a fresh start.
#include <gmock/gmock.h>

#include "support/player.hpp"
#include "support/script.hpp"

namespace minowell::test {
namespace {

using Role = view::Tile::Role;

class SettingsFlow : public testing::Test {
 protected:
  /// Goes to a line of a tab, and presses keys there.
  Player& at(int tab, int line, const std::string& keys = "") {
    return player.open().keys("End Up Enter " + times(tab, "Down") + "Enter " + times(line, "Down") + keys);
  }
  view::Menu list() { return std::get<view::Menu>(player.page().main.front()); }
  int cells_moved(const std::string& key, int ms) {
    const Cell start = player.cells().front();
    const Cell moved = player.key(key, Stroke::press).wait(ms).cells().front() - start;
    return std::abs(moved.x + moved.y);
  }

  Player player;
};

TEST_F(SettingsFlow, DasArrAndSoftDrop) {
  at(0, 0, times(67, "Left") + "Down " + times(23, "Left") + "Down " + times(10, "Left"));
  player.play("paper");
  EXPECT_EQ(cells_moved("Left", 120), 4);
  player.play("modern");
  EXPECT_EQ(cells_moved("Down", 300), 4);
  at(0, 2).app().handle(Click{list().id, 2, 0, 100});
  EXPECT_EQ(list().items[2].value, "Instant");
  player.play("modern");
  EXPECT_EQ(cells_moved("Down", 0), 19);
}

TEST_F(SettingsFlow, TheWellBesideThemTriesThemAtOnce) {
  const auto leftmost = [&] {
    return std::ranges::min(std::get<view::Well>(player.page().aside.front()).tiles, {},
                            [](auto& t) { return t.at.x; })
        .at.x;
  };
  at(0, 1, times(33, "Left") + "End Enter").key("Left", Stroke::press).wait(166);
  EXPECT_GT(leftmost(), 0);
  player.wait(1);
  EXPECT_EQ(leftmost(), 0);
  player.keys("Esc");
  EXPECT_TRUE(list().active);
}

TEST_F(SettingsFlow, TheCutAndTheGuardAreOffUntilSet) {
  const auto shifts_after_drop = [&] {
    const int start = player.play("modern").key("Left", Stroke::press).wait(400).keys("Space").left();
    return player.wait(60).left() != start;
  };
  const auto drops_after_lock = [&] {
    return player.play("modern").keys(times(20, "Down")).wait(510).keys("Space").cells(Role::locked).size() ==
           8;
  };
  EXPECT_TRUE(shifts_after_drop());
  EXPECT_TRUE(drops_after_lock());
  at(0, 3, times(20, "Right") + "Down Right Right");
  EXPECT_FALSE(shifts_after_drop());
  EXPECT_FALSE(drops_after_lock());
}

TEST_F(SettingsFlow, AnAddedKeyBeatsARuleSetsLetterAndIsInTheGuide) {
  at(1, 3, "Enter A");
  EXPECT_EQ(list().items[3].value, "Space, A");
  EXPECT_EQ(player.play("tower").keys("A Space").cells(Role::locked).size(), 8);
  EXPECT_THAT(player.panels<view::Guide>().front().hints,
              testing::Contains(view::Hint{{"A", "Space"}, "Drop"}));
}

TEST_F(SettingsFlow, AConflictIsShownOnBothSidesUntilOneIsRemoved) {
  at(1, 0, "Enter X");
  EXPECT_EQ(list().items[0].tone, view::Tone::bad);
  EXPECT_EQ(list().items[4].tone, view::Tone::bad);
  EXPECT_THAT(std::get<view::Note>(player.page().main.back()).text, testing::HasSubstr("Turn"));
  at(1, 4, "Enter X");
  EXPECT_THAT(list().items, testing::Each(testing::Field(&view::Item::tone, view::Tone::plain)));
}

TEST_F(SettingsFlow, TheWaitForAKeyCanBeCancelledAndAResetRestoresAll) {
  at(1, 0, "Enter Esc Enter").wait(5000).keys("J");
  EXPECT_EQ(list().items[0].value, "←");
  at(1, 0, "Enter Left");
  EXPECT_EQ(list().items[0].value, "None");
  EXPECT_EQ(list().items[0].tone, view::Tone::bad);
  at(1, 0, "End Enter Esc");
  EXPECT_EQ(list().items[0].value, "None");
  at(1, 0, "End Enter Enter");
  EXPECT_EQ(list().items[0].value, "←");
}

TEST_F(SettingsFlow, WhileAKeyIsAwaitedTheGuideOffersOnlyToCancel) {
  const view::View waiting = at(1, 0, "Enter").app().view();
  ASSERT_EQ(waiting.hints.size(), 1);
  player.app().handle(Click::on_hint(waiting.hints.front().on_click.value()));
  EXPECT_EQ(player.dialog(), "");
  EXPECT_EQ(list().items[0].value, "←");
}

TEST_F(SettingsFlow, AControllerAloneCanRebindAButton) {
  player.open().keys("Pad_Up Pad_Up Pad_A Stick_Down Pad_Down Pad_A Pad_Down Pad_Down Pad_Down Pad_A Pad_LS");
  EXPECT_EQ(player.app().view().hints[1].keys.front(), "A");
  EXPECT_EQ(player.play("modern").keys("Pad_LS").cells(Role::locked).size(), 4);
  EXPECT_THAT(player.stage().guide, testing::Contains(view::Hint{{"Start"}, "Pause", Key{"Pad Start"}}));
}

TEST_F(SettingsFlow, SkinGhostAndGrid) {
  at(3, 0, "Left Down Right Down Right");
  const view::Well well = player.play("morph").stage().well;
  EXPECT_EQ(well.skin.tiles, Skin::Tiles::arcade);
  EXPECT_EQ(well.skin.empty, Skin::Empty::grid);
  EXPECT_EQ(player.cells(Role::ghost).size(), 4);
  at(3, 0, "Right Down Right Down Right");
  EXPECT_EQ(player.play("modern").stage().well.skin.empty, Skin::Empty::blank);
  EXPECT_THAT(player.cells(Role::ghost), testing::IsEmpty());
}

TEST_F(SettingsFlow, PalettePatternsAndReducedMotion) {
  at(3, 3, "Enter Down Enter Down Enter");
  const view::Well well = player.play(four_wide()).keys("Space").stage().well;
  EXPECT_EQ(well.tiles.back().colour, rgb(0x56b4e9));
  EXPECT_TRUE(well.skin.patterns);
  EXPECT_THAT(well.glows, testing::IsEmpty());
  EXPECT_FALSE(player.app().animating());
  EXPECT_EQ(player.panels<view::Callout>().front().name, "Single");
}

TEST_F(SettingsFlow, VolumesAndWhenTheTunePlays) {
  at(4, 0, "Left Down Right");
  EXPECT_EQ(player.open().app().volumes().music, 0);
  EXPECT_EQ(player.play("dos").app().volumes().effects, 65);
  EXPECT_EQ(player.app().volumes().music, 45);
  EXPECT_EQ(player.keys("P").app().volumes().music, 0);
}

TEST_F(SettingsFlow, EventsHaveTheirCues) {
  using enum Cue::Kind;
  const auto heard = [&](const std::string& keys, int ms = 0) {
    return player.keys(keys).wait(ms).app().take_cues();
  };
  player.play("modern");
  EXPECT_EQ(heard("Left Up C"), (std::vector<Cue>{{shift}, {turn}, {swap}}));
  EXPECT_EQ(heard(times(20, "Down"), 500), std::vector<Cue>{{lock}});
  player.play(four_wide("levels.every = 2"), {Mode::Kind::marathon, 2});
  EXPECT_EQ(heard("Space"), (std::vector<Cue>{{drop}, {clear, 1}}));
  EXPECT_EQ(heard("Space"), (std::vector<Cue>{{drop}, {clear, 1}, {combo, 1}, {level}, {won}}));
}

TEST_F(SettingsFlow, TheLanguageIsTheFlagsOrTheSettingsOrTheSystems) {
  const auto first_word = [&] { return player.open().page().side->items.front().label; };
  player.system_language = Language::vietnamese;
  EXPECT_EQ(first_word(), "Chơi");
  EXPECT_EQ(at(5, 0, "Right Right").page().title, "设置");
  EXPECT_EQ(first_word(), "开始游戏");
  player.asked_language = Language::english;
  EXPECT_EQ(first_word(), "Play");
  EXPECT_EQ(at(5, 0, "Right").page().title, "Cài đặt");
}

TEST_F(SettingsFlow, RestartNeedNotAsk) {
  at(5, 1, "Enter");
  EXPECT_THAT(player.play("dos").keys("Space R").cells(Role::locked), testing::IsEmpty());
  EXPECT_EQ(player.dialog(), "");
}

TEST_F(SettingsFlow, AFolderThatCannotBeWrittenIsShownAndTheGameStillPlays) {
  std::filesystem::remove(player.home.path());
  std::ofstream(player.home.path()) << "a file where the folder should be";
  at(3, 1, "Left");
  EXPECT_THAT(player.app().view().notice, testing::HasSubstr("cannot be saved"));
  EXPECT_THAT(player.keys("Esc Esc Home Enter Enter").cells(Role::ghost), testing::IsEmpty());
  EXPECT_EQ(player.wait(6000).keys("Left").app().view().notice, "");
}

}  // namespace
}  // namespace minowell::test
