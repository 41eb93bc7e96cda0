#pragma once

#include <map>
#include <optional>
#include <vector>

#include "graphical/pads.hpp"
#include "window/sdl.hpp"

namespace minowell::window {

/// This class reads every controller that is plugged in, now or later, through SDL.
class Controllers {
 public:
  /// Returns the inputs that follow from an event, or none if it is not a controller's event.
  std::vector<Input> on_event(const SDL_Event& event, Millis now);
  graphical::Pads& pads() { return pads_; }

 private:
  struct Device {
    Owned<SDL_GameController, SDL_GameControllerClose> handle;
    graphical::PadState state{};
  };

  Subsystem subsystem_{SDL_INIT_GAMECONTROLLER};
  std::map<SDL_JoystickID, Device> devices_;
  graphical::Pads pads_;
};

}  // namespace minowell::window
