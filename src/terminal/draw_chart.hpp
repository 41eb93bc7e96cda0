#pragma once

#include "terminal/grid.hpp"
#include "view/view.hpp"

namespace minowell::terminal {

/// A line, of which that share is lit.
void draw_bar(Grid& grid, const Rect& line, double share, Colour lit);

/// As upright bars.
void draw_chart(Grid& grid, const view::Chart& chart, Rect rect);

}  // namespace minowell::terminal
