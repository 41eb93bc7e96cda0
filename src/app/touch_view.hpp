#pragma once

#include "app/context.hpp"

namespace minowell {

/// Adapts a screen's view to a touch screen. It adds the buttons that move a piece, and keeps only those
/// prompts that a finger has a use for. Screens therefore need not know how they are being played.
void adapt_to_touch(view::View& view, const Screen& screen, const Context& context);

}  // namespace minowell
