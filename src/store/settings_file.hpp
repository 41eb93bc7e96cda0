#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "formats/settings.hpp"

namespace minowell {

/// Something about the player's files that they should be told. The game goes on.
struct Trouble {
  enum class Kind : std::uint8_t {
    wrong_setting,
    settings_unreadable,
    settings_too_new,
    settings_kept_aside,
    settings_not_saved
  };

  Kind kind;
  /// The file and the cause.
  std::string detail;
};

using Troubles = std::vector<Trouble>;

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
