#pragma once

#include <cstdint>
#include <mutex>
#include <string>
#include <utility>
#include <vector>

namespace minowell {

/// Something about the player's files that they should be told. The game goes on.
struct Trouble {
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
    diagram_unusable,
    diagram_not_saved,
    diagram_not_removed,
  };

  Kind kind;
  /// The file and the cause.
  std::string detail;
  /// When records are set aside, this many games were carried over from them.
  int games_rescued = 0;

  bool operator==(const Trouble&) const = default;
};

/// Whether a later try may yet put it right.
inline bool is_passing(const Trouble& trouble) {
  return trouble.kind == Trouble::Kind::game_not_saved || trouble.kind == Trouble::Kind::game_not_recorded ||
         trouble.kind == Trouble::Kind::settings_not_saved;
}

using Troubles = std::vector<Trouble>;

/// Collects troubles from any thread, until the screen takes them.
class TroubleInbox {
 public:
  void add(const Troubles& troubles) {
    const std::scoped_lock lock(mutex_);
    troubles_.insert(troubles_.end(), troubles.begin(), troubles.end());
  }
  Troubles take() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(troubles_, {});
  }

 private:
  std::mutex mutex_;
  Troubles troubles_;
};

}  // namespace minowell
