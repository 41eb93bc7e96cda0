#pragma once

#include "terminal/hotspot.hpp"
#include "view/view.hpp"

namespace minowell::terminal {

void draw_timeline(Grid& grid, Hotspots& hotspots, const view::Timeline& timeline, Rect line);

}  // namespace minowell::terminal
