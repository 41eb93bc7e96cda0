#include "replay/recorder.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "replay/playback.hpp"

namespace minowell {

Recorder::Recorder(Replay replay)
    : replay_(std::move(replay)),
      match_(replay_.untouched() ? Match(replay_.players) : play_to_end(replay_)) {}

void Recorder::advance(Millis time, const EventSinks& reports) {
  assert(time >= Millis::zero());
  const Millis end = std::min<Millis>(replay_.length + time, longest_replay);
  while (!match_.over() && replay_.length < end) {
    const Millis next_hash_at = (std::ssize(replay_.hashes) + 1) * hash_interval;
    match_.advance_to(std::min(end, next_hash_at), reports);
    replay_.length = std::chrono::ceil<Millis>(match_.now());
    if (replay_.length == next_hash_at) replay_.hashes.push_back(state_hash(match_));
  }
  retire_if_full(reports);
}

void Recorder::apply(Seat seat, const GameInput& input, const EventSinks& reports) {
  record(seat, input, reports);
  retire_if_full(reports);
}

void Recorder::record(Seat seat, const GameInput& input, const EventSinks& reports) {
  if (match_.over()) return;
  assert(ordinal(seat) < std::ssize(replay_.players));
  replay_.inputs.push_back({replay_.length, seat, input});
  match_.apply(seat, input, reports);
}

void Recorder::retire_if_full(const EventSinks& reports) {
  const Playfield& field = match_.game().field();
  const int count = std::max({field.stats().pieces, field.stats().attack, field.score().lines()});
  if (replay_.length == longest_replay || replay_.inputs.size() + 1 >= max_inputs || count >= highest_count) {
    record(Seat::first, {GameInput::Kind::retire}, reports);
  }
}

void Recorder::stamp(Date now) {
  replay_.date = now;
  replay_.outcome = outcome_of(match_);
}

}  // namespace minowell
