#pragma once

#include <SDL.h>

#include <cstdint>
#include <optional>

// SDL stamps an event when it reads it, which may be long after the key moved. X11 says when that really was.
namespace minowell::window {

/// Has SDL pass on the window system's own events, where they carry a time. Each comes just before what SDL
/// makes of it.
void ask_for_event_stamps();

/// Returns the time of such an event in milliseconds, on the window system's clock.
std::optional<std::uint32_t> stamp_of(const SDL_SysWMEvent& event);

}  // namespace minowell::window
