#pragma once

#include "terminal/hotspot.hpp"
#include "view/view.hpp"

namespace minowell::terminal {

int menu_height(const view::Menu& menu);

/// One that is taller than `room` scrolls to keep its focus in view.
void draw_menu(Grid& grid, Hotspots& hotspots, const view::Menu& menu, const Rect& room);

}  // namespace minowell::terminal
