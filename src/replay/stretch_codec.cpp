#include "replay/stretch_codec.hpp"

#include <limits>
#include <utility>

#include "formats/engine_names.hpp"

namespace minowell {
namespace {

using Kind = GameInput::Kind;

constexpr std::int64_t last_date_ms = 253'402'300'799'999;  // The end of the year 9999.
constexpr int action_count = all_actions.size();

// An input is one number: the wait before it, a bit for the player, and five bits of code. A press,
// release or tap has a code of its own, and most take two bytes; the rest is spelled out.
constexpr unsigned code_bits = 5;
constexpr int short_codes = 3 * action_count;
constexpr int spelled_out = 31;

void write_input(ByteWriter& out, const TimedInput& timed, Millis before) {
  const auto [kind, action, value] = timed.input;
  const int code =
      kind <= Kind::tap ? static_cast<int>(kind) * action_count + static_cast<int>(action) : spelled_out;
  out.number(((timed.at - before).count() * max_players + timed.player) << code_bits | code);
  if (code != spelled_out) return;
  for (const int part : {static_cast<int>(kind), static_cast<int>(action), value}) out.number(part);
}

TimedInput read_input(ByteReader& in, Millis before) {
  const std::uint64_t number = in.any_number("an input");
  const std::uint64_t rest = number >> code_bits;
  const int code = static_cast<int>(number - (rest << code_bits));
  TimedInput timed{before + Millis{rest / max_players}, static_cast<int>(rest % max_players), {}};
  if (code < short_codes) {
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
  out.word(outcome.check);
}

Outcome read_outcome(ByteReader& in) {
  constexpr int most = std::numeric_limits<int>::max();
  const std::string_view ending = in.text(64, "the ending");
  if (!ending.empty() && !ending_names.find(ending))
    throw TooNew("the ending " + cited(ending) + " needs a newer version of minowell");
  return {ending_names.find(ending), in.number(std::numeric_limits<std::int64_t>::max(), "the score"),
          in.number(most, "the rows"), in.number(most, "the pieces"), in.word("the last check")};
}

}  // namespace

void write_stretch(ByteWriter& out, const Replay& replay, const Written& before) {
  out.number((replay.length - before.length).count());
  out.number(std::clamp<std::int64_t>(replay.date.time_since_epoch().count(), 0, last_date_ms));
  out.number(replay.marks.bits());
  if (replay.mode().versus()) write_opponent(out, replay.opponent);
  write_outcome(out, replay.outcome);
  for (const std::uint32_t check : std::span(replay.checks).subspan(before.checks)) out.word(check);
  out.number(replay.inputs.size() - before.inputs);
  Millis last = before.length;
  for (const TimedInput& timed : std::span(replay.inputs).subspan(before.inputs)) {
    write_input(out, timed, std::exchange(last, timed.at));
  }
}

void read_stretch(ByteReader& in, Replay& replay) {
  Millis last = replay.length;
  replay.length += Millis{in.number((longest_replay - last).count(), "the length in milliseconds")};
  replay.date = Date{Millis{in.number(last_date_ms, "the date")}};
  replay.marks = Marks::from_bits(in.number(Marks::all_bits, "the marks"));
  if (replay.mode().versus()) replay.opponent = read_opponent(in);
  replay.outcome = read_outcome(in);
  while (std::ssize(replay.checks) < replay.length / check_interval)
    replay.checks.push_back(in.word("the checks"));
  for (auto count = in.number(most_inputs - replay.inputs.size(), "the number of inputs"); count > 0;
       --count) {
    const TimedInput& timed = replay.inputs.emplace_back(read_input(in, last));
    if (timed.at > replay.length) in.fail("an input comes after the end");
    if (timed.player >= std::ssize(replay.players)) in.fail("an input is from a player who is not there");
    last = timed.at;
  }
  if (in.left() > 0) in.fail("there is more after the last input");
}

}  // namespace minowell
