#pragma once

#include "view/view.hpp"
#include "window/canvas.hpp"

namespace minowell::window {

/// Where the cells of a well fall on the canvas. Cells are a whole number of pixels.
struct WellPlace {
  double cell = 0;
  /// The visible rows, without the sky.
  Box inside;
  /// With the frame and the sky.
  Box outside;

  Box box_of(Cell at, Cell size = {1, 1}) const {
    return {inside.x + at.x * cell, inside.bottom() - (at.y + size.y) * cell, size.x * cell, size.y * cell};
  }
};

/// As large as fits, in the middle of `room`.
WellPlace place_well(const Canvas& canvas, const view::Well& well, const Box& room);

void paint_well(Canvas& canvas, const view::Well& well, const WellPlace& place);
void paint_tile(Canvas& canvas, const Skin& skin, const view::Tile& tile, const Box& box);

}  // namespace minowell::window
