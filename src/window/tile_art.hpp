#pragma once

#include "view/view.hpp"
#include "window/sprite.hpp"

namespace minowell::window {

/// All that decides how a tile is drawn, but for its size.
struct TileArt {
  Skin::Tiles style = Skin::Tiles::glossy;
  Colour colour;
  bool ghost = false;
  /// The letter of the piece whose pattern it carries, or 0.
  char pattern = 0;
};

Surface tile_picture(const TileArt& art, int side);

}  // namespace minowell::window
