#pragma once

#include "engine/playfield.hpp"
#include "present/style.hpp"

namespace minowell {

/// From the middle of a game, with a few rows piled up.
Playfield sample_position(const std::shared_ptr<const Rules>& rules);

/// A well without its sky, for a menu to show what a rule set looks like.
view::Board thumbnail(const Playfield& field, const Style& style);

}  // namespace minowell
