#pragma once

#include <vector>

#include "app/style.hpp"
#include "engine/playfield.hpp"

namespace minowell {

/// A piece that is outside the well, moved to (0, 0).
std::vector<view::Tile> loose_tiles(const Rules& rules, const Style& style, Deal deal, view::Tile::Role role);

/// The stack, the ghost and the falling piece, at rest.
view::Well well_view(const Playfield& field, const Style& style);

}  // namespace minowell
