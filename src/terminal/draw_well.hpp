#pragma once

#include <span>

#include "terminal/grid.hpp"
#include "terminal/hotspot.hpp"
#include "view/view.hpp"

namespace minowell::terminal {

/// How a well is fitted into the terminal.
struct WellFit {
  /// A cell is half a character high and one wide, instead of one high and two wide.
  bool halves = false;
  /// The cells in view, counting the sky. With fewer than there are, the view follows the piece.
  Cell shown;
  /// With the frame, in characters.
  Cell size;
};

WellFit fit_well(const Grid& grid, const view::Well& well, Cell room);
/// Returns its cells, if it is clickable.
Hotspots draw_well(Grid& grid, const view::Well& well, const WellFit& fit, Cell top_left);

/// The characters that so many cells take.
Cell characters_for(Cell cells, bool halves);
/// Tiles from `first` on, resting on the bottom of `rect`; those outside it are left out.
void draw_tiles(Grid& grid, const Skin& skin, std::span<const view::Tile> tiles, const Rect& rect,
                bool halves, Cell first = {});

}  // namespace minowell::terminal
