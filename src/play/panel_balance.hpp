#pragma once

#include "view/view_of_play.hpp"

namespace minowell {

/// A rule file may ask for more than fits on one side of the board, by adding previews or hold to a look that
/// was made without them. The key guide then goes below the board, and figures go to the other side for as
/// long as that helps.
void relieve_crowded_columns(view::Stage& stage);

}  // namespace minowell
