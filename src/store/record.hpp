#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "analysis/moves.hpp"
#include "replay/replay.hpp"

// A record summarizes a finished game, and its category decides which other games it is ranked against.

namespace minowell {

/// A `Category` groups the games that are ranked together: those with the same rules, mode and goal, and
/// under some rules the same starting level.
struct Category {
  std::string rules;
  /// The variant tells apart different rules with the same name. See `RuleFile::variant`.
  std::uint32_t variant = 0;
  Mode mode{};
  /// This is the starting level if that is ranked apart from the first level, and otherwise 0.
  int later_start = 0;

  // The rest follows from the above. It is stored so that records can be shown without the rule file.
  std::string title{};
  bool has_modes = false;
  /// In a race, the best game is the quickest win instead of the highest score.
  bool race = false;

  static Category of(const RuleSet& set, const Mode& mode, std::optional<int> level = {});
  static Category of(const Replay& replay) {
    return of(*replay.set, replay.mode(), replay.seats.front().config.level);
  }

  bool same_rules(const Category& other) const { return rules == other.rules && variant == other.variant; }
  bool operator==(const Category& other) const {
    return same_rules(other) && mode == other.mode && later_start == other.later_start;
  }
};

/// A `Record` holds the statistics of a finished game.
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
  /// These count the singles, doubles, triples and quads.
  std::array<int, 4> clears{};
  int spins = 0;
  int longest_combo = 0;
  int all_clears = 0;
  int attack = 0;
  /// In a match, these are the rounds that the player won, and the most that any opponent did.
  std::array<int, 2> wins{};
  Player opponent{};
  int seats = 1;
  int place = 1;
  /// All the players of an online match store the same replay. This is the player's own seat in that.
  Seat seat = Seat::first;
  /// The grade is empty under rules that have none. Its rank counts from 0 for the lowest.
  std::string grade{};
  int grade_rank = 0;
  /// Judging finesse means playing the replay, so it is done when the game is stored. Older records have
  /// none.
  std::optional<Finesse> finesse{};

  /// Makes the record of a replay. `end` must be the match at the end of that replay.
  static Record of(const Replay& replay, const Match& end);

  bool is_match() const { return seats > 1; }

  /// Returns the value that the game is ranked by, where higher is better. Returns nothing for an unranked
  /// game: a versus match, a race that was not won, a game for points that scored none, or one with a chosen
  /// seed or the bot's help. Games with grades rank by the grade, then by the level, and then by speed.
  std::optional<std::int64_t> rank_value() const;
};

}  // namespace minowell
