#include "engine/timer_timing.hpp"

#include <utility>

namespace minowell {
namespace {

const TimerRules& rules_of(const TimingContext& context) {
  return context.field.rules().timers;
}

int direction_of(Action action) {
  return action == Action::move_left ? -1 : 1;
}

}  // namespace

void TimerTiming::start(const TimingContext& context) {
  context.field.spawn_next(context.report);
  piece_spawned(context);
}

std::vector<Timer> TimerTiming::timers(const Playfield& /*field*/, bool /*gravity*/) const {
  return {{Timer::Kind::auto_shift, auto_shift_.deadline()},
          {Timer::Kind::soft_drop, soft_drop_at_},
          {Timer::Kind::gravity, fall_at_},
          {Timer::Kind::lock_delay, lock_at_}};
}

void TimerTiming::run_due(const TimingContext& context) {
  if (auto_shift_.deadline() == context.now) {
    move(auto_shift_.repeat(context.handling), context);
  } else if (soft_drop_at_ == context.now) {
    soft_drop_at_ += rules_of(context).soft_drop_repeat;
    soft_drop_step(context);
  } else if (fall_at_ == context.now && descend(context, soft_dropping_)) {
    after_motion(Motion::fell, context);
  } else {
    // Either gravity found the piece blocked, or the lock delay ran out.
    auto_lock(context);
  }
}

void TimerTiming::press(Action action, const TimingContext& context) {
  switch (action) {
    case Action::move_left:
    case Action::move_right:
      auto_shift_.press(direction_of(action), context.now, context.handling);
      move(direction_of(action), context);
      break;
    case Action::soft_drop: press_soft_drop(context); break;
    case Action::hard_drop: hard_drop(context); break;
    case Action::rotate_cw: rotate(Rotation::cw, context); break;
    case Action::rotate_ccw: rotate(Rotation::ccw, context); break;
    case Action::rotate_180: rotate(Rotation::half, context); break;
    case Action::hold:
      if (context.field.hold(context.report)) piece_spawned(context);
      break;
    case Action::morph:
      if (context.field.morph(context.report)) after_motion(Motion::morphed, context);
      break;
  }
}

void TimerTiming::press_charged(Action action, Time down_for, const TimingContext& context) {
  auto_shift_.press(direction_of(action), context.now - std::min<Time>(down_for, context.handling.das),
                    context.handling);
  if (auto_shift_.deadline() > context.now) move(direction_of(action), context);
}

void TimerTiming::release(Action action, const TimingContext& context) {
  if (action == Action::move_left || action == Action::move_right) {
    auto_shift_.release(direction_of(action), context.now, context.handling);
  } else if (action == Action::soft_drop) {
    soft_drop_at_ = never;
    const bool was_soft_dropping = std::exchange(soft_dropping_, false);
    if (was_soft_dropping && fall_at_ != never)
      fall_at_ = timers_suspended(context) ? never : context.now + fall_interval(context);
  }
}

void TimerTiming::move(int direction, const TimingContext& context) {
  if (context.field.move(direction, context.report)) after_motion(Motion::moved_or_rotated, context);
}

void TimerTiming::rotate(Rotation rotation, const TimingContext& context) {
  if (context.field.rotate(rotation, context.report)) after_motion(Motion::moved_or_rotated, context);
}

void TimerTiming::press_soft_drop(const TimingContext& context) {
  if (rules_of(context).soft_drop == TimerRules::SoftDrop::speeds_up) {
    soft_dropping_ = true;
  } else {
    soft_drop_at_ = context.now + rules_of(context).soft_drop_repeat;
  }
  soft_drop_step(context);
}

void TimerTiming::soft_drop_step(const TimingContext& context) {
  if (descend(context, true)) {
    after_motion(Motion::soft_dropped, context);
  } else if (rules_of(context).soft_drop_locks) {
    lock(context);
  }
}

bool TimerTiming::descend(const TimingContext& context, bool by_soft_drop) const {
  const int most = soft_dropping_ && context.handling.sdf == Handling::instant ? max_rows : 1;
  int rows = 0;
  while (rows < most && context.field.fall()) ++rows;
  if (by_soft_drop) context.field.award_soft_drop(rows);
  return rows > 0;
}

void TimerTiming::hard_drop(const TimingContext& context) {
  if (context.now < no_hard_drop_until_) return;
  const bool fell = context.field.hard_drop(context.report);
  if (context.field.rules().moves.hard_drop == MoveRules::HardDrop::locks) {
    lock(context);
  } else if (fell) {
    after_motion(Motion::hard_dropped, context);
  }
  if (context.handling.das_cut > Millis::zero()) auto_shift_.postpone(context.now + context.handling.das_cut);
}

void TimerTiming::auto_lock(const TimingContext& context) {
  no_hard_drop_until_ = context.now + context.handling.drop_guard;
  lock(context);
  // A game that survives a top out never fills its board, so an ARR of 0 could otherwise go on locking pieces
  // for ever within one instant.
  if (context.field.config().mode.survives_top_out()) auto_shift_.postpone(context.now + Millis{1});
}

void TimerTiming::lock(const TimingContext& context) {
  // A repeating soft drop needs a new press for the next piece. One that speeds up gravity carries over.
  soft_drop_at_ = never;
  context.field.lock(context.report);
  if (!context.field.ending()) start(context);
}

void TimerTiming::piece_spawned(const TimingContext& context) {
  if (!context.gravity) context.field.come_into_view();
  lock_delay_ = {};
  lock_at_ = never;
  if (context.field.piece()) after_motion(Motion::spawned, context);
}

/// When gravity is off, the fall and lock timers run only during a held soft drop, and for a resting piece
/// that no key could lock.
bool TimerTiming::timers_suspended(const TimingContext& context) const {
  if (context.gravity) return false;
  if (!context.field.resting()) return !soft_dropping_;
  return rules_of(context).soft_drop_locks ||
         context.field.rules().moves.hard_drop == MoveRules::HardDrop::locks;
}

// Sets the timers after the piece has spawned or moved in any way.
void TimerTiming::after_motion(Motion motion, const TimingContext& context) {
  auto_shift_.piece_moved(context.now);
  if (timers_suspended(context)) {
    fall_at_ = lock_at_ = never;
    return;
  }
  const TimerRules& rules = rules_of(context);
  const bool by_player =
      motion == Motion::moved_or_rotated || motion == Motion::soft_dropped || motion == Motion::hard_dropped;
  const bool restarts = motion == Motion::spawned || motion == Motion::fell || fall_at_ == never ||
                        (motion == Motion::soft_dropped && rules.soft_drop_restarts_fall);
  if (by_player && rules.after_move > Time::zero()) {
    fall_at_ = context.now + rules.after_move;
  } else if (restarts) {
    fall_at_ = context.now + fall_interval(context);
  }
  if (rules.lock == TimerRules::Lock::delay) update_lock_delay(motion == Motion::moved_or_rotated, context);
}

// This is lock delay with move reset, also known as extended placement. It runs after every motion of the
// piece.
//
// 1. When the piece comes to rest, gravity stops and the lock timer starts. The piece locks when that runs
//    out.
// 2. A successful move or rotation restarts the timer. Once the piece has landed, each one uses up a reset,
//    even if it is made in the air after a kick or a step off a ledge.
// 3. The timer is stopped while the piece is in the air.
// 4. Once `lock_resets` have been used, the piece locks as soon as it is resting, so it cannot stall for
//    ever.
// 5. Reaching a lower row than ever before gives all the resets back.
void TimerTiming::update_lock_delay(bool moved_or_rotated, const TimingContext& context) {
  if (moved_or_rotated && lock_delay_.has_landed) ++lock_delay_.resets;
  if (context.field.bottom() < lock_delay_.lowest) lock_delay_ = {.lowest = context.field.bottom()};
  if (!context.field.resting()) {
    lock_at_ = never;
    return;
  }
  lock_delay_.has_landed = true;
  fall_at_ = never;
  if (lock_delay_.resets >= rules_of(context).lock_resets) {
    auto_lock(context);
  } else if (moved_or_rotated || lock_at_ == never) {
    lock_at_ = context.now + rules_of(context).lock_delay;
  }
}

Time TimerTiming::fall_interval(const TimingContext& context) const {
  const Playfield& field = context.field;
  const Time interval = field.rules().time_per_row(field.score().level());
  // A soft drop speeds up falling only. It never hastens the blocked fall that locks a piece.
  if (!soft_dropping_ || field.resting()) return interval;
  return context.handling.sdf == Handling::instant ? Time::zero() : divided(interval, context.handling.sdf);
}

}  // namespace minowell
