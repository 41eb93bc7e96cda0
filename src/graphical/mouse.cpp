#include "graphical/mouse.hpp"

namespace minowell::graphical {

std::optional<Input> input_for_press(MouseButton button, std::optional<Click> under) {
  if (button == MouseButton::left && under) return *under;
  if (button != MouseButton::right) return std::nullopt;
  if (!under || !under->cell) return KeyInput{"Esc", Stroke::tap};
  under->erasing = true;
  return *under;
}

std::optional<Click> click_for_drag(MouseButton pressed, std::optional<Click> under) {
  if (!under || !under->cell || pressed == MouseButton::none) return std::nullopt;
  under->dragging = true;
  under->erasing = pressed == MouseButton::right;
  return under;
}

std::optional<Input> Mouse::on_press(MouseButton button, Point at) {
  scene_.hover(std::nullopt);  // What was under the mouse may be elsewhere on the next screen.
  const std::optional<Click> under = scene_.click_at(at);
  slider_start_ = under && under->percent ? std::optional(at) : std::nullopt;
  return input_for_press(button, under);
}

std::optional<Input> Mouse::on_move(MouseButton pressed, Point at) {
  const std::optional<Click> under = scene_.click_at(at);
  scene_.hover(under);
  if (slider_start_ && pressed == MouseButton::left) return scene_.slider_click(*slider_start_, at.x);
  return click_for_drag(pressed, under);
}

}  // namespace minowell::graphical
