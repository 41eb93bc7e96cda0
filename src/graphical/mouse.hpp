#pragma once

#include <cstdint>
#include <optional>

#include "graphical/scene.hpp"

namespace minowell::graphical {

enum class MouseButton : std::uint8_t { none, left, right };

// These two say what the buttons mean. `under` is what a left click at that point would do.

/// The right button erases on a board's cell, and goes back anywhere else.
std::optional<Input> input_for_press(MouseButton button, std::optional<Click> under);
/// Returns the click that a move over a board's cell makes while that button is down.
std::optional<Click> click_for_drag(MouseButton pressed, std::optional<Click> under);

/// The mouse lights up what it is over, clicks, paints cells and drags sliders.
class Mouse {
 public:
  explicit Mouse(Scene& scene) : scene_(scene) {}

  std::optional<Input> on_press(MouseButton button, Point at);
  std::optional<Input> on_move(MouseButton pressed, Point at);

 private:
  Scene& scene_;
  /// The button went down at this point, if that was on a slider.
  std::optional<Point> slider_start_;
};

}  // namespace minowell::graphical
