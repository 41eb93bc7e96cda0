#include "engine/frame_pace.hpp"

#include <algorithm>

namespace minowell {
namespace {

int frames_a_row(const Playfield& field) {
  return field.rules().frames_a_row(field.score().level());
}

}  // namespace

void FramePace::start(const Moment& moment) {
  const FrameRules& rules = moment.field.rules().frames;
  next_frame_at_ = moment.now + rules.length;
  moment.field.enter(moment.report);
  frames_to_fall_ = std::max(rules.first_fall, frames_a_row(moment.field));
}

void FramePace::press(Action action, const Moment& /*moment*/) {
  held_.add(action);
  pressed_.add(action);
}

void FramePace::release(Action action, const Moment& /*moment*/) {
  held_.remove(action);
}

void FramePace::run_due(const Moment& moment) {
  Playfield& field = moment.field;
  ++frame_;
  next_frame_at_ += field.rules().frames.length;
  if (!field.piece()) {
    if (frame_ >= entry_frame_) {
      field.enter(moment.report);
      piece_entered(moment);
    }
  } else if (pressed_.has(Action::hold) && field.hold(moment.report)) {
    piece_entered(moment);
  } else {
    shift(moment);
    turn(moment);
    fall(moment);
  }
  pressed_ = {};
}

void FramePace::shift(const Moment& moment) {
  const FrameRules& rules = moment.field.rules().frames;
  const auto wanted = [&](Action action) { return held_.has(action) || pressed_.has(action); };
  if (held_.has(Action::down) || (!wanted(Action::left) && !wanted(Action::right))) return;
  if (pressed_.has(Action::left) || pressed_.has(Action::right)) {
    charge_ = 0;
  } else if (++charge_ >= rules.shift_delay) {
    charge_ = rules.shift_delay - rules.shift_repeat;
  } else {
    return;
  }
  if (!moment.field.shift(wanted(Action::right) ? 1 : -1, moment.report)) charge_ = rules.shift_delay;
}

void FramePace::turn(const Moment& moment) const {
  if (pressed_.has(Action::morph)) moment.field.morph(moment.report);
  if (pressed_.has(Action::cw)) moment.field.turn(Turn::cw, moment.report);
  if (pressed_.has(Action::ccw)) moment.field.turn(Turn::ccw, moment.report);
  if (pressed_.has(Action::flip)) moment.field.turn(Turn::flip, moment.report);
}

void FramePace::fall(const Moment& moment) {
  Playfield& field = moment.field;
  if (pressed_.has(Action::drop)) {
    field.drop(moment.report);
    if (field.rules().moves.drop == MoveRules::Drop::locks) {
      lock(moment);
      return;
    }
  }
  // Down cuts short the long wait for the game's first fall.
  if (pressed_.has(Action::down)) frames_to_fall_ = std::min(frames_to_fall_, frames_a_row(field));
  const bool under_down = down_falls_now(field.rules().frames);
  if ((!moment.gravity || --frames_to_fall_ > 0) && !under_down) return;
  frames_to_fall_ = frames_a_row(field);
  if (!field.fall()) {
    lock(moment);
  } else if (under_down) {
    ++descent_.rows;
  }
}

bool FramePace::down_falls_now(const FrameRules& rules) {
  const bool pressed = pressed_.has(Action::down);
  if ((pressed || !held_.has(Action::down)) && !descent_.owed) descent_ = {};
  const bool begins = pressed && descent_.frames_left == 0;
  if (begins) descent_.frames_left = rules.down_delay;
  descent_.owed = descent_.owed || pressed;
  if (descent_.frames_left == 0) return false;
  if (--descent_.frames_left > 0) return false;
  descent_.frames_left = rules.down_repeat;
  descent_.owed = pressed && !begins;  // This fall answers an earlier press.
  return true;
}

void FramePace::lock(const Moment& moment) {
  const FrameRules& rules = moment.field.rules().frames;
  const int entry_delay = at_or_last(rules.entry_delay, moment.field.bottom());
  moment.field.award_down_rows(descent_.rows);
  entry_frame_ = frame_;
  if (moment.field.lock(moment.report) > 0) {
    entry_frame_ += rules.clear_delay + rules.clear_ends_on - 1;
    entry_frame_ -= entry_frame_ % rules.clear_ends_on;
  }
  entry_frame_ += entry_delay;
}

void FramePace::piece_entered(const Moment& moment) {
  if (!moment.gravity) moment.field.come_into_view();
  descent_ = {};
  frames_to_fall_ = frames_a_row(moment.field);
}

}  // namespace minowell
