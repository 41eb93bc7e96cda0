#pragma once

#include <SDL.h>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// These functions reach past SDL to the window system, where SDL falls short. Each operating system has its
// own implementation.

namespace minowell::window {

/// Asks SDL to pass on the window system's own events too, where those carry a timestamp. SDL stamps an event
/// only when it reads it, which may be long after the key moved. Each native event comes just before the SDL
/// event that is made from it.
void ask_for_event_stamps();

/// Returns the time of such an event in milliseconds, on the window system's clock.
std::optional<std::uint32_t> stamp_of(const SDL_SysWMEvent& event);

void allow_screen_saver(SDL_Window* window);

struct FontFile {
  std::string path;
  int index = 0;
};

/// Returns installed fonts that may cover `text`, the best first. It is slow, so call it only when needed.
std::vector<FontFile> system_fonts_for(const std::u32string& text);

}  // namespace minowell::window
