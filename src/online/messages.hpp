#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "online/seat_log.hpp"

// This header defines all that a client and a server say to each other. A message is its position in one of
// the two variants below, and then its fields, as the numbers and texts of a replay. The first message of
// each side begins with the versions, and that much must never change, so that any two versions can tell each
// other apart.

namespace minowell::online {

inline constexpr int protocol_version = 1;

inline constexpr std::size_t longest_client_message = 16 << 10;
inline constexpr std::size_t longest_server_message = 16 << 20;
/// A name has at most this many characters.
inline constexpr std::size_t longest_name = 20;
inline constexpr int most_spectators = 32;
/// A player forfeits once the server has not heard from them for this long.
inline constexpr std::chrono::seconds longest_silence{15};
/// A log is passed on this often while something happens in it.
inline constexpr Millis report_interval{50};
/// The server pings each client this often.
inline constexpr Millis ping_interval{1000};
/// A match ends after the round in which it reaches this length.
inline constexpr std::chrono::hours longest_match{2};

using MemberId = std::uint32_t;
/// Each standing that a room announces has the next number, from 1. Play belongs to the round that follows
/// one.
using StandingId = std::uint32_t;

struct Versions {
  int protocol = protocol_version;
  int engine = engine_revision;

  auto operator<=>(const Versions&) const = default;
};

/// The `Terms` say what a room plays: a battle if the mode is versus, and otherwise a race.
struct Terms {
  /// This is the name of a built-in rule set.
  std::string rules = default_rules_name;
  Mode mode{Mode::Kind::versus, 2};
  /// A match starts as soon as this many are ready. With 0, it starts when all are.
  int players = 0;

  bool operator==(const Terms&) const = default;
};

// A client sends these.

/// A connection begins with a `Hello`. The room's code is in the address.
struct Hello {
  /// A client whose connection dropped proves who it is, and says how much it has of each log.
  struct Resumption {
    std::uint64_t token = 0;
    StandingId standing = 0;
    std::vector<std::size_t> entries{};

    bool operator==(const Resumption&) const = default;
  };

  Versions versions{};
  std::string name{};
  bool watching = false;
  /// The client makes the room, with these terms.
  std::optional<Terms> new_room{};
  std::optional<Resumption> resumption{};

  bool operator==(const Hello&) const = default;
};

/// A `Pong` answers the ping of that time, and so admits to having heard all that came before it.
struct Pong {
  Millis ping_time{};

  bool operator==(const Pong&) const = default;
};

struct Play {
  StandingId standing = 0;
  LogPart part{};
  /// If a piece has locked in that part, this is the state hash of the board at its end.
  std::optional<std::uint32_t> check{};

  bool operator==(const Play&) const = default;
};

/// A `Wish` is something that a member does in the room. Only the owner's wishes from `start` on are granted.
struct Wish {
  enum class Kind : std::uint8_t { ready, not_ready, watch, play, leave, start, add_bot, remove, end_race };

  Kind kind = Kind::ready;
  /// This is the level of the bot to add, or the member to remove.
  std::uint32_t value = 0;

  bool operator==(const Wish&) const = default;
};

struct NewName {
  std::string name{};

  bool operator==(const NewName&) const = default;
};

/// The owner changes the terms by sending new ones.
using ClientMessage = std::variant<Hello, Pong, Play, Wish, Terms, NewName>;

// A server sends these.

/// A `Farewell` is the last message of a connection, and says why it ends.
struct Farewell {
  enum class Reason : std::uint8_t {
    other_version,
    no_such_room,
    code_taken,
    wrong_name,
    wrong_terms,
    room_full,
    server_full,
    too_many_connections,
    too_many_attempts,
    too_many_messages,
    wrong_message,
    silent,
    left,
    removed,
    resumed_elsewhere,
    shutting_down,
  };

  Versions versions{};
  Reason reason = Reason::other_version;
  /// This is in English, and may be empty.
  std::string detail{};

  bool operator==(const Farewell&) const = default;
};

inline constexpr auto reason_names = names<Farewell::Reason>(
    "another version", "no such room", "the code is taken", "a wrong name", "wrong terms", "the room is full",
    "the server is full", "too many connections", "too many attempts", "too many messages", "a wrong message",
    "silent for too long", "left", "removed by the owner", "resumed on another connection",
    "the server is shutting down");

struct Welcome {
  MemberId member = 0;
  std::uint64_t token = 0;
  /// All times of the server are on its own clock.
  Millis time{};
  /// The server has this many entries of the client's own log.
  std::size_t entries = 0;

  bool operator==(const Welcome&) const = default;
};

struct Ping {
  Millis time{};
  /// This is how long the last ping took to be answered.
  Millis round_trip{};

  bool operator==(const Ping&) const = default;
};

/// The `Roster` says who is in the room, in the order in which they came.
struct Roster {
  struct Member {
    MemberId id = 0;
    /// A bot's name is a letter.
    std::string name{};
    /// A person has level 0.
    int bot_level = 0;
    bool watching = false;
    bool ready = false;
    bool connected = true;
    Millis ping{};

    bool operator==(const Member&) const = default;
  };

  Terms terms{};
  MemberId owner = 0;
  std::vector<Member> members{};
  /// The server is winding down, so the present round is the last.
  bool closing = false;

  /// Returns how many of the members play, and do not watch.
  int players() const { return static_cast<int>(std::ranges::count(members, false, &Member::watching)); }

  bool operator==(const Roster&) const = default;
};

/// A `Standing` is the match so far. One comes before each round, and a last one when the match is over.
struct Standing {
  StandingId id = 0;
  /// These are the bytes of a replay file.
  std::string replay{};
  /// The next round starts at this time.
  Millis start{};
  /// A spectator has no seat.
  std::optional<Seat> seat{};

  bool operator==(const Standing&) const = default;
};

/// `Progress` passes other seats' logs on, after the server has played them.
struct Progress {
  std::vector<LogPart> parts{};

  bool operator==(const Progress&) const = default;
};

/// The client's board is not what its log gives on the server, whose copy is the one that counts.
struct Mismatch {
  bool operator==(const Mismatch&) const = default;
};

using ServerMessage = std::variant<Farewell, Welcome, Ping, Roster, Standing, Progress, Mismatch>;

std::string encode(const ClientMessage& message);
std::string encode(const ServerMessage& message);
// The readers trust nothing, and throw an InputError for bytes that are no message. They make every text
// printable. Of a message with other versions, they read only those.
ClientMessage read_client_message(std::string_view bytes);
ServerMessage read_server_message(std::string_view bytes);

}  // namespace minowell::online
