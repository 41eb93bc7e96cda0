#pragma once

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "base/key.hpp"
#include "engine/time.hpp"
#include "paint/box.hpp"
#include "view/input.hpp"
#include "window/sdl.hpp"

namespace minowell::window {

/// A controller at one moment. Axes run from -1 to 1, with y downwards, and triggers from 0 to 1.
struct PadState {
  std::set<Key> buttons;
  paint::Point stick;
  double left_trigger = 0;
  double right_trigger = 0;
};

/// Decides which keys an unsteady hand means to hold.
class PadFilter {
 public:
  const std::set<Key>& update(const PadState& state);

 private:
  std::optional<Key> stick_direction(paint::Point stick) const;

  std::set<Key> down_;
  std::optional<Key> stick_;
  bool up_was_a_slip_ = false;
};

/// Every game controller that is plugged in, now or later. They take turns at the two seats, and one
/// alone has the second, as the first player has the keyboard.
class Controllers {
 public:
  /// Whatever inputs follow from an event; none if it is not a controller's.
  std::vector<Input> on_event(const SDL_Event& event, Millis now);

  /// A held direction repeats as a keyboard's does, for the menus.
  std::optional<Millis> deadline() const { return repeating_ ? std::optional(repeat_at_) : std::nullopt; }
  std::optional<Input> repeat_due(Millis now);

 private:
  struct Pad {
    Owned<SDL_GameController, SDL_GameControllerClose> handle;
    PadFilter filter{};
    PadState state{};
  };

  std::vector<Input> changes(Millis now);

  Subsystem subsystem_{SDL_INIT_GAMECONTROLLER};
  std::map<SDL_JoystickID, Pad> pads_;
  /// By seat.
  std::set<std::pair<Seat, Key>> down_;
  std::optional<Key> repeating_;
  Millis repeat_at_{};
};

}  // namespace minowell::window
