#pragma once

#include <cstdint>
#include <mutex>
#include <string>
#include <utility>
#include <vector>

// A problem with the player's files never stops the game. It becomes a warning, which the screen shows.

namespace minowell {

/// A `Warning` describes one such problem.
struct Warning {
  enum class Kind : std::uint8_t {
    wrong_setting,
    settings_unreadable,
    settings_too_new,
    settings_kept_aside,
    settings_not_saved,
    game_not_saved,
    game_lost,
    game_damaged,
    game_not_continued,
    game_not_recorded,
    records_unreadable,
    records_kept_aside,
    records_emptied,
    replay_unreadable,
    replay_not_saved,
    setup_unusable,
    setup_not_saved,
    setup_not_removed,
    skin_unusable,
    skin_not_adopted,
    opener_unusable,
    training_unreadable,
    training_not_saved,
    backup_not_saved,
    backup_unusable,
    backup_part_skipped,
    rule_file_unusable,
    rule_file_not_removed,
    link_unusable,
    storage_denied,
    storage_full,
    storage_changed,
  };

  Kind kind;
  /// The detail names the file, and the cause if there is one.
  std::string detail;
  /// When a damaged database is set aside, this many games were rescued from it.
  int games_rescued = 0;

  bool operator==(const Warning&) const = default;
};

/// Returns whether a later attempt may still succeed.
inline bool is_temporary(const Warning& warning) {
  return warning.kind == Warning::Kind::game_not_saved || warning.kind == Warning::Kind::game_not_recorded ||
         warning.kind == Warning::Kind::settings_not_saved;
}

using Warnings = std::vector<Warning>;

/// A `WarningInbox` collects warnings from any thread, until the screen takes them.
class WarningInbox {
 public:
  void add(const Warnings& warnings) {
    const std::scoped_lock lock(mutex_);
    warnings_.insert(warnings_.end(), warnings.begin(), warnings.end());
  }
  Warnings take() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(warnings_, {});
  }

 private:
  std::mutex mutex_;
  Warnings warnings_;
};

}  // namespace minowell
