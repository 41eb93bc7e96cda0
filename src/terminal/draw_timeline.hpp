#pragma once

#include "terminal/draw_menu.hpp"

namespace minowell::terminal {

void draw_timeline(Grid& grid, Hotspots& hotspots, const view::Timeline& timeline, Rect line);

}  // namespace minowell::terminal
