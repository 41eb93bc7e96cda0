#include "engine/frame_timing.hpp"

#include <algorithm>

namespace minowell {
namespace {

int frames_per_row(const Playfield& field) {
  return field.rules().frames_per_row(field.score().level());
}

}  // namespace

void FrameTiming::start(const TimingContext& context) {
  const FrameRules& rules = context.field.rules().frames;
  next_frame_at_ = context.now + rules.length;
  context.field.spawn_next(context.report);
  frames_to_fall_ = std::max(rules.first_fall, frames_per_row(context.field));
}

void FrameTiming::press(Action action, const TimingContext& /*context*/) {
  keys_down_.add(action);
  pressed_.add(action);
}

void FrameTiming::release(Action action, const TimingContext& /*context*/) {
  keys_down_.remove(action);
}

std::vector<Timer> FrameTiming::timers(const Playfield& field, bool gravity) const {
  const FrameRules& rules = field.rules().frames;
  const auto in = [&](std::int64_t frames) {
    return next_frame_at_ + (std::max<std::int64_t>(frames, 1) - 1) * rules.length;
  };
  if (!field.piece()) return {{Timer::Kind::spawn, in(spawn_frame_ - frame_)}};
  const bool down = keys_down_.has(Action::soft_drop);
  const bool sideways = keys_down_.has(Action::move_left) || keys_down_.has(Action::move_right);
  const bool soft_dropping = soft_drop_.frames_left > 0 && (down || soft_drop_.step_pending);
  return {{Timer::Kind::keys, pressed_ != ActionSet{} ? next_frame_at_ : never},
          {Timer::Kind::auto_shift, sideways && !down ? in(rules.das - das_charge_) : never},
          {Timer::Kind::soft_drop, soft_dropping ? in(soft_drop_.frames_left) : never},
          {Timer::Kind::gravity, gravity ? in(frames_to_fall_) : never}};
}

void FrameTiming::run_due(const TimingContext& context) {
  Playfield& field = context.field;
  ++frame_;
  next_frame_at_ += field.rules().frames.length;
  if (!field.piece()) {
    if (frame_ >= spawn_frame_) {
      field.spawn_next(context.report);
      piece_spawned(context);
    }
  } else if (pressed_.has(Action::hold) && field.hold(context.report)) {
    piece_spawned(context);
  } else {
    move(context);
    rotate(context);
    fall(context);
  }
  pressed_ = {};
}

// A new press moves the piece at once and empties the DAS charge. A held direction gains one charge a frame,
// moves the piece when that reaches `das`, and then falls back by `arr`. A blocked move fills the charge, so
// the piece slips into a gap as soon as one opens. Right wins over left, and a held soft drop stops both.
void FrameTiming::move(const TimingContext& context) {
  const FrameRules& rules = context.field.rules().frames;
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
  if (!context.field.move(wanted(Action::move_right) ? 1 : -1, context.report)) das_charge_ = rules.das;
}

void FrameTiming::rotate(const TimingContext& context) const {
  if (pressed_.has(Action::morph)) context.field.morph(context.report);
  if (pressed_.has(Action::rotate_cw)) context.field.rotate(Rotation::cw, context.report);
  if (pressed_.has(Action::rotate_ccw)) context.field.rotate(Rotation::ccw, context.report);
  if (pressed_.has(Action::rotate_180)) context.field.rotate(Rotation::half, context.report);
}

void FrameTiming::fall(const TimingContext& context) {
  Playfield& field = context.field;
  if (pressed_.has(Action::hard_drop)) {
    field.hard_drop(context.report);
    if (field.rules().moves.hard_drop == MoveRules::HardDrop::locks) {
      lock(context);
      return;
    }
  }
  // A soft drop cuts short the long wait before the game's first fall.
  if (pressed_.has(Action::soft_drop)) frames_to_fall_ = std::min(frames_to_fall_, frames_per_row(field));
  const bool by_soft_drop = soft_drop_is_due(field.rules().frames);
  if ((!context.gravity || --frames_to_fall_ > 0) && !by_soft_drop) return;
  frames_to_fall_ = frames_per_row(field);
  if (!field.fall()) {
    lock(context);
  } else if (by_soft_drop) {
    ++soft_drop_.rows;
  }
}

// Advances the soft drop by one frame, and returns whether it moves the piece in this one. The first step
// comes after `soft_drop_delay` frames, and later ones every `soft_drop_repeat`. A release or a new press
// ends the soft drop, but only once the step that the last press earned has been taken.
bool FrameTiming::soft_drop_is_due(const FrameRules& rules) {
  const bool pressed = pressed_.has(Action::soft_drop);
  if ((pressed || !keys_down_.has(Action::soft_drop)) && !soft_drop_.step_pending) soft_drop_ = {};
  const bool begins = pressed && soft_drop_.frames_left == 0;
  if (begins) soft_drop_.frames_left = rules.soft_drop_delay;
  soft_drop_.step_pending = soft_drop_.step_pending || pressed;
  if (soft_drop_.frames_left == 0) return false;
  if (--soft_drop_.frames_left > 0) return false;
  soft_drop_.frames_left = rules.soft_drop_repeat;
  // If this step answers an earlier press, then a press in this frame is still owed its own.
  soft_drop_.step_pending = pressed && !begins;
  return true;
}

void FrameTiming::lock(const TimingContext& context) {
  const FrameRules& rules = context.field.rules().frames;
  const int entry_delay = at_or_last(rules.entry_delay, context.field.bottom());
  context.field.award_soft_drop(soft_drop_.rows);
  spawn_frame_ = frame_;
  if (context.field.lock(context.report) > 0) {
    // The line clear delay runs on until the frame counter is a multiple of `clear_ends_on`.
    spawn_frame_ += rules.clear_delay + rules.clear_ends_on - 1;
    spawn_frame_ -= spawn_frame_ % rules.clear_ends_on;
  }
  spawn_frame_ += entry_delay;
}

void FrameTiming::piece_spawned(const TimingContext& context) {
  if (!context.gravity) context.field.come_into_view();
  soft_drop_ = {};
  frames_to_fall_ = frames_per_row(context.field);
}

}  // namespace minowell
