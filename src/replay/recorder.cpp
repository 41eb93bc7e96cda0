#include "replay/recorder.hpp"

#include <algorithm>
#include <utility>

#include "replay/playhead.hpp"

namespace minowell {

Recorder::Recorder(Replay replay)
    : replay_(std::move(replay)),
      match_(replay_.untouched() ? Match(replay_.players) : played_through(replay_)) {}

void Recorder::pass(Millis time, const Reporters& reports) {
  const Millis end = std::min<Millis>(replay_.length + time, longest_replay);
  while (!match_.over() && replay_.length < end) {
    const Millis next_check = (std::ssize(replay_.checks) + 1) * check_interval;
    match_.advance_to(std::min(end, next_check), reports);
    replay_.length = std::chrono::ceil<Millis>(match_.now());
    if (replay_.length == next_check) replay_.checks.push_back(state_check(match_));
  }
  retire_if_full(reports);
}

void Recorder::apply(int player, const GameInput& input, const Reporters& reports) {
  record(player, input, reports);
  retire_if_full(reports);
}

void Recorder::record(int player, const GameInput& input, const Reporters& reports) {
  if (match_.over()) return;
  replay_.inputs.push_back({replay_.length, player, input});
  match_.apply(player, input, reports);
}

void Recorder::retire_if_full(const Reporters& reports) {
  const Playfield& field = match_.game().field();
  const int count = std::max({field.tally().pieces, field.tally().attack, field.score().lines()});
  if (replay_.length == longest_replay || replay_.inputs.size() + 1 >= most_inputs ||
      count >= highest_count) {
    record(0, {GameInput::Kind::retire}, reports);
  }
}

void Recorder::stamp(Date now) {
  replay_.date = now;
  replay_.outcome = outcome_of(match_);
}

}  // namespace minowell
