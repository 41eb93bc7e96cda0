#include "online/messages.hpp"

#include <limits>
#include <type_traits>
#include <utility>

#include "bot/bot.hpp"
#include "online/round.hpp"

namespace minowell::online {
namespace {

// Each message lists its fields once, in a function `fields`. That is called with a `FieldWriter` to write
// them, and with a `FieldReader` to read them.

constexpr std::size_t longest_text = 200;
constexpr std::uint32_t any_id = std::numeric_limits<std::uint32_t>::max();
constexpr Millis longest_uptime = std::chrono::years{100};

struct FieldWriter {
  ByteWriter out;

  template <class Number>
  void number(Number value, std::type_identity_t<Number> /*highest*/, std::string_view /*what*/) {
    out.number(static_cast<std::uint64_t>(value));
  }
  void time(Millis value, Millis /*highest*/, std::string_view /*what*/) { out.number(value.count()); }
  void bytes(const std::string& value, std::string_view /*what*/) { out.text(value); }
  void text(const std::string& value, std::string_view /*what*/) { out.text(value.substr(0, longest_text)); }
  void entry(const LogEntry& value, Millis /*until*/, Time before) { write_entry(out, value, before); }

  /// These two handle only the size, and return the container for the caller to go through.
  template <class Item>
  std::vector<Item>& list(std::vector<Item>& items, std::size_t /*most*/, std::string_view /*what*/) {
    out.number(items.size());
    return items;
  }
  template <class Item>
  std::optional<Item>& maybe(std::optional<Item>& item, std::string_view /*what*/) {
    out.number(item ? 1 : 0);
    return item;
  }
};

struct FieldReader {
  ByteReader in;

  template <class Number>
  void number(Number& value, std::type_identity_t<Number> highest, std::string_view what) {
    value = in.number(highest, what);
  }
  void time(Millis& value, Millis highest, std::string_view what) {
    value = Millis{in.number(highest.count(), what)};
  }
  void bytes(std::string& value, std::string_view what) { value = in.text(in.left(), what); }
  void text(std::string& value, std::string_view what) { value = printable(in.text(longest_text, what)); }
  void entry(LogEntry& value, Millis until, Time before) {
    value = read_entry(in, {.length = until}, before);
  }

