#include "engine/frame_timing.hpp"

#include <algorithm>

namespace minowell {
namespace {

int frames_per_row(const Playfield& field) {
  return field.rules().frames_per_row(field.score().level());
}

}  // namespace

void FrameTiming::start(const Moment& moment) {
  const FrameRules& rules = moment.field.rules().frames;
  next_frame_at_ = moment.now + rules.length;
  moment.field.spawn_next(moment.report);
  frames_to_fall_ = std::max(rules.first_fall, frames_per_row(moment.field));
}

void FrameTiming::press(Action action, const Moment& /*moment*/) {
  keys_down_.add(action);
  pressed_.add(action);
}

void FrameTiming::release(Action action, const Moment& /*moment*/) {
  keys_down_.remove(action);
}

void FrameTiming::run_due(const Moment& moment) {
  Playfield& field = moment.field;
  ++frame_;
  next_frame_at_ += field.rules().frames.length;
  if (!field.piece()) {
    if (frame_ >= spawn_frame_) {
      field.spawn_next(moment.report);
      piece_spawned(moment);
    }
  } else if (pressed_.has(Action::hold) && field.hold(moment.report)) {
    piece_spawned(moment);
  } else {
    move(moment);
    rotate(moment);
    fall(moment);
  }
  pressed_ = {};
}

void FrameTiming::move(const Moment& moment) {
  const FrameRules& rules = moment.field.rules().frames;
  const auto wanted = [&](Action action) { return keys_down_.has(action) || pressed_.has(action); };
  if (keys_down_.has(Action::soft_drop) || (!wanted(Action::move_left) && !wanted(Action::move_right)))
    return;
  if (pressed_.has(Action::move_left) || pressed_.has(Action::move_right)) {
    das_charge_ = 0;
  } else if (++das_charge_ >= rules.das) {
    das_charge_ = rules.das - rules.arr;
  } else {
    return;
  }
  if (!moment.field.move(wanted(Action::move_right) ? 1 : -1, moment.report)) das_charge_ = rules.das;
}

void FrameTiming::rotate(const Moment& moment) const {
  if (pressed_.has(Action::morph)) moment.field.morph(moment.report);
  if (pressed_.has(Action::rotate_cw)) moment.field.rotate(Rotation::cw, moment.report);
  if (pressed_.has(Action::rotate_ccw)) moment.field.rotate(Rotation::ccw, moment.report);
  if (pressed_.has(Action::rotate_180)) moment.field.rotate(Rotation::half, moment.report);
}

void FrameTiming::fall(const Moment& moment) {
  Playfield& field = moment.field;
  if (pressed_.has(Action::hard_drop)) {
    field.hard_drop(moment.report);
    if (field.rules().moves.hard_drop == MoveRules::HardDrop::locks) {
      lock(moment);
      return;
    }
  }
  // Down cuts short the long wait for the game's first fall.
  if (pressed_.has(Action::soft_drop)) frames_to_fall_ = std::min(frames_to_fall_, frames_per_row(field));
  const bool by_soft_drop = soft_drop_is_due(field.rules().frames);
  if ((!moment.gravity || --frames_to_fall_ > 0) && !by_soft_drop) return;
  frames_to_fall_ = frames_per_row(field);
  if (!field.fall()) {
    lock(moment);
  } else if (by_soft_drop) {
    ++soft_drop_.rows;
  }
}

bool FrameTiming::soft_drop_is_due(const FrameRules& rules) {
  const bool pressed = pressed_.has(Action::soft_drop);
  if ((pressed || !keys_down_.has(Action::soft_drop)) && !soft_drop_.owed) soft_drop_ = {};
  const bool begins = pressed && soft_drop_.frames_left == 0;
  if (begins) soft_drop_.frames_left = rules.soft_drop_delay;
  soft_drop_.owed = soft_drop_.owed || pressed;
  if (soft_drop_.frames_left == 0) return false;
  if (--soft_drop_.frames_left > 0) return false;
  soft_drop_.frames_left = rules.soft_drop_repeat;
  soft_drop_.owed = pressed && !begins;  // This fall answers an earlier press.
  return true;
}

void FrameTiming::lock(const Moment& moment) {
  const FrameRules& rules = moment.field.rules().frames;
  const int entry_delay = at_or_last(rules.entry_delay, moment.field.bottom());
  moment.field.award_soft_drop(soft_drop_.rows);
  spawn_frame_ = frame_;
  if (moment.field.lock(moment.report) > 0) {
    spawn_frame_ += rules.clear_delay + rules.clear_ends_on - 1;
    spawn_frame_ -= spawn_frame_ % rules.clear_ends_on;
  }
  spawn_frame_ += entry_delay;
}

void FrameTiming::piece_spawned(const Moment& moment) {
  if (!moment.gravity) moment.field.come_into_view();
  soft_drop_ = {};
  frames_to_fall_ = frames_per_row(moment.field);
}

}  // namespace minowell
