#pragma once

#include <optional>
#include <vector>

#include "app/context.hpp"
#include "ui/dialogs.hpp"

// Positions on their way in and out as fumen. What goes wrong is shown as a warning.
namespace minowell {

/// Puts the code on the clipboard, and opens a message that says so.
void copy_as_fumen(Context& context, DialogStack& dialogs, const Setup& setup, const Rules& rules);
/// Each of its pages as a position under those rules; none if it is wrong.
std::vector<fumen::Page> pasted_fumen(Context& context, const Text& text, const Rules& rules);
/// Nothing where the well is not one that fumen can hold.
std::string invitation_to_paste(const Context& context, const Rules& rules);

}  // namespace minowell
