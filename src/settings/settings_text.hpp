#pragma once

#include <string>
#include <vector>

#include "settings/settings.hpp"

// This header reads and writes settings.toml. An existing file is edited value by value and never written
// anew, so that the player's comments, order and unknown keys all survive.
namespace minowell {

inline constexpr int settings_format = 1;

struct SettingsReading {
  Settings settings;
  /// There is one message for each wrong value. Only that value falls back to its default.
  std::vector<std::string> errors;
};

/// Throws an InputError if the text as a whole cannot be read, and a NewerVersionError if a later version
/// wrote it.
SettingsReading read_settings(const std::string& file, std::string_view text);

/// Returns a complete settings file, with comments.
std::string settings_text(const Settings& settings);

/// Returns `text` with the values that differ between `before` and `after` rewritten, and nothing else
/// changed.
std::string with_changes(const std::string& file, std::string_view text, const Settings& before,
                         const Settings& after);

}  // namespace minowell
