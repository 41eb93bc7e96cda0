#include "window/pad_filter.hpp"

#include <array>
#include <cmath>

namespace minowell::window {
namespace {

// It takes more to press than to keep pressed, so that a wobble about either is not a second press.
constexpr double to_press = 0.55;
constexpr double to_keep = 0.3;

struct Direction {
  Key key;
  Point unit;
};

constexpr std::array<Direction, 4> directions{
    {{"Stick Left", {-1, 0}}, {"Stick Right", {1, 0}}, {"Stick Down", {0, 1}}, {"Stick Up", {0, -1}}}};

}  // namespace

/// A stick is one of four directions, never two. The one that it has, it keeps well past the diagonal.
std::optional<Key> PadFilter::stick_direction(Point stick) const {
  std::optional<Key> fresh;
  for (const auto& [key, unit] : directions) {
    const double along = stick.x * unit.x + stick.y * unit.y;
    const double across = std::abs(stick.x * unit.y + stick.y * unit.x);
    if (key == stick_ && along > to_keep && across < 1.5 * along) return key;
    // Up may be the drop, so it must be meant: straight, and from the middle.
    const bool aimed = key == "Stick Up" ? across < 0.5 * along && !stick_ : across <= along;
    if (along > to_press && aimed && !fresh) fresh = key;
  }
  return fresh;
}

const std::set<Key>& PadFilter::update(const PadState& state) {
  std::set<Key> held = state.buttons;
  const bool sideways = held.contains("Pad Left") || held.contains("Pad Right");
  up_was_a_slip_ = held.contains("Pad Up") && !held_.contains("Pad Up") && (sideways || up_was_a_slip_);
  if (up_was_a_slip_) held.erase("Pad Up");

  if (state.left_trigger > (held_.contains("Pad LT") ? to_keep : to_press)) held.insert("Pad LT");
  if (state.right_trigger > (held_.contains("Pad RT") ? to_keep : to_press)) held.insert("Pad RT");

  if (const std::optional<Key> direction = stick_direction(state.stick)) {
    stick_ = direction;
    held.insert(*direction);
  } else if (std::hypot(state.stick.x, state.stick.y) < to_keep) {
    stick_.reset();
  }
  return held_ = std::move(held);
}

}  // namespace minowell::window
