#pragma once

#include "app/view.hpp"
#include "terminal/grid.hpp"

namespace minowell::terminal {

/// As bars. Where there is no room for all, the earliest are left out.
void draw_chart(Grid& grid, const view::Chart& chart, Rect rect);

}  // namespace minowell::terminal
