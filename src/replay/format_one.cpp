#include "replay/format_one.hpp"

#include <algorithm>

#include "replay/recorder.hpp"
#include "replay/segment.hpp"

namespace minowell {
namespace {

/// Reads what follows an input's code, which is 9 times its kind plus its action, or 31 for the other kinds.
GameInput read_old_input(ByteReader& in, int code) {
  using Kind = GameInput::Kind;
  constexpr int actions = 9;
  constexpr int spelled_out = 31;
  if (code < 3 * actions) return {static_cast<Kind>(code / actions), static_cast<Action>(code % actions)};
  if (code != spelled_out) in.fail("an unknown input");
  const Kind kind = in.number(Kind::drop_guard, "the kind of an input");
  if (kind <= Kind::tap) in.fail("an input that has a code of its own is spelled out");
  const Action action = in.number(Action::morph, "an action");
  const int value =
      in.number(kind == Kind::sdf ? Handling::highest_sdf : Handling::longest_ms, "the value of an input");
  return {kind, kind == Kind::press_charged ? action : Action{}, kind == Kind::retire ? 0 : value};
}

}  // namespace

void FormatOneReader::read_segment(ByteReader& in, Replay& replay) {
  constexpr std::size_t max_inputs = 4'000'000;
  Millis last = replay.length;
  read_segment_start(in, replay);
  if (replay.marks.bot) replay.seats.front().player.kind = Player::Kind::built_in_bot;
  if (replay.mode().versus()) replay.seats.back().player = read_player(in);
  replay.seats.front().outcome = read_outcome(in);
  replay.last_hash = in.u32("the last state hash");
  read_hashes(in, replay);
  for (auto count = in.number(max_inputs - inputs_.size(), "the number of inputs"); count > 0; --count) {
    const std::uint64_t number = in.any_number("an input");
    const auto seat = static_cast<Seat>(number / 32 % 2);
    last += Millis{number / 64};
    if (last > replay.length) in.fail("an input comes after the end");
    if (ordinal(seat) >= std::ssize(replay.seats)) in.fail("an input is from a player who is not there");
    inputs_.push_back({last, seat, read_old_input(in, static_cast<int>(number % 32))});
  }
  if (in.left() > 0) in.fail("there is more after the last input");
}

void FormatOneReader::write_logs(Replay& replay) const {
  if (!replay.mode().versus()) {
    for (const TimedInput& timed : inputs_) replay.seats.front().log.push_back({timed.at, timed.input});
    return;
  }
  Recorder recorder({replay.set, {{replay.seats.front().config}, {replay.seats.back().config}}});
  // A game that has gone astray is not played on, so a false claim of 100 hours costs no time. Playback
  // reports it.
  const auto advance_to = [&](Millis time) {
    const Replay& played = recorder.replay();
    while (played.length < time && !recorder.match().over()) {
      if (!played.hashes.empty() && played.hashes.back() != replay.hashes.at(played.hashes.size() - 1))
        return false;
      recorder.advance(std::min(time - played.length, hash_interval));
    }
    return true;
  };
  for (const TimedInput& timed : inputs_) {
    if (!advance_to(timed.at)) break;
    recorder.apply(timed.seat, timed.input);
  }
  advance_to(replay.length);
  recorder.stamp({});
  // The stored hashes and the first player's outcome stay, so that playback still checks the game against
  // them.
  replay.seats.front().log = recorder.replay().seats.front().log;
  replay.seats.back().log = recorder.replay().seats.back().log;
  replay.seats.back().outcome = recorder.replay().seats.back().outcome;
}

}  // namespace minowell
