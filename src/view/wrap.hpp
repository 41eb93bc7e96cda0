#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

// These functions fit text into a given width by wrapping or cutting it. They serve `paint` and the terminal,
// because the caller does the measuring.
namespace minowell {

/// A `Fits` function says whether a text fits on one line, measured in pixels or in terminal columns.
using Fits = std::function<bool(const std::string&)>;

/// Wraps the text into lines. It breaks at line feeds, at spaces and between Chinese characters, and inside a
/// word only if that word is too long for a line of its own.
std::vector<std::string> wrapped(std::string_view text, const Fits& fits);

/// Returns the text if it fits. Otherwise cuts it short, and appends `mark`, such as an ellipsis.
std::string shortened(const std::string& text, std::string_view mark, const Fits& fits);

/// Returns the longest end of the text that fits.
std::string tail_that_fits(const std::string& text, const Fits& fits);

}  // namespace minowell
