#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/match.hpp"
#include "rules/rule_set.hpp"

// The engine is deterministic, so a `Replay` records each seat as just its configuration and its log of
// inputs. It also keeps hashes of the game's state, which show whether it still plays the same.

namespace minowell {

inline constexpr Millis hash_interval{10'000};
inline constexpr std::chrono::hours longest_replay{100};
/// A seat's log holds at most this many entries.
inline constexpr std::size_t longest_log = 4'010'000;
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

/// A `Player` says who sits in a seat, and so where its inputs come from.
struct Player {
  enum class Kind : std::uint8_t { person, built_in_bot, outside_bot };

  Kind kind = Kind::person;
  /// Only a built-in bot has a level, and only as an opponent that is a preset.
  int level = 0;
  /// A person online or an external bot gives this name. A bot's command line is never stored.
  std::string name{};
  /// A tuned bot has these two instead of a level. The speed is in tenths of a piece per second.
  int skill = 0;
  int speed = 0;

  bool is_person() const { return kind == Kind::person; }
  /// Only a person in an online match has a name.
  bool is_online() const { return is_person() && !name.empty(); }
  bool is_tuned() const { return kind == Kind::built_in_bot && skill > 0; }
  bool operator==(const Player&) const = default;
};

inline constexpr auto player_kinds = names<Player::Kind>("person", "own-bot", "outside-bot");

struct LogEntry {
  /// A player's inputs come at whole milliseconds, but a ruling comes at the very instant of its cause.
  Time at{};
  GameInput input;

  bool operator==(const LogEntry&) const = default;
};

/// An `Outcome` is how far one seat has come when a replay ends.
struct Outcome {
  /// An unfinished game has no ending.
  std::optional<Ending> ending;
  std::int64_t score = 0;
  int lines = 0;
  int pieces = 0;

  /// Returns text such as "1200 points, 4 lines and 12 pieces".
  std::string figures() const;

  bool operator==(const Outcome&) const = default;
};

/// A `RecordedSeat` is all that a `SeatGame` needs to play one seat again, and to check its result.
struct RecordedSeat {
  GameConfig config;
  Player player{};
  std::vector<LogEntry> log{};
  Outcome outcome{};

  bool operator==(const RecordedSeat&) const = default;
};

/// A `Replay` holds everything that is needed to play a game again and to check the result. The player of
/// this machine has the first seat.
struct Replay {
  std::shared_ptr<const RuleSet> set;
  std::vector<RecordedSeat> seats;
  Marks marks{};
  /// The game was last played at this time.
  Date date{};
  Millis length{};
  /// The `state_hash` is taken at each multiple of `hash_interval`, before the players' inputs of that
  /// instant.
  std::vector<std::uint32_t> hashes{};
  std::uint32_t last_hash = 0;

  const RecordedSeat& at(Seat seat) const { return seats.at(ordinal(seat)); }
  RecordedSeat& at(Seat seat) { return seats.at(ordinal(seat)); }
  const Mode& mode() const { return seats.front().config.mode; }
  const Outcome& outcome() const { return seats.front().outcome; }
  bool online() const { return seats.front().config.online; }
  /// Returns the one who stands for all the opponents: the first person online, or else whoever has the
  /// second seat. A solo game gives a person.
  Player opponent() const;
  /// Returns whether two people played it at one machine.
  bool shares_a_machine() const { return seats.size() > 1 && !online() && opponent().is_person(); }
  std::vector<GameConfig> configs() const;
  /// Returns whether the game was ever paused. The handling is recorded again whenever play resumes, and that
  /// is the only trace that a pause leaves in a replay.
  bool was_paused() const;
  bool untouched() const;
  /// Returns whether this is the same game as `earlier`, played as far or further.
  bool continues(const Replay& earlier) const;
};

/// Returns a hash of what the players see, as docs/formats.md defines it. Stored replays depend on it, so it
/// must never change. It begins with the seat `first`, and goes round the table.
std::uint32_t state_hash(const Match& match, Seat first = Seat::first);
std::uint32_t state_hash(const Playfield& field);
Outcome outcome_of(const Match& match, Seat seat = Seat::first);

}  // namespace minowell
