#include "replay/codec.hpp"

#include <fmt/format.h>

#include <limits>
#include <optional>
#include <utility>

#include "rules/stored_names.hpp"

namespace minowell {
namespace {

constexpr std::size_t longest_name = 1024;
constexpr int highest_goal = 100'000;

void write_config(ByteWriter& out, const GameConfig& config) {
  out.text(mode_names[config.mode.kind]);
  out.number(config.mode.goal);
  // Zero means that no starting level was chosen, so a level is stored plus one.
  out.number(config.level ? *config.level + 1 : 0);
  out.number(config.seed);
  for (int i = 0; i < 5; ++i) out.number(inputs_for(config.handling).at(i).value);
  out.number(config.stack.size());
  for (const std::string& row : config.stack) out.raw(row);
  out.number(config.queue.size());
  for (const QueuedPiece queued : config.queue) {
    out.number(ordinal(queued.kind));
    out.number(ordinal(queued.state));
  }
}

Mode read_stored_mode(ByteReader& in) {
  const std::string_view name = in.text(longest_name, "the mode");
  const std::optional<Mode::Kind> kind = mode_names.find(name);
  if (!kind) throw NewerVersionError("the mode " + in_quotes(name) + " needs a newer version of minowell");
  return {*kind, in.number(highest_goal, "the goal")};
}

GameConfig read_config(ByteReader& in, const RuleSet& set) {
  const Rules& rules = *set.rules;
  GameConfig config{.rules = set.rules, .mode = read_stored_mode(in)};
  if (const int level = in.number(rules.levels.highest_start + 1, "the level"); level > 0)
    config.level = level - 1;
  config.seed = in.any_number("the seed");
  const auto time = [&] { return Millis{in.number(Handling::longest_ms, "the handling")}; };
  config.handling = {time(), time(), in.number(Handling::highest_sdf, "the handling"), time(), time()};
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

using Kind = GameInput::Kind;

constexpr std::int64_t last_date_ms = 253'402'300'799'999;  // The year 9999 ends here.
constexpr int action_count = all_actions.size();

// Inputs are most of a replay, so each is packed into one varint. From the top down, it holds the
// milliseconds since the previous input, one bit for the seat, and a five-bit code. The press, release and
// tap of each action have codes of their own, so most inputs take two bytes. Any other input has the code
// `spelled_out`, and its kind, action and value follow as three more varints.
constexpr unsigned code_bits = 5;
constexpr int short_code_count = 3 * action_count;
constexpr int spelled_out = 31;

void write_input(ByteWriter& out, const TimedInput& timed, Millis before) {
  const auto [kind, action, value] = timed.input;
  const int code =
      kind <= Kind::tap ? static_cast<int>(kind) * action_count + static_cast<int>(action) : spelled_out;
  out.number(((timed.at - before).count() * max_players + ordinal(timed.seat)) << code_bits | code);
  if (code != spelled_out) return;
  for (const int part : {static_cast<int>(kind), static_cast<int>(action), value}) out.number(part);
}

TimedInput read_input(ByteReader& in, Millis before) {
  const std::uint64_t number = in.any_number("an input");
  const std::uint64_t rest = number >> code_bits;
  const int code = static_cast<int>(number - (rest << code_bits));
  TimedInput timed{before + Millis{rest / max_players}, static_cast<Seat>(rest % max_players), {}};
  if (code < short_code_count) {
    timed.input = {static_cast<Kind>(code / action_count), all_actions.at(code % action_count)};
  } else if (code == spelled_out) {
    const Kind kind = in.number(Kind::drop_guard, "the kind of an input");
    if (kind <= Kind::tap) in.fail("an input that has a code of its own is spelled out");
    timed.input = {
        kind, in.number(all_actions.back(), "an action"),
        in.number(kind == Kind::sdf ? Handling::highest_sdf : Handling::longest_ms, "the value of an input")};
  } else {
    in.fail("an unknown input");
  }
  return timed;
}

void write_opponent(ByteWriter& out, const Opponent& opponent) {
  out.number(static_cast<int>(opponent.kind));
  out.number(opponent.level);
  out.text(opponent.name);
}

Opponent read_opponent(ByteReader& in) {
  return {in.number(Opponent::Kind::outside_bot, "the kind of opponent"), in.number(99, "the bot's level"),
          printable(in.text(256, "the bot's name"))};
}

void write_outcome(ByteWriter& out, const Outcome& outcome) {
  out.text(outcome.ending ? ending_names[*outcome.ending] : "");
  out.number(outcome.score);
  out.number(outcome.lines);
  out.number(outcome.pieces);
  out.u32(outcome.hash);
}

Outcome read_outcome(ByteReader& in) {
  constexpr int most = std::numeric_limits<int>::max();
  const std::string_view ending = in.text(64, "the ending");
  if (!ending.empty() && !ending_names.find(ending))
    throw NewerVersionError("the ending " + in_quotes(ending) + " needs a newer version of minowell");
  return {ending_names.find(ending), in.number(std::numeric_limits<std::int64_t>::max(), "the score"),
          in.number(most, "the lines"), in.number(most, "the pieces"), in.u32("the last state hash")};
}

/// Checks the container of a replay file, and returns its decompressed body.
std::string body_of(std::string_view bytes) {
  if (!bytes.starts_with(replay_magic))
    throw InputError(bytes.empty() ? "the file is empty" : "not a minowell replay");
  if (bytes.size() > max_replay_bytes) throw InputError("larger than the limit of 64 MiB");
  ByteReader in(bytes);
  in.raw(replay_magic.size(), "the first bytes");
  read_version(in, replay_format, "replay format");
  const std::size_t size = in.number(max_replay_bytes, "the size");
  const std::string_view packed = in.text(max_replay_bytes, "the game");
  const std::uint32_t checksum = checksum_of(bytes.substr(0, in.position()));
  if (in.u32("the checksum") != checksum) throw InputError("damaged: the checksum does not match");
  if (in.left() > 0) in.fail("there is more after the checksum");
  return expanded(packed, size);
}

constexpr std::string_view journal_magic = "MWJOURNL";
/// A frame begins with three words: the size of its body, the complement of that size, and the body's CRC-32.
constexpr std::size_t frame_overhead = 12;

struct Frame {
  /// The body is missing if the frame is cut off or damaged.
  std::optional<std::string_view> body{};
  bool damaged = false;
};

/// The size is stored twice, so that a corrupt size is not mistaken for a frame that a crash has cut off.
Frame read_frame(ByteReader& in) {
  if (in.left() < frame_overhead) return {};
  const std::uint32_t size = in.u32("a frame");
  if (in.u32("a frame") != ~size) return {.damaged = true};
  const std::uint32_t checksum = in.u32("a frame");
  if (size > in.left()) return {};
  const std::string_view body = in.raw(size, "a frame");
  return checksum_of(body) == checksum ? Frame{body} : Frame{.damaged = true};
}

}  // namespace

void write_header(ByteWriter& out, const Replay& replay) {
  out.number(replay.players.front().revision);
  out.text(replay.set->name);
  out.u32(replay.set->variant);
  out.text(replay.set->text);
  out.number(replay.players.size());
  for (const GameConfig& config : replay.players) write_config(out, config);
}

Replay read_header(ByteReader& in, KnownRules& known) {
  const int revision = read_version(in, engine_revision, "engine revision");
  Replay replay{read_stored_rules(in, known), {}};
  replay.players.resize(in.number(max_players, "the number of players"));
  if (replay.players.empty()) in.fail("there are no players");
  for (GameConfig& config : replay.players) {
    config = read_config(in, *replay.set);
    config.revision = revision;
    if (config.mode.versus() != (replay.players.size() > 1))
      in.fail("versus, and only versus, is for two players");
  }
  return replay;
}

int read_version(ByteReader& in, int known, std::string_view what) {
  const std::uint64_t version = in.any_number(what);
  if (version == 0) in.fail(fmt::format("there is no {} 0", what));
  if (std::cmp_greater(version, known)) {
    throw NewerVersionError(fmt::format("{} {} needs a newer version of minowell; this one knows up to {}",
                                        what, version, known));
  }
  return static_cast<int>(version);
}

void write_segment(ByteWriter& out, const Replay& replay, const WriteProgress& before) {
  out.number((replay.length - before.length).count());
  out.number(std::clamp<std::int64_t>(replay.date.time_since_epoch().count(), 0, last_date_ms));
  out.number(replay.marks.bits());
  if (replay.mode().versus()) write_opponent(out, replay.opponent);
  write_outcome(out, replay.outcome);
  for (const std::uint32_t hash : std::span(replay.hashes).subspan(before.hashes)) out.u32(hash);
  out.number(replay.inputs.size() - before.inputs);
  Millis last = before.length;
  for (const TimedInput& timed : std::span(replay.inputs).subspan(before.inputs)) {
    write_input(out, timed, std::exchange(last, timed.at));
  }
}

void read_segment(ByteReader& in, Replay& replay) {
  Millis last = replay.length;
  replay.length += Millis{in.number((longest_replay - last).count(), "the length in milliseconds")};
  replay.date = Date{Millis{in.number(last_date_ms, "the date")}};
  replay.marks = Marks::from_bits(in.number(Marks::all_bits, "the marks"));
  if (replay.mode().versus()) replay.opponent = read_opponent(in);
  replay.outcome = read_outcome(in);
  // The number of hashes is not stored, because it follows from the length.
  while (std::ssize(replay.hashes) < replay.length / hash_interval)
    replay.hashes.push_back(in.u32("the state hashes"));
  for (auto count = in.number(max_inputs - replay.inputs.size(), "the number of inputs"); count > 0;
       --count) {
    const TimedInput& timed = replay.inputs.emplace_back(read_input(in, last));
    if (timed.at > replay.length) in.fail("an input comes after the end");
    if (ordinal(timed.seat) >= std::ssize(replay.players))
      in.fail("an input is from a player who is not there");
    last = timed.at;
  }
  if (in.left() > 0) in.fail("there is more after the last input");
}

std::string wrap_replay_body(std::string_view body) {
  ByteWriter out;
  out.raw(replay_magic);
  out.number(replay_format);
  out.number(body.size());
  out.text(compressed(body));
  out.u32(checksum_of(out.bytes()));
  return out.bytes();
}

std::string encode_replay(const Replay& replay) {
  ByteWriter body;
  write_header(body, replay);
  write_segment(body, replay, {});
  return wrap_replay_body(body.bytes());
}

Replay decode_replay(std::string_view bytes) {
  const std::string body = body_of(bytes);
  ByteReader in(body);
  KnownRules known;
  Replay replay = read_header(in, known);
  read_segment(in, replay);
  return replay;
}

std::string encode_journal(const Replay& replay, const WriteProgress& before) {
  ByteWriter out;
  ByteWriter body;
  if (before == WriteProgress{}) {
    out.raw(journal_magic);
    out.number(journal_format);
    write_header(body, replay);
  }
  write_segment(body, replay, before);
  const auto size = static_cast<std::uint32_t>(body.bytes().size());
  for (const std::uint32_t word : {size, ~size, checksum_of(body.bytes())}) out.u32(word);
  out.raw(body.bytes());
  return out.bytes();
}

JournalContents decode_journal(std::string_view bytes) {
  KnownRules known;
  return decode_journal(bytes, known);
}

JournalContents decode_journal(std::string_view bytes, KnownRules& known) {
  ByteReader in(bytes);
  if (in.raw(journal_magic.size(), "the first bytes") != journal_magic)
    throw InputError("not a minowell journal");
  read_version(in, journal_format, "journal format");
  JournalContents contents;
  Frame frame = read_frame(in);
  if (!frame.body) throw InputError("its beginning is damaged");
  for (; frame.body; frame = read_frame(in)) {
    ByteReader body(*frame.body);
    try {
      if (contents.size == 0) contents.replay = read_header(body, known);
      read_segment(body, contents.replay);
    } catch (const NewerVersionError&) {
      throw;
    } catch (const InputError& error) {
      // The checksum matched, so the frame is as its writer meant it. It must not be treated as damaged.
      throw NewerVersionError(std::string("it is whole, but needs a newer version of minowell: ") +
                              error.what());
    }
    contents.size = in.position();
  }
  contents.damaged = frame.damaged;
  return contents;
}

}  // namespace minowell
