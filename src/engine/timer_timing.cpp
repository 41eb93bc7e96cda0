#include "engine/timer_timing.hpp"

namespace minowell {
namespace {

using Motion = LifeCycle::Motion;

const TimerRules& rules_of(const TimingContext& context) {
  return context.field.rules().timers;
}

}  // namespace

std::vector<Timer> TimerTiming::timers(const Playfield& /*field*/) const {
  std::vector<Timer> timers = life_.timers();
  timers.push_back({Timer::Kind::auto_shift, auto_shift_.deadline()});
  timers.push_back({Timer::Kind::soft_drop, soft_drop_at_});
  return timers;
}

void TimerTiming::start(const TimingContext& context) {
  life_.start(context);
  follow_piece(context);
}

void TimerTiming::restart(const TimingContext& context) {
  life_.restart(context);
  follow_piece(context);
}

void TimerTiming::run_due(const TimingContext& context) {
  if (auto_shift_.deadline() == context.now && !life_.falls_first(context)) {
    move(auto_shift_.repeat(context.handling), context);
  } else if (soft_drop_at_ == context.now) {
    soft_drop_at_ += rules_of(context).soft_drop_repeat;
    life_.soft_drop(context, true);
  } else {
    life_.run_due(context);
  }
  follow_piece(context);
}

void TimerTiming::press(Action action, const TimingContext& context) {
  if (const int direction = direction_of(action); direction != 0) {
    auto_shift_.press(direction, context.now, context.handling);
    move(direction, context);
  } else if (action == Action::soft_drop) {
    press_soft_drop(context);
  } else if (!context.field.piece()) {
    return;
  } else if (action == Action::hard_drop) {
    hard_drop(context);
  } else if (action == Action::hold) {
    life_.hold(context);
  } else if (action == Action::morph) {
    if (context.field.morph(context.report)) life_.after_motion(Motion::morphed, context);
  } else if (context.field.rotate(rotation_of(action), context.report)) {
    life_.after_motion(Motion::moved_or_rotated, context);
  }
  follow_piece(context);
}

void TimerTiming::press_charged(Action action, Time down_for, const TimingContext& context) {
  auto_shift_.press(direction_of(action), context.now - std::min<Time>(down_for, context.handling.das),
                    context.handling);
  if (auto_shift_.deadline() > context.now) move(direction_of(action), context);
  follow_piece(context);
}

void TimerTiming::release(Action action, const TimingContext& context) {
  if (const int direction = direction_of(action); direction != 0) {
    auto_shift_.release(direction, context.now, context.handling);
  } else if (action == Action::soft_drop) {
    soft_drop_at_ = never;
    life_.speed_up(false, context);
  }
}

void TimerTiming::move(int direction, const TimingContext& context) {
  if (context.field.piece() && context.field.move(direction, context.report))
    life_.after_motion(Motion::moved_or_rotated, context);
}

void TimerTiming::press_soft_drop(const TimingContext& context) {
  const bool repeats = rules_of(context).soft_drop == TimerRules::SoftDrop::repeats;
  if (!repeats) life_.speed_up(true, context);
  if (!context.field.piece()) return;
  if (repeats) soft_drop_at_ = context.now + rules_of(context).soft_drop_repeat;
  life_.soft_drop(context, true);
}

void TimerTiming::hard_drop(const TimingContext& context) {
  if (context.now < no_hard_drop_until_) return;
  life_.hard_drop(context);
  if (context.handling.das_cut > Millis::zero()) auto_shift_.postpone(context.now + context.handling.das_cut);
}

void TimerTiming::follow_piece(const TimingContext& context) {
  const LifeCycle::Changes changes = life_.take_changes();
  if (changes.moved) auto_shift_.piece_moved(context.now);
  // A repeating soft drop needs a new press for the next piece. One that speeds up gravity carries over.
  if (changes.locked) soft_drop_at_ = never;
  if (!changes.locked_by_itself) return;
  no_hard_drop_until_ = context.now + context.handling.drop_guard;
  // A game that survives a top out never fills its board, so an ARR of 0 could otherwise go on locking pieces
  // for ever within one instant.
  if (context.field.config().mode.survives_top_out()) auto_shift_.postpone(context.now + Millis{1});
}

}  // namespace minowell
