#pragma once

#include <span>

#include "app/view.hpp"
#include "terminal/grid.hpp"

namespace minowell::terminal {

/// How many lines of that width the hints take, side by side.
int lines_for_hints(const Grid& grid, std::span<const view::Hint> hints, int width);
void draw_hint_lines(Grid& grid, std::span<const view::Hint> hints, Rect rect, Align align);

/// One to a line, with the labels in a column.
int width_of_hint_column(const Grid& grid, std::span<const view::Hint> hints);
void draw_hint_column(Grid& grid, std::span<const view::Hint> hints, Rect rect, Colour keys, Colour labels);

}  // namespace minowell::terminal
