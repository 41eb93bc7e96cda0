#include "engine/timer_timing.hpp"

#include <utility>

namespace minowell {
namespace {

const TimerRules& timers(const Moment& moment) {
  return moment.field.rules().timers;
}

int direction_of(Action action) {
  return action == Action::move_left ? -1 : 1;
}

}  // namespace

void TimerTiming::start(const Moment& moment) {
  moment.field.spawn_next(moment.report);
  piece_spawned(moment);
}

void TimerTiming::run_due(const Moment& moment) {
  if (auto_shift_.deadline() == moment.now) {
    move(auto_shift_.repeat(moment.handling), moment);
  } else if (soft_drop_at_ == moment.now) {
    soft_drop_at_ += timers(moment).soft_drop_repeat;
    soft_drop_step(moment);
  } else if (fall_at_ == moment.now && descend(moment, soft_dropping_)) {
    after_motion(Motion::fell, moment);
  } else {
    lock_by_itself(moment);
  }
}

void TimerTiming::press(Action action, const Moment& moment) {
  switch (action) {
    case Action::move_left:
    case Action::move_right:
      auto_shift_.press(direction_of(action), moment.now, moment.handling);
      move(direction_of(action), moment);
      break;
    case Action::soft_drop: press_soft_drop(moment); break;
    case Action::hard_drop: hard_drop(moment); break;
    case Action::rotate_cw: rotate(Rotation::cw, moment); break;
    case Action::rotate_ccw: rotate(Rotation::ccw, moment); break;
    case Action::rotate_180: rotate(Rotation::half, moment); break;
    case Action::hold:
      if (moment.field.hold(moment.report)) piece_spawned(moment);
      break;
    case Action::morph:
      if (moment.field.morph(moment.report)) after_motion(Motion::morphed, moment);
      break;
  }
}

void TimerTiming::press_charged(Action action, Time down_for, const Moment& moment) {
  auto_shift_.press(direction_of(action), moment.now - std::min<Time>(down_for, moment.handling.das),
                    moment.handling);
  if (auto_shift_.deadline() > moment.now) move(direction_of(action), moment);
}

void TimerTiming::release(Action action, const Moment& moment) {
  if (action == Action::move_left || action == Action::move_right) {
    auto_shift_.release(direction_of(action), moment.now, moment.handling);
  } else if (action == Action::soft_drop) {
    soft_drop_at_ = never;
    const bool was_soft_dropping = std::exchange(soft_dropping_, false);
    if (was_soft_dropping && fall_at_ != never)
      fall_at_ = floats(moment) ? never : moment.now + fall_interval(moment);
  }
}

void TimerTiming::move(int direction, const Moment& moment) {
  if (moment.field.move(direction, moment.report)) after_motion(Motion::steered, moment);
}

void TimerTiming::rotate(Rotation rotation, const Moment& moment) {
  if (moment.field.rotate(rotation, moment.report)) after_motion(Motion::steered, moment);
}

void TimerTiming::press_soft_drop(const Moment& moment) {
  if (timers(moment).soft_drop == TimerRules::SoftDrop::speeds_up) {
    soft_dropping_ = true;
  } else {
    soft_drop_at_ = moment.now + timers(moment).soft_drop_repeat;
  }
  soft_drop_step(moment);
}

void TimerTiming::soft_drop_step(const Moment& moment) {
  if (descend(moment, true)) {
    after_motion(Motion::soft_dropped, moment);
  } else if (timers(moment).soft_drop_locks) {
    lock(moment);
  }
}

bool TimerTiming::descend(const Moment& moment, bool by_soft_drop) const {
  const int most = soft_dropping_ && moment.handling.sdf == Handling::instant ? max_rows : 1;
  int rows = 0;
  while (rows < most && moment.field.fall()) ++rows;
  if (by_soft_drop) moment.field.award_soft_drop(rows);
  return rows > 0;
}

void TimerTiming::hard_drop(const Moment& moment) {
  if (moment.now < no_hard_drop_until_) return;
  const bool fell = moment.field.hard_drop(moment.report);
  if (moment.field.rules().moves.hard_drop == MoveRules::HardDrop::locks) {
    lock(moment);
  } else if (fell) {
    after_motion(Motion::hard_dropped, moment);
  }
  if (moment.handling.das_cut > Millis::zero()) auto_shift_.postpone(moment.now + moment.handling.das_cut);
}

void TimerTiming::lock_by_itself(const Moment& moment) {
  no_hard_drop_until_ = moment.now + moment.handling.drop_guard;
  lock(moment);
  // Where the well never fills, instant shifts could go on locking pieces for ever within one instant.
  if (moment.field.config().mode.survives_top_out()) auto_shift_.postpone(moment.now + Millis{1});
}

void TimerTiming::lock(const Moment& moment) {
  soft_drop_at_ = never;  // A held down must not slam the next piece.
  moment.field.lock(moment.report);
  if (!moment.field.ending()) start(moment);
}

void TimerTiming::piece_spawned(const Moment& moment) {
  if (!moment.gravity) moment.field.come_into_view();
  lock_delay_ = {};
  lock_at_ = never;
  if (moment.field.piece()) after_motion(Motion::spawned, moment);
}

/// With no gravity, timers run only for a held down, and for a resting piece that no key could lock.
bool TimerTiming::floats(const Moment& moment) const {
  if (moment.gravity) return false;
  if (!moment.field.resting()) return !soft_dropping_;
  return timers(moment).soft_drop_locks || moment.field.rules().moves.hard_drop == MoveRules::HardDrop::locks;
}

void TimerTiming::after_motion(Motion motion, const Moment& moment) {
  auto_shift_.piece_moved(moment.now);
  if (floats(moment)) {
    fall_at_ = lock_at_ = never;
    return;
  }
  const TimerRules& rules = timers(moment);
  const bool by_player =
      motion == Motion::steered || motion == Motion::soft_dropped || motion == Motion::hard_dropped;
  const bool restarts = motion == Motion::spawned || motion == Motion::fell || fall_at_ == never ||
                        (motion == Motion::soft_dropped && rules.soft_drop_restarts_fall);
  if (by_player && rules.after_move > Time::zero()) {
    fall_at_ = moment.now + rules.after_move;
  } else if (restarts) {
    fall_at_ = moment.now + fall_interval(moment);
  }
  if (rules.lock == TimerRules::Lock::delay) update_lock_delay(motion == Motion::steered, moment);
}

void TimerTiming::update_lock_delay(bool steered, const Moment& moment) {
  if (steered && lock_delay_.has_rested) ++lock_delay_.resets;
  if (moment.field.bottom() < lock_delay_.lowest) lock_delay_ = {.lowest = moment.field.bottom()};
  if (!moment.field.resting()) {
    lock_at_ = never;
    return;
  }
  lock_delay_.has_rested = true;
  fall_at_ = never;
  if (lock_delay_.resets >= timers(moment).lock_resets) {
    lock_by_itself(moment);
  } else if (steered || lock_at_ == never) {
    lock_at_ = moment.now + timers(moment).lock_delay;
  }
}

Time TimerTiming::fall_interval(const Moment& moment) const {
  const Playfield& field = moment.field;
  const Time interval = field.rules().time_per_row(field.score().level());
  // Down hastens falling only, never the blocked fall that locks.
  if (!soft_dropping_ || field.resting()) return interval;
  return moment.handling.sdf == Handling::instant ? Time::zero() : divided(interval, moment.handling.sdf);
}

}  // namespace minowell
