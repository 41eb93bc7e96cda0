#pragma once

#include <string>
#include <vector>

#include "settings/settings.hpp"

// The text of settings.toml. It is edited value by value, never written anew, so that the player's
// comments, order and unknown keys all survive.
namespace minowell {

inline constexpr int settings_format = 1;

struct SettingsReading {
  Settings settings;
  /// One for each wrong value, which has fallen back on its default alone.
  std::vector<std::string> errors;
};

/// Throws an InputError if the text as a whole cannot be read, and a NewerVersionError if a later version
/// wrote it.
SettingsReading read_settings(const std::string& file, std::string_view text);

/// A whole, commented file.
std::string settings_text(const Settings& settings);

/// `text` with only those values written that differ between `before` and `after`.
std::string with_changes(const std::string& file, std::string_view text, const Settings& before,
                         const Settings& after);

}  // namespace minowell
