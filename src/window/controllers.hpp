#pragma once

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "engine/time.hpp"
#include "view/input.hpp"
#include "window/pad_filter.hpp"
#include "window/sdl.hpp"

namespace minowell::window {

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
  std::set<std::pair<int, Key>> held_;
  std::optional<Key> repeating_;
  Millis repeat_at_{};
};

}  // namespace minowell::window
