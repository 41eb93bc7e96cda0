#pragma once

#include <functional>

#include "base/colour.hpp"
#include "paint/box.hpp"
#include "paint/renderer.hpp"
#include "view/view.hpp"

// The window's tiles come from no image files. A small shader for each style computes them at the exact size
// that is needed.

namespace minowell::paint {

inline constexpr Paint no_paint{black, 0};

/// A shader returns the paint at a point of a square picture, given in pixels from its top-left corner.
using Shader = std::function<Paint(Point)>;

/// Renders a shader into a bitmap. Each pixel is supersampled, which smooths the edges.
Bitmap shaded_square(int side, const Shader& shader);

/// Returns the signed distance from a point to the edge of a square with rounded corners. It is positive
/// inside the square and negative outside.
double depth_in_round_square(Point from_centre, double half_side, double radius);

/// These fields decide everything about a tile's picture except its size.
struct TileArt {
  Skin::Tiles style = Skin::Tiles::glossy;
  Colour colour;
  bool ghost = false;
  /// The tile carries the pattern of the piece with this letter, or no pattern if it is 0.
  char pattern = 0;
};

Bitmap tile_picture(const TileArt& art, int side);

}  // namespace minowell::paint
