#pragma once

#include "formats/colour.hpp"

namespace minowell::terminal {

/// The nearest of xterm's cube and greys, 16 to 255, which no theme changes.
int indexed_colour(Colour colour);

/// 0 to 15. It goes by hue, not by distance: themes change these, and pieces must stay apart.
int basic_colour(Colour colour);

}  // namespace minowell::terminal
