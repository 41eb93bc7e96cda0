#pragma once

#include "app/app.hpp"

// This is the entry point of the graphical front end, which is built on SDL.

namespace minowell::window {

/// Runs the application in a window until it is closed. Returns false at once if there is no display.
bool run(App& app);

}  // namespace minowell::window
