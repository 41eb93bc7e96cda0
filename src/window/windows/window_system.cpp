#include "window/window_system.hpp"

namespace minowell::window {

// SDL passes on the messages of Windows without their times.
void ask_for_event_stamps() {}

std::optional<std::uint32_t> stamp_of(const SDL_SysWMEvent& /*event*/) {
  return std::nullopt;
}

void allow_screen_saver(SDL_Window* /*window*/) {
  SDL_EnableScreenSaver();
}

}  // namespace minowell::window
