#pragma once

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "engine/time.hpp"
#include "paint/box.hpp"
#include "view/input.hpp"

// The buttons, sticks and triggers of game controllers become named keys, such as "Pad A" and "Stick Left".
// The rest of the program binds them like any other key.

namespace minowell::graphical {

/// This is a controller's raw state. Axes run from -1 to 1, with y downwards, and triggers from 0 to 1.
struct PadState {
  std::set<Key> buttons;
  paint::Point stick;
  double left_trigger = 0;
  double right_trigger = 0;
};

/// The filter decides which keys the player means to hold, by ignoring wobbles and accidental diagonals.
class PadFilter {
 public:
  /// Returns the keys that now count as down.
  const std::set<Key>& update(const PadState& state);

 private:
  std::optional<Key> stick_direction(paint::Point stick) const;

  std::set<Key> down_;
  std::optional<Key> stick_;
  bool up_was_a_slip_ = false;
};

/// This class tracks every controller that is plugged in. Controllers are given to the two seats alternately.
/// A lone controller gets the second seat, since the first player has the keyboard.
class Pads {
 public:
  /// Both return the inputs that follow. A controller counts as plugged in from its first update.
  std::vector<Input> update(int id, const PadState& state, Millis now);
  std::vector<Input> unplug(int id, Millis now);

  /// Returns when the next repeat is due. The key that was pressed last repeats while it is held, as on a
  /// keyboard, which the menus rely on.
  std::optional<Millis> deadline() const { return repeating_ ? std::optional(repeat_at_) : std::nullopt; }
  std::optional<Input> repeat_due(Millis now);

 private:
  struct Pad {
    PadFilter filter{};
    PadState state{};
  };

  std::vector<Input> changes(Millis now);

  std::map<int, Pad> pads_;
  std::set<std::pair<Seat, Key>> down_;
  std::optional<Key> repeating_;
  Millis repeat_at_{};
};

}  // namespace minowell::graphical
