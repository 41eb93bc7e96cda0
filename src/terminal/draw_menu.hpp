#pragma once

#include <vector>

#include "terminal/grid.hpp"
#include "view/input.hpp"
#include "view/view.hpp"

namespace minowell::terminal {

struct Hotspot {
  Rect rect;
  Click click;
};

/// Later ones lie over earlier ones.
using Hotspots = std::vector<Hotspot>;

int menu_height(const view::Menu& menu);

/// One that is taller than `room` scrolls to keep its focus in view.
void draw_menu(Grid& grid, Hotspots& hotspots, const view::Menu& menu, const Rect& room);

}  // namespace minowell::terminal
