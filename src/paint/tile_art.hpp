#pragma once

#include <functional>

#include "base/colour.hpp"
#include "paint/box.hpp"
#include "paint/renderer.hpp"
#include "view/view.hpp"

namespace minowell::paint {

inline constexpr Paint no_paint{black, 0};

/// The paint at a point of a square picture, in pixels from its top-left corner.
using Shader = std::function<Paint(Point)>;

/// Samples each pixel several times, which smooths the edges.
Bitmap shaded_square(int side, const Shader& shader);

/// How far inside a centred square with round corners a point lies; negative outside it.
double depth_in_round_square(Point from_centre, double half_side, double radius);

/// All that decides how a tile is drawn, but for its size.
struct TileArt {
  Skin::Tiles style = Skin::Tiles::glossy;
  Colour colour;
  bool ghost = false;
  /// The letter of the piece whose pattern it carries, or 0.
  char pattern = 0;
};

Bitmap tile_picture(const TileArt& art, int side);

}  // namespace minowell::paint
