#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/match.hpp"
#include "rules/rule_set.hpp"

namespace minowell {

/// Goes up whenever the same set-up and inputs would give another game. The engine must then keep the
/// old behaviour for replays that name an old revision.
inline constexpr int engine_revision = 1;

inline constexpr Millis hash_interval{10'000};
inline constexpr std::chrono::hours longest_replay{100};
inline constexpr std::size_t max_inputs = 4'000'000;
/// A game ends at this many pieces, lines or lines sent, well before any count could overflow.
inline constexpr int highest_count = 1'000'000'000;

using Date = std::chrono::sys_time<Millis>;

/// How a game differs from a plain one.
struct Marks {
  bool chosen_seed = false;
  /// It was left, and taken up again.
  bool continued = false;
  /// The bot played it, or helped.
  bool bot = false;

  /// As they are stored.
  static constexpr int all_bits = 7;
  int bits() const { return (chosen_seed ? 1 : 0) + (continued ? 2 : 0) + (bot ? 4 : 0); }
  static Marks from_bits(int bits) { return {(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0}; }

  bool operator==(const Marks&) const = default;
};

/// Who the second player is.
struct Opponent {
  enum class Kind : std::uint8_t { person, own_bot, outside_bot };

  Kind kind = Kind::person;
  /// Of our own bot.
  int level = 0;
  /// What an outside bot calls itself. Its command is never stored.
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

/// Where a replay leads. The figures are the first player's.
struct Outcome {
  /// Nothing while the game is unfinished.
  std::optional<Ending> ending;
  std::int64_t score = 0;
  int lines = 0;
  int pieces = 0;
  std::uint32_t hash = 0;

  /// "1200 points, 4 lines and 12 pieces".
  std::string figures() const;

  bool operator==(const Outcome&) const = default;
};

/// A game as its set-up and its inputs, with what it takes to tell that it still plays the same.
struct Replay {
  std::shared_ptr<const RuleSet> set;
  std::vector<GameConfig> players;
  Marks marks{};
  /// Of a match of two.
  Opponent opponent{};
  /// When it was last played.
  Date date{};
  Millis length{};
  std::vector<TimedInput> inputs{};
  /// The `state_hash` at each multiple of `hash_interval`, before the inputs of that instant.
  std::vector<std::uint32_t> hashes{};
  Outcome outcome{};

  const Mode& mode() const { return players.front().mode; }
  /// The handling is stated anew whenever play resumes, which is how a replay holds a pause.
  bool was_paused() const;
  bool untouched() const { return length == Millis::zero() && inputs.empty(); }
};

/// A hash of what the players see, as docs/replays.md defines it. It must never change.
std::uint32_t state_hash(const Match& match);
Outcome outcome_of(const Match& match);

}  // namespace minowell
