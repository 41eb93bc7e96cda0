#pragma once

#include <SDL.h>

#include <optional>
#include <string>

#include "base/key.hpp"

// These functions name the keys that SDL reports. Keys are bound by position and labelled by layout, so the
// same fingers work on any keyboard.

namespace minowell::window {

Key key_at(SDL_Scancode position);

/// Returns the label that the current layout prints on that key.
std::string cap_of(Key key);

}  // namespace minowell::window
