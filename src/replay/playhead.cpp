#include "replay/playhead.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace minowell {

bool Playhead::step(Millis limit, const Reporters& reports) {
  const bool more = next_input_ < replay_->inputs.size();
  const Millis next = more ? replay_->inputs[next_input_].at : replay_->length;
  if (more && next == now_) {
    const TimedInput& timed = replay_->inputs[next_input_++];
    match_.apply(timed.player, timed.input, reports);
    return true;
  }
  const auto checks_passed = now_ / check_interval;
  const Millis next_check = (checks_passed + 1) * check_interval;
  const Millis target = std::min({limit, next, next_check});
  if (target <= now_) return false;
  now_ = target;
  match_.advance_to(now_, reports);
  if (now_ == next_check && state_check(match_) != replay_->checks.at(checks_passed)) {
    throw Fault(fmt::format("the game differs from the recorded one at {} s", now_.count() / 1000));
  }
  return true;
}

void Playhead::advance_to(Millis time, const Reporters& reports) {
  while (step(time, reports)) {
  }
}

void Playhead::advance_a_little(const Reporters& reports) {
  step(std::chrono::ceil<Millis>(std::min<Time>(match_.deadline(), replay_->length)), reports);
}

void Playhead::advance_to_piece(int pieces) {
  while (match_.pieces() < pieces && !at_end()) advance_a_little();
}

void check_outcome(const Replay& replay, const Playhead& end) {
  const Outcome played = outcome_of(end.match());
  const Outcome& stated = replay.outcome;
  if (played.figures() != stated.figures()) {
    throw Fault(fmt::format("it plays to {}, but records {}", played.figures(), stated.figures()));
  }
  if (played != stated || std::chrono::ceil<Millis>(end.match().now()) != replay.length) {
    throw Fault("the game does not end as the recorded one did");
  }
}

Match played_through(const Replay& replay) {
  Playhead head(replay);
  head.advance_to(replay.length);
  check_outcome(replay, head);
  return head.match();
}

std::vector<Millis> row_times(const Replay& replay) {
  std::vector<Millis> times;
  for (Playhead head(replay); !head.at_end();) {
    head.advance_to_piece(head.match().pieces() + 1);
    times.resize(replay.mode().goal - head.match().game().field().rows_to_go().value_or(0), head.now());
  }
  return times;
}

}  // namespace minowell
