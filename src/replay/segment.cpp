#include "replay/segment.hpp"

#include <fmt/format.h>

#include <limits>
#include <optional>
#include <utility>

#include "replay/log_entry.hpp"
#include "rules/stored_names.hpp"

namespace minowell {
namespace {

constexpr std::size_t longest_name = 1024;
constexpr int highest_goal = 100'000;
/// A tuned bot is stored as a kind of player of its own, with its skill and speed in place of a level.
constexpr int tuned_bot_kind = 3;
/// The mode of an online match has this before its name.
constexpr std::string_view online_prefix = "online-";

void write_config(ByteWriter& out, const GameConfig& config) {
  out.text(fmt::format("{}{}", config.online ? online_prefix : "", mode_names[config.mode.kind]));
  out.number(config.mode.goal);
  // Zero means that no starting level was chosen, so a level is stored plus one.
  out.number(config.level ? *config.level + 1 : 0);
  out.number(config.seed);
  for (const GameInput& part : inputs_for(config.handling)) out.number(part.value);
  out.number(config.stack.size());
  for (const std::string& row : config.stack) out.raw(row);
  out.number(config.queue.size());
  for (const QueuedPiece queued : config.queue) {
    out.number(ordinal(queued.kind));
    out.number(ordinal(queued.state));
  }
}

void read_stored_mode(ByteReader& in, GameConfig& config) {
  const std::string_view name = in.text(longest_name, "the mode");
  config.online = name.starts_with(online_prefix);
  const std::optional<Mode::Kind> kind =
      mode_names.find(name.substr(config.online ? online_prefix.size() : 0));
  if (!kind) throw NewerVersionError("the mode " + in_quotes(name) + " needs a newer version of minowell");
  config.mode = {*kind, in.number(highest_goal, "the goal")};
}

GameConfig read_config(ByteReader& in, const RuleSet& set, int format) {
  const Rules& rules = *set.rules;
  GameConfig config{.rules = set.rules};
  read_stored_mode(in, config);
  if (const int level = in.number(rules.levels.highest_start + 1, "the level"); level > 0)
    config.level = level - 1;
  config.seed = in.any_number("the seed");
  const auto time = [&] { return Millis{in.number(Handling::longest_ms, "the handling")}; };
  config.handling = {time(), time(), in.number(Handling::highest_sdf, "the handling"), time(), time()};
  if (format > 1) {
    for (const auto flag : {&Handling::initial_rotation, &Handling::initial_hold, &Handling::soft_drop_first})
      config.handling.*flag = in.number(1, "the handling") == 1;
  }
  config.stack.resize(in.number(rules.board.rows(), "the height of the stack"));
  for (std::string& row : config.stack) row = in.raw(rules.board.width, "the stack");
  config.queue.resize(in.number(std::min(longest_queue, in.left()), "the length of the queue"));
  for (QueuedPiece& queued : config.queue) {
    queued.kind = in.number(PieceKind{max_kinds - 1}, "a piece of the queue");
    queued.state = in.number(RotationState::west, "a piece's state");
  }
  if (const std::optional<std::string> problem = problem_with(config)) in.fail(*problem);
  return config;
}

std::shared_ptr<const RuleSet> read_stored_rules(ByteReader& in, KnownRules& known) {
  RuleSource source{.name = std::string(in.text(longest_name, "the name of the rules")), .file = "its rules"};
  const std::uint32_t variant = in.u32("the variant of the rules");
  source.text = in.text(max_text_bytes, "the rules");
  std::shared_ptr<const RuleSet>& stored = known[{source.name, variant, source.text}];
  if (stored) return stored;
  // A replay must never make the game read another file.
  const RuleFinder refuse = [](const std::string&, const RuleSource&) -> RuleSource {
    throw InputError("the rules in a replay cannot extend others");
  };
  RuleSet set = read_rule_set({source, refuse});
  set.variant = variant;
  return stored = std::make_shared<const RuleSet>(std::move(set));
}

constexpr std::int64_t last_date_ms = 253'402'300'799'999;  // The year 9999 ends here.

void write_player(ByteWriter& out, const Player& player) {
  if (player.is_tuned()) {
    for (const int number : {tuned_bot_kind, player.skill, player.speed}) out.number(number);
  } else {
    out.number(ordinal(player.kind));
    out.number(player.level);
  }
  out.text(player.name);
}

void write_seat(ByteWriter& out, const RecordedSeat& seat, std::size_t entries_before, Time last) {
  write_player(out, seat.player);
  out.text(seat.outcome.ending ? ending_names[*seat.outcome.ending] : "");
  out.number(seat.outcome.score);
  out.number(seat.outcome.lines);
  out.number(seat.outcome.pieces);
  out.number(seat.log.size() - entries_before);
  for (const LogEntry& entry : std::span(seat.log).subspan(entries_before))
    write_entry(out, entry, std::exchange(last, entry.at));
}

}  // namespace

int read_version(ByteReader& in, int known, std::string_view what) {
  const std::uint64_t version = in.any_number(what);
  if (version == 0) in.fail(fmt::format("there is no {} 0", what));
  if (std::cmp_greater(version, known)) {
    throw NewerVersionError(fmt::format("{} {} needs a newer version of minowell; this one knows up to {}",
                                        what, version, known));
  }
  return static_cast<int>(version);
}

void write_header(ByteWriter& out, const Replay& replay) {
  out.number(replay.seats.front().config.revision);
  out.text(replay.set->name);
  out.u32(replay.set->variant);
  out.text(replay.set->text);
  out.number(replay.seats.size());
  for (const RecordedSeat& seat : replay.seats) write_config(out, seat.config);
}

Replay read_header(ByteReader& in, int format, KnownRules& known) {
  const int revision = read_version(in, engine_revision, "engine revision");
  Replay replay{read_stored_rules(in, known), {}};
  replay.seats.resize(in.number(format == 1 ? 2 : max_seats, "the number of seats"));
  if (replay.seats.empty()) in.fail("there are no seats");
  for (RecordedSeat& seat : replay.seats) {
    seat.config = read_config(in, *replay.set, format);
    seat.config.revision = revision;
    const GameConfig& first = replay.seats.front().config;
    if (seat.config.online != first.online ||
        (first.online && (seat.config.mode != first.mode || format == 1)))
      in.fail("the seats are not in the same match");
    if ((seat.config.mode.versus() || first.online) != (replay.seats.size() > 1))
      in.fail("versus, and only versus, has several seats, unless it is a race online");
  }
  return replay;
}

WriteProgress WriteProgress::all_of(const Replay& replay) {
  WriteProgress progress{.length = replay.length, .hashes = replay.hashes.size()};
  for (const Seat seat : first_values<Seat>(replay.seats.size()))
    progress.entries[seat] = replay.at(seat).log.size();
  return progress;
}

void write_segment(ByteWriter& out, const Replay& replay, const WriteProgress& before) {
  out.number((replay.length - before.length).count());
  out.number(std::clamp<std::int64_t>(replay.date.time_since_epoch().count(), 0, last_date_ms));
  out.number(replay.marks.bits());
  out.u32(replay.last_hash);
  for (const std::uint32_t hash : std::span(replay.hashes).subspan(before.hashes)) out.u32(hash);
  for (const Seat seat : first_values<Seat>(replay.seats.size()))
    write_seat(out, replay.at(seat), before.entries[seat], before.length);
}

void read_segment(ByteReader& in, Replay& replay) {
  const Millis began = replay.length;
  read_segment_start(in, replay);
  replay.last_hash = in.u32("the last state hash");
  read_hashes(in, replay);
  const EntryLimits limits{replay.length, replay.set->rules->board.width,
                           static_cast<int>(replay.seats.size()), replay.seats.front().config.online};
  for (RecordedSeat& seat : replay.seats) {
    seat.player = read_player(in);
    seat.outcome = read_outcome(in);
    Time last = began;
    for (auto count = in.number(longest_log - seat.log.size(), "the number of inputs"); count > 0; --count)
      last = seat.log.emplace_back(read_entry(in, limits, last)).at;
  }
  if (in.left() > 0) in.fail("there is more after the last input");
}

void read_segment_start(ByteReader& in, Replay& replay) {
  replay.length += Millis{in.number((longest_replay - replay.length).count(), "the length in milliseconds")};
  replay.date = Date{Millis{in.number(last_date_ms, "the date")}};
  replay.marks = Marks::from_bits(in.number(Marks::all_bits, "the marks"));
}

void read_hashes(ByteReader& in, Replay& replay) {
  while (std::ssize(replay.hashes) < replay.length / hash_interval)
    replay.hashes.push_back(in.u32("the state hashes"));
}

Player read_player(ByteReader& in) {
  Player player;
  if (const int kind = in.number(tuned_bot_kind, "the kind of player"); kind == tuned_bot_kind) {
    player = {.kind = Player::Kind::built_in_bot,
              .skill = in.number(99, "the bot's skill"),
              .speed = in.number(999, "the bot's speed")};
    if (player.skill == 0 || player.speed == 0) in.fail("a tuned bot needs a skill and a speed");
  } else {
    player = {static_cast<Player::Kind>(kind), in.number(99, "the bot's level")};
  }
  player.name = printable(in.text(256, "the player's name"));
  return player;
}

Outcome read_outcome(ByteReader& in) {
  constexpr int most = std::numeric_limits<int>::max();
  const std::string_view ending = in.text(64, "the ending");
  if (!ending.empty() && !ending_names.find(ending))
    throw NewerVersionError("the ending " + in_quotes(ending) + " needs a newer version of minowell");
  return {ending_names.find(ending), in.number(std::numeric_limits<std::int64_t>::max(), "the score"),
          in.number(most, "the lines"), in.number(most, "the pieces")};
}

}  // namespace minowell
