#pragma once

#include <filesystem>
#include <string>

#include "formats/settings.hpp"
#include "store/trouble.hpp"

namespace minowell {

/// The player's settings, and the file that keeps them.
class SettingsFile {
 public:
  explicit SettingsFile(std::filesystem::path path) : path_(std::move(path)) {}

  const Settings& settings() const { return settings_; }

  /// Writes a commented file if there is none.
  Troubles load();
  /// Writes only what has changed, into the file as it is now, so that what another copy of the game
  /// or an editor has changed meanwhile stays. The new settings apply even if they cannot be saved.
  Troubles change(const Settings& wanted);

 private:
  std::string edited_text(Troubles& troubles) const;

  std::filesystem::path path_;
  Settings settings_;
  /// What `settings_` were when they were last read or saved.
  Settings saved_;
};

}  // namespace minowell
