#pragma once

#include "terminal/hotspot.hpp"
#include "view/translator.hpp"
#include "view/view.hpp"

namespace minowell::terminal {

/// Everything is laid out for 80 by 24, and makes do with this.
inline constexpr Cell smallest_terminal{64, 20};

Hotspots draw(Grid& grid, const view::View& view);

/// In place of any view, on a terminal that is too small.
void draw_size_needed(Grid& grid, const Translator& tr);

}  // namespace minowell::terminal
