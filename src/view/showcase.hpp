#pragma once

#include "engine/playfield.hpp"
#include "view/style.hpp"

namespace minowell {

/// From the middle of a game, with a few rows piled up.
Playfield tidy_position(const std::shared_ptr<const Rules>& rules);

/// A well without its sky, for a menu to show what a rule set looks like.
view::Well showcase(const Playfield& field, const Style& style);

}  // namespace minowell
