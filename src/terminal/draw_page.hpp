#pragma once

#include "terminal/hotspot.hpp"
#include "view/view.hpp"

namespace minowell::terminal {

void draw_page(Grid& grid, Hotspots& hotspots, const view::Page& page, Rect room);

/// As near to the middle of `over` as the screen allows.
void draw_dialog(Grid& grid, Hotspots& hotspots, const view::Dialog& dialog, const Rect& over);

}  // namespace minowell::terminal
