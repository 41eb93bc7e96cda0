#pragma once

#include <optional>
#include <vector>

#include "play/context.hpp"

// Positions on their way in and out as fumen. What goes wrong is shown as a warning.
namespace minowell {

/// Returns what to tell the player.
std::optional<view::Dialog> copy_as_fumen(Context& context, const Diagram& diagram, const Rules& rules);
/// Each of its pages as a position under those rules; none if it is wrong.
std::vector<fumen::Page> pasted_fumen(Context& context, const Text& text, const Rules& rules);
/// Nothing where the well is not one that fumen can hold.
std::string invitation_to_paste(const Context& context, const Rules& rules);

}  // namespace minowell
