// These tests drive a virtual controller through SDL's own game-controller layer.
#include <gmock/gmock.h>

#include "support/player.hpp"
#include "window/controllers.hpp"

namespace minowell::test {
namespace {

class VirtualController : public testing::Test {
 protected:
  void SetUp() override {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    controllers.emplace();
    player.open();
    plug_in();
  }

  void plug_in() {
    index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, 15, 0);
    joystick.reset(window::checked(SDL_JoystickOpen(index)));
    for (const int trigger : {SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_CONTROLLER_AXIS_TRIGGERRIGHT}) {
      SDL_JoystickSetVirtualAxis(joystick.get(), trigger, SDL_JOYSTICK_AXIS_MIN);
    }
    deliver();
  }

  void deliver() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
      for (const Input& input : controllers->on_event(event, {})) {
        const auto* const key = std::get_if<KeyInput>(&input);
        if (key != nullptr && key->is_new_press()) pressed.emplace_back(key->key.name());
        player.app().handle(input);
      }
    }
  }

  void hold(std::initializer_list<int> buttons) {
    for (int button = 0; button < 15; ++button) {
      SDL_JoystickSetVirtualButton(joystick.get(), button, std::ranges::count(buttons, button));
    }
    deliver();
  }
  void tap(int button) {
    hold({button});
    hold({});
  }
  void tilt(double x, double y) {
    SDL_JoystickSetVirtualAxis(joystick.get(), SDL_CONTROLLER_AXIS_LEFTX, static_cast<Sint16>(x * 32767));
    SDL_JoystickSetVirtualAxis(joystick.get(), SDL_CONTROLLER_AXIS_LEFTY, static_cast<Sint16>(y * 32767));
    deliver();
  }
  void squeeze(double fraction) {
    SDL_JoystickSetVirtualAxis(joystick.get(), SDL_CONTROLLER_AXIS_TRIGGERRIGHT,
                               static_cast<Sint16>((2 * fraction - 1) * 32767));
    deliver();
  }

  static constexpr int up = SDL_CONTROLLER_BUTTON_DPAD_UP;
  static constexpr int left = SDL_CONTROLLER_BUTTON_DPAD_LEFT;

  Player player;
  std::optional<window::Controllers> controllers;
  window::Owned<SDL_Joystick, SDL_JoystickClose> joystick;
  int index = 0;
  std::vector<std::string> pressed;
};

TEST_F(VirtualController, PlaysFromTheMenuToTheEndAndBack) {
  tap(SDL_CONTROLLER_BUTTON_A);
  tap(SDL_CONTROLLER_BUTTON_A);
  const int start = player.left();
  tap(left);
  EXPECT_EQ(player.left(), start - 1);
  tilt(-1, 0);
  EXPECT_EQ(player.wait(400).left(), 0);
  tilt(0, 0);
  tap(SDL_CONTROLLER_BUTTON_START);
  EXPECT_EQ(player.dialog(), "Paused");
  tap(SDL_CONTROLLER_BUTTON_B);
  for (int piece = 0; piece < 40; ++piece) tap(up);
  EXPECT_EQ(player.wait(1000).page().title, "Game over");
  tap(SDL_CONTROLLER_BUTTON_B);
  EXPECT_TRUE(player.page().logo);
}

TEST_F(VirtualController, UnpluggingPausesAndReleasesKeysAndANewOneWorks) {
  player.play("modern");
  hold({left});
  const int moved = player.left();
  joystick.reset();
  SDL_JoystickDetachVirtual(index);
  deliver();
  EXPECT_EQ(player.dialog(), "Paused");
  EXPECT_EQ(controllers->pads().deadline(), std::nullopt);
  plug_in();
  tap(SDL_CONTROLLER_BUTTON_A);
  EXPECT_EQ(player.wait(900).left(), moved);
  EXPECT_THAT(pressed, testing::ElementsAre("Pad Left", "Pad A"));
}

TEST_F(VirtualController, AWobbleIsOnePress) {
  for (const double fraction : {0.5, 0.6, 0.5, 0.6, 0.35, 0.9, 0.0}) {
    squeeze(fraction);
    tilt(fraction, 0);
  }
  EXPECT_THAT(pressed, testing::ElementsAre("Pad RT", "Stick Right"));
}

TEST_F(VirtualController, ADiagonalIsNeverUp) {
  hold({left, up});
  hold({up});
  hold({});
  for (const paint::Point at : {paint::Point{-0.7, -0.7}, {-0.3, -0.9}, {0, -1}, {0, 0}}) tilt(at.x, at.y);
  EXPECT_THAT(pressed, testing::ElementsAre("Pad Left", "Stick Left"));
  tap(up);
  tilt(0.1, -1);
  EXPECT_THAT(pressed, testing::ElementsAre("Pad Left", "Stick Left", "Pad Up", "Stick Up"));
}

TEST_F(VirtualController, AHeldDirectionRepeatsForTheMenus) {
  hold({left});
  EXPECT_FALSE(controllers->pads().repeat_due(Millis{349}));
  EXPECT_EQ(std::get<KeyInput>(controllers->pads().repeat_due(Millis{350}).value()).stroke, Stroke::repeat);
}

}  // namespace
}  // namespace minowell::test
