#pragma once

#include "app/app.hpp"

// This is the entry point of the terminal front end.

namespace minowell::terminal {

/// Runs the application in the terminal, and returns the exit status. Throws an InputError if there is no
/// terminal that it can run in.
int run(App& app);

}  // namespace minowell::terminal
