#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "analysis/moves.hpp"
#include "replay/replay.hpp"

namespace minowell {

/// The games that compete with each other: the same rules, mode and goal.
struct Category {
  std::string rules;
  /// As `RuleFile::variant`.
  std::uint32_t variant = 0;
  Mode mode{};

  // These follow from the above, and are kept so that the rule file is not needed to show them.
  std::string title{};
  bool has_modes = false;
  /// The best game is the quickest win, and not the highest score.
  bool race = false;

  static Category of(const RuleSet& set, const Mode& mode);

  bool same_rules(const Category& other) const { return rules == other.rules && variant == other.variant; }
  bool operator==(const Category& other) const { return same_rules(other) && mode == other.mode; }
};

/// A finished game's figures.
struct Record {
  std::int64_t id = 0;
  Category category;
  Date date{};
  Marks marks{};
  bool paused = false;
  Ending ending = Ending::block_out;
  std::uint64_t seed = 0;
  std::int64_t score = 0;
  /// A match counts only the time of its rounds, and not the waits between them.
  Millis time{};
  int lines = 0;
  int pieces = 0;
  int presses = 0;
  int first_level = 0;
  int level = 0;
  std::array<int, 4> clears{};
  int spins = 0;
  int longest_combo = 0;
  int all_clears = 0;
  int attack = 0;
  /// Of a match: the rounds that each side won, and who the second was.
  std::array<int, max_players> wins{};
  Opponent opponent{};
  /// It takes playing the replay, so it is worked out when the game is stored. Older games have none.
  std::optional<Finesse> finesse{};

  /// `end` is where the replay leads.
  static Record of(const Replay& replay, const Match& end);

  /// Higher is better. Nothing for a game that does not compete: a match, a race that was not won, no points,
  /// a chosen seed, or the bot's help.
  std::optional<std::int64_t> rank_value() const;
};

}  // namespace minowell
