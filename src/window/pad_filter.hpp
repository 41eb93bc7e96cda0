#pragma once

#include <optional>
#include <set>

#include "formats/key.hpp"
#include "window/box.hpp"

namespace minowell::window {

/// A controller at one moment. Axes run from -1 to 1, with y downwards, and triggers from 0 to 1.
struct PadState {
  std::set<Key> buttons;
  Point stick;
  double left_trigger = 0;
  double right_trigger = 0;
};

/// Decides which keys an unsteady hand means to hold.
class PadFilter {
 public:
  const std::set<Key>& update(const PadState& state);

 private:
  std::optional<Key> stick_direction(Point stick) const;

  std::set<Key> held_;
  std::optional<Key> stick_;
  bool up_was_a_slip_ = false;
};

}  // namespace minowell::window
