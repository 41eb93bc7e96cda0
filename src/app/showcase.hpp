#pragma once

#include "app/style.hpp"

namespace minowell {

/// A position from the middle of a tidy game, for the menu to show what a rule set looks like.
view::Well showcase(const std::shared_ptr<const Rules>& rules, const Style& style);

}  // namespace minowell
