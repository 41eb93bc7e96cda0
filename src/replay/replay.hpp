#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/match.hpp"
#include "rules/rule_set.hpp"

// The engine is deterministic, so a `Replay` records a game as just its configuration and its timed inputs.
// It also keeps hashes of the game's state, which show whether it still plays the same.

namespace minowell {

inline constexpr Millis hash_interval{10'000};
inline constexpr std::chrono::hours longest_replay{100};
inline constexpr std::size_t max_inputs = 4'000'000;
/// A game ends at this many pieces, lines or lines sent, well before any count could overflow.
inline constexpr int highest_count = 1'000'000'000;

using Date = std::chrono::sys_time<Millis>;

/// Marks are flags that say how a game differs from an ordinary one.
struct Marks {
  bool chosen_seed = false;
  /// The player left the game and continued it later.
  bool continued = false;
  /// The bot played the game, or helped the player.
  bool bot = false;

  /// Replays and the database store the marks as these bits.
  static constexpr int all_bits = 7;
  int bits() const { return (chosen_seed ? 1 : 0) + (continued ? 2 : 0) + (bot ? 4 : 0); }
  static Marks from_bits(int bits) { return {(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0}; }

  bool operator==(const Marks&) const = default;
};

/// An `Opponent` says who the second player of a match is.
struct Opponent {
  enum class Kind : std::uint8_t { person, built_in_bot, outside_bot };

  Kind kind = Kind::person;
  /// Only the built-in bot has a level.
  int level = 0;
  /// An external bot reports this name for itself. Its command line is never stored.
  std::string name{};

  bool operator==(const Opponent&) const = default;
};

inline constexpr auto opponent_kinds = names<Opponent::Kind>("person", "own-bot", "outside-bot");

struct TimedInput {
  Millis at{};
  Seat seat = Seat::first;
  GameInput input;

  bool operator==(const TimedInput&) const = default;
};

/// An `Outcome` is the state that a replay ends in. The score and the counts are the first player's.
struct Outcome {
  /// An unfinished game has no ending.
  std::optional<Ending> ending;
  std::int64_t score = 0;
  int lines = 0;
  int pieces = 0;
  std::uint32_t hash = 0;

  /// Returns text such as "1200 points, 4 lines and 12 pieces".
  std::string figures() const;

  bool operator==(const Outcome&) const = default;
};

/// A `Replay` holds everything that is needed to play a game again and to check the result.
struct Replay {
  std::shared_ptr<const RuleSet> set;
  std::vector<GameConfig> players;
  Marks marks{};
  /// The opponent matters only in a match of two players.
  Opponent opponent{};
  /// The game was last played at this time.
  Date date{};
  Millis length{};
  std::vector<TimedInput> inputs{};
  /// The `state_hash` is taken at each multiple of `hash_interval`, before the inputs of that instant.
  std::vector<std::uint32_t> hashes{};
  Outcome outcome{};

  const Mode& mode() const { return players.front().mode; }
  /// Returns whether the game was ever paused. The handling is recorded again whenever play resumes, and that
  /// is the only trace that a pause leaves in a replay.
  bool was_paused() const;
  bool untouched() const { return length == Millis::zero() && inputs.empty(); }
};

/// Returns a hash of what the players see, as docs/formats.md defines it. Stored replays depend on it, so it
/// must never change.
std::uint32_t state_hash(const Match& match);
Outcome outcome_of(const Match& match);

}  // namespace minowell
