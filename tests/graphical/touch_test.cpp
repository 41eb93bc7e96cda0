// These tests touch the real screens, which are laid out on a canvas that draws nothing.
#include <gmock/gmock.h>

#include "graphical/fingers.hpp"
#include "graphical/transcript.hpp"
#include "support/player.hpp"

namespace minowell::test {
namespace {

using graphical::Point;

class BlankRenderer : public paint::Renderer {
 public:
  paint::Size size() const override { return {390, 640}; }
  void clip(const std::optional<paint::Rect>& /*rect*/) override {}
  void fill(const paint::Rect& /*rect*/, paint::Paint /*paint*/) override {}
  std::unique_ptr<paint::Image> image_of(const paint::Bitmap& /*bitmap*/) override {
    return std::make_unique<Blank>();
  }
  paint::TextMetrics measure(const std::string& text, paint::Face /*face*/, int font_size) override {
    return {static_cast<int>(text.size()) * font_size / 2};
  }
  std::unique_ptr<paint::Image> image_of(const std::string& /*text*/, paint::Face /*face*/,
                                         int /*size*/) override {
    return nullptr;
  }

 private:
  struct Blank : paint::Image {
    paint::Size size() const override { return {}; }
    void draw(const paint::Rect& /*part*/, int /*x*/, int /*y*/, paint::Paint /*tint*/) const override {}
  };
};

class TouchScreen : public testing::Test {
 protected:
  void take_up(Player& opened) {
    opened.app().attach({.has_touch = true});
    opened.app().set_device(Device::touch);
    send({});
  }
  void send(const std::vector<Input>& inputs) {
    for (const Input& input : inputs) player.send(input);
    scene.show(player.app().view());
  }
  /// Returns the area of the last button whose text begins so, if it is in sight.
  std::optional<graphical::Box> box_of(const std::string& label) const {
    std::optional<graphical::Box> box;
    for (const auto& line : graphical::Transcript::of(*scene.shown()).lines) {
      if (line.click && (line.text + ',').starts_with(label + ',')) box = scene.box_of(*line.click);
    }
    return box;
  }
  Point at(const std::string& label) const { return box_of(label).value().centre(); }
  void down(int finger, Point point) { send(fingers.down(finger, point, now, {.middle = 195})); }
  void tap(const std::string& label) { swipe(at(label), at(label), 50); }
  void swipe(Point from, Point to, int ms) {
    down(0, from);
    send(fingers.move(0, {(from.x + to.x) / 2, (from.y + to.y) / 2}, now += Millis{ms / 2}));
    send(fingers.up(0, to, now += Millis{ms / 2}));
  }

  Player player;
  BlankRenderer renderer;
  graphical::Scene scene{renderer};
  graphical::Fingers fingers{scene, [this](Key key) { return player.app().is_game_key(key); }};
  Millis now{};
};

TEST_F(TouchScreen, AHeldButtonRepeatsAndAThumbRollsToTheNextButNeverIntoADrop) {
  take_up(player.play("modern"));
  down(1, at("Move left"));
  EXPECT_EQ(player.wait(500).left(), 0);
  send(fingers.move(1, at("Move right"), now));
  EXPECT_GE(player.wait(600).left(), 6);
  send(fingers.move(1, at("Hard drop"), now));
  EXPECT_THAT(player.cells(view::Tile::Role::locked), testing::IsEmpty());
  send(fingers.cancel(1));
  down(2, at("Hard drop"));
  const int spawned_at = player.left();
  EXPECT_EQ(player.cells(view::Tile::Role::locked).size(), 4U);
  EXPECT_EQ(player.wait(500).left(), spawned_at);
}

TEST_F(TouchScreen, HasButtonsOnlyForWhatTheRulesAllow) {
  take_up(player.play("classic"));
  EXPECT_TRUE(box_of("Rotate CCW"));
  for (const char* const label : {"Hard drop", "Hold", "Rotate 180", "Morph"})
    EXPECT_FALSE(box_of(label)) << label;
  take_up(player.play("morph"));
  EXPECT_TRUE(box_of("Morph"));
  tap("Pause");
  EXPECT_EQ(player.dialog(), "Paused");
  EXPECT_FALSE(box_of("Morph"));
}

TEST_F(TouchScreen, AFlungListGlidesToItsEndAndChoosesNothing) {
  take_up(player.open());
  tap("Settings");
  tap("Keys");
  const Settings before = player.app().settings();
  EXPECT_FALSE(box_of("Reset all"));
  const Point start = at("Hold");
  swipe(start, {start.x, start.y - 90}, 60);
  for (int frame = 0; frame < 200 && fingers.gliding(); ++frame) fingers.glide(now += Millis{16});
  send({});
  EXPECT_FALSE(fingers.gliding());
  EXPECT_EQ(player.app().settings(), before);
  EXPECT_EQ(player.dialog(), "");
  EXPECT_FALSE(box_of("Set all keys in turn"));
  tap("Reset all");
  EXPECT_EQ(player.dialog(), "Reset all");
}

TEST_F(TouchScreen, NoButtonRepeatsAnEntryOfTheMenu) {
  take_up(player.play("modern").keys("P"));
  EXPECT_THAT(player.app().view().prompts, testing::IsEmpty());
  take_up(player.keys("P").lose());
  EXPECT_THAT(player.app().view().prompts, testing::IsEmpty());
}

TEST_F(TouchScreen, AResultHasNoPadAndWaitsForTheThumbToPause) {
  take_up(player.play("tower"));
  while (box_of("Hard drop")) {
    tap("Hard drop");
    player.wait(100);
    send({});
  }
  for (int taps = 0; taps < 4; ++taps) {
    tap("Menu");
    EXPECT_EQ(player.wait(200).page().title, "Game over");
  }
  player.wait(200);
  tap("Menu");
  EXPECT_TRUE(player.page().logo);
}

TEST_F(TouchScreen, AnyUnfinishedGameCanBeSelectedAndDiscarded) {
  player.play("tower").keys("Space").leave();
  take_up(player.play("dos").keys("Space").leave().choose("Continue"));
  const std::vector<view::Item> games = std::get<view::Menu>(player.page().main.front()).items;
  for (const std::string& label : {games.at(1).label, std::string("Discard"), std::string("Discard")})
    tap(label);
  ASSERT_EQ(player.unfinished().size(), 1U);
  tap(games.at(0).label);
  tap("Open");
  EXPECT_EQ(player.dialog(), "Paused");
}

TEST_F(TouchScreen, AGameInTheHistoryHasAButtonToWatchIt) {
  take_up(player.play("tower").lose().choose("Menu", "Records", "History"));
  for (const char* const label : {"Tower", "Watch the replay"}) tap(label);
  EXPECT_TRUE(player.app().view().timeline);
}

TEST_F(TouchScreen, ADragPaintsTheCellsOnItsWay) {
  take_up(player.open(to::Editor{std::make_shared<const RuleSet>(rule_set("modern")), {}}));
  const auto cell = [&](int x) { return scene.box_of({.cell = Cell{x, 2}}).value().centre(); };
  swipe(cell(1), cell(7), 200);
  EXPECT_EQ(player.cells(view::Tile::Role::locked).size(), 7U);
}

}  // namespace
}  // namespace minowell::test
