#pragma once

#include <vector>

#include "app/input.hpp"
#include "app/view.hpp"
#include "terminal/grid.hpp"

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
