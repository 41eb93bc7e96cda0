#pragma once

#include "engine/playfield.hpp"
#include "present/style.hpp"

// Menus use these functions to show what a rule set looks like on a small sample board.
namespace minowell {

/// Makes up a position from the middle of a game, with a few rows stacked and a piece falling.
Playfield sample_position(const std::shared_ptr<const Rules>& rules);

/// Shows the board without the hidden rows above it.
view::Board thumbnail(const Playfield& field, const Style& style);

}  // namespace minowell
