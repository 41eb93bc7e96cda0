#pragma once

#include "engine/playfield.hpp"

namespace minowell {

/// A position from the middle of a tidy game, for the menu to show what a rule set looks like.
Playfield showcase(const std::shared_ptr<const Rules>& rules);

}  // namespace minowell
