#pragma once

#include <vector>

#include "app/view.hpp"
#include "engine/playfield.hpp"

namespace minowell {

/// The colour that a piece has in this look, which the skin may decide.
Colour colour_of(const Look& look, char letter, view::Tile::Role role);

/// A piece that is outside the well, moved to (0, 0).
std::vector<view::Tile> loose_tiles(const Rules& rules, const Look& look, Deal deal, view::Tile::Role role);

/// The stack, the ghost and the falling piece, at rest.
view::Well well_view(const Playfield& field, const Look& look);

}  // namespace minowell
