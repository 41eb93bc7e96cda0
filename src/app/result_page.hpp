#pragma once

#include "play/keeper.hpp"

namespace minowell {

/// How a game or a match ended and why, its figures, and how it stands in the records. The aside has
/// a well, and room for a menu.
view::Page result_page(const Context& context, const FinishedGame& game);

}  // namespace minowell
