#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace minowell {

/// Whether a text fits its line, by whatever measure a front end has.
using Fits = std::function<bool(const std::string&)>;

/// Breaks at line feeds, at spaces and between Chinese characters, and inside a word only if it is too long
/// alone.
std::vector<std::string> wrapped(std::string_view text, const Fits& fits);

/// The text if it fits, and otherwise as much of it as does with `mark` after it.
std::string shortened(const std::string& text, std::string_view mark, const Fits& fits);

/// As much of its end as fits.
std::string end_of(const std::string& text, const Fits& fits);

}  // namespace minowell
