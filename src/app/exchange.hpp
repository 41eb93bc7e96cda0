#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "app/context.hpp"

// Positions on their way in and out as fumen. What goes wrong is shown as a warning.
namespace minowell {

/// Returns the code.
std::optional<std::string> copy_as_fumen(Context& context, const Diagram& diagram, const Rules& rules);
/// Each of its pages as a position under those rules; none if it is wrong.
std::vector<fumen::Page> pasted_fumen(Context& context, const Text& text, const Rules& rules);
view::Dialog copied_dialog(const Translator& tr, const std::string& code);

}  // namespace minowell