  template <class Item>
  std::vector<Item>& list(std::vector<Item>& items, std::size_t most, std::string_view what) {
    items.resize(in.number(std::min(most, in.left()), what));
    return items;
  }
  template <class Item>
  std::optional<Item>& maybe(std::optional<Item>& item, std::string_view what) {
    if (in.number(true, what)) item = Item{};
    return item;
  }
};

constexpr std::size_t longest_seat_log = (Millis{longest_round}.count() / 1000 + 2) * most_entries_a_second;
constexpr auto last_seat = static_cast<Seat>(max_seats - 1);

/// Returns whether the versions are this program's, so that the rest of the message can be understood.
bool fields(auto& io, Versions& versions) {
  io.number(versions.protocol, 1'000'000, "the protocol's version");
  io.number(versions.engine, 1'000'000, "the engine revision");
  return versions == Versions{};
}

void fields(auto& io, Terms& terms) {
  io.text(terms.rules, "the rules");
  static_assert(ordinal(Mode::Kind::versus) == 5, "a new mode needs a new protocol_version");
  io.number(terms.mode.kind, Mode::Kind::versus, "the mode");
  io.number(terms.mode.goal, 100'000, "the goal");
  io.number(terms.players, max_seats, "the number of players");
}

void fields(auto& io, LogPart& part) {
  io.number(part.seat, last_seat, "the seat");
  io.number(part.first, longest_seat_log, "the first entry");
  io.time(part.until, longest_round, "the end of a log");
  Time before{};
  for (auto& entry : io.list(part.entries, longest_seat_log, "the number of entries")) {
    io.entry(entry, part.until, before);
    before = entry.at;
  }
}

void fields(auto& io, Hello& hello) {
  if (!fields(io, hello.versions)) return;
  io.text(hello.name, "the name");
  io.number(hello.watching, true, "whether to watch");
  if (io.maybe(hello.new_room, "whether to make the room")) fields(io, *hello.new_room);
  if (!io.maybe(hello.resumption, "whether to resume")) return;
  io.number(hello.resumption->token, std::numeric_limits<std::uint64_t>::max(), "the token");
  io.number(hello.resumption->standing, any_id, "the standing");
  for (auto& entries : io.list(hello.resumption->entries, max_seats, "the number of logs"))
    io.number(entries, longest_seat_log, "the number of entries");
}

void fields(auto& io, Pong& pong) {
  io.time(pong.ping_time, longest_uptime, "the time");
}

void fields(auto& io, Play& play) {
  io.number(play.standing, any_id, "the standing");
  fields(io, play.part);
  if (io.maybe(play.check, "whether there is a check")) io.number(*play.check, any_id, "the check");
}

void fields(auto& io, Wish& wish) {
  io.number(wish.kind, Wish::Kind::end_race, "the wish");
  io.number(wish.value, any_id, "the wish's value");
}

void fields(auto& io, NewName& wanted) {
  io.text(wanted.name, "the name");
}

void fields(auto& io, Farewell& farewell) {
  if (!fields(io, farewell.versions)) return;
  io.number(farewell.reason, Farewell::Reason::shutting_down, "the reason");
  io.text(farewell.detail, "the detail");
}

void fields(auto& io, Welcome& welcome) {
  io.number(welcome.member, any_id, "the member");
  io.number(welcome.token, std::numeric_limits<std::uint64_t>::max(), "the token");
  io.time(welcome.time, longest_uptime, "the time");
  io.number(welcome.entries, longest_seat_log, "the number of entries");
}

void fields(auto& io, Ping& ping) {
  io.time(ping.time, longest_uptime, "the time");
  io.time(ping.round_trip, longest_silence, "the round trip");
}

void fields(auto& io, Roster& roster) {
  fields(io, roster.terms);
  io.number(roster.owner, any_id, "the owner");
  for (auto& member : io.list(roster.members, max_seats + most_spectators, "the number of members")) {
    io.number(member.id, any_id, "a member");
    io.text(member.name, "a name");
    io.number(member.bot_level, bot::highest_level, "a bot's level");
    io.number(member.watching, true, "whether a member watches");
    io.number(member.ready, true, "whether a member is ready");
    io.number(member.connected, true, "whether a member is connected");
    io.time(member.ping, longest_silence, "a ping");
  }
  io.number(roster.closing, true, "whether the room is closing");
}

void fields(auto& io, Standing& standing) {
  io.number(standing.id, any_id, "the standing");
  io.bytes(standing.replay, "the replay");
  io.time(standing.start, longest_uptime, "the start");
  if (io.maybe(standing.seat, "whether there is a seat")) io.number(*standing.seat, last_seat, "the seat");
}

void fields(auto& io, Progress& progress) {
  for (LogPart& part : io.list(progress.parts, max_seats, "the number of logs")) fields(io, part);
}

void fields(auto& /*io*/, Mismatch& /*mismatch*/) {}

template <class Message>
std::string encode_message(Message message) {
  FieldWriter writer;
  writer.out.number(message.index());
  std::visit([&](auto& body) { fields(writer, body); }, message);
  return writer.out.bytes();
}

template <class... Bodies>
void read_message(std::string_view bytes, std::size_t longest, std::variant<Bodies...>& message) {
  if (bytes.size() > longest)
    throw InputError("a message is over the limit of " + std::to_string(longest >> 10U) + " KiB");
  FieldReader reader{ByteReader(bytes)};
  const std::array<std::variant<Bodies...>, sizeof...(Bodies)> blanks{Bodies{}...};
  message = blanks.at(reader.in.number(blanks.size() - 1, "the kind of message"));
  std::visit([&](auto& body) { fields(reader, body); }, message);
  const bool understood = message.index() > 0 || std::get<0>(message).versions == Versions{};
  if (understood && reader.in.left() > 0) reader.in.fail("there is more after the message");
}

}  // namespace

std::string encode(const ClientMessage& message) {
  return encode_message(message);
}

std::string encode(const ServerMessage& message) {
  return encode_message(message);
}

ClientMessage read_client_message(std::string_view bytes) {
  ClientMessage message;
  read_message(bytes, longest_client_message, message);
  return message;
}

ServerMessage read_server_message(std::string_view bytes) {
  ServerMessage message;
  read_message(bytes, longest_server_message, message);
  return message;
}

}  // namespace minowell::online
