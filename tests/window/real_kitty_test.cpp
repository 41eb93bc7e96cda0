// This test runs the terminal front end in a real kitty. That must be installed, so only ./test --full runs
// it.
#include <gtest/gtest.h>

#include <thread>

#include "harness/desktop.hpp"
#include "support/temporary_folder.hpp"

namespace minowell::test {
namespace {

TEST(RealKitty, RotatingDoesNotStopAHeldDirection) {
  const TemporaryFolder home;
  const Desktop desktop;
  const std::string rules =
      home.write("still.toml",
                 "extends = 'modern'\nwell = { width = 30, height = 12 }\nlook = { ghost = false, left = [], "
                 "right = [] }\n"
                 "moves.hold = false\ndealer.pieces = 'I'\ntimers.fall_us = [600000000]\n"
                 "pieces.I = { colour = '#ff0000', enter = [10, -3] }");
  const Process kitty(
      {"kitty", "--config", "NONE", "-o", "remember_window_size=no", "-o", "initial_window_width=80c", "-o",
       "initial_window_height=24c", MINOWELL_PROGRAM, "play", rules, "--terminal"},
      {{"DISPLAY", desktop.name()}, {"HOME", home.path()}, {"LANG", "C.UTF-8"}}, silence_output);
  const auto piece = [&] { return desktop.screenshot().area_of(rgb(0xff0000)).value_or(Screenshot::Area{}); };
  ASSERT_TRUE(eventually([&] { return piece().low.x > 0; }, std::chrono::seconds{60}));
  desktop.focus(true);
  std::this_thread::sleep_for(std::chrono::milliseconds{500});
  const Screenshot::Area flat = piece();
  const int cell = (flat.high.x + 1 - flat.low.x) / 4;

  // The keyboard's own repeat of Left ends at the rotation, so the piece keeps moving only if releases are
  // reported.
  desktop.hold("Left", true);
  desktop.tap("Up");
  EXPECT_TRUE(eventually([&] { return piece().low.x == flat.low.x - 25 * cell; }));
  EXPECT_EQ(piece().high.x + 1 - piece().low.x, cell) << "it is upright";

  desktop.hold("Left", false);
  desktop.tap("Right");
  std::this_thread::sleep_for(std::chrono::milliseconds{600});
  EXPECT_EQ(piece().low.x, flat.low.x - 24 * cell) << "neither key is stuck";
}

}  // namespace
}  // namespace minowell::test
