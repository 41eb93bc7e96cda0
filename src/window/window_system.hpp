#pragma once

#include <SDL.h>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// These reach past SDL to the window system, where SDL falls short.

namespace minowell::window {

/// SDL stamps an event when it reads it, which may be long after the key moved. This has it pass on the
/// window system's own events too, where they carry a time. Each comes just before what SDL makes of it.
void ask_for_event_stamps();

/// Returns the time of such an event in milliseconds, on the window system's clock.
std::optional<std::uint32_t> stamp_of(const SDL_SysWMEvent& event);

void allow_screen_saver(SDL_Window* window);

struct FontFile {
  std::string path;
  int index = 0;
};

/// Installed fonts that may cover `text`, the best first. It is slow, so it is asked only when it is needed.
std::vector<FontFile> system_fonts_for(const std::u32string& text);

}  // namespace minowell::window
