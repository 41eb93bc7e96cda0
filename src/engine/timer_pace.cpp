#include "engine/timer_pace.hpp"

#include <utility>

namespace minowell {
namespace {

const TimerRules& timers(const Moment& moment) {
  return moment.field.rules().timers;
}

int direction_of(Action action) {
  return action == Action::left ? -1 : 1;
}

}  // namespace

void TimerPace::start(const Moment& moment) {
  moment.field.enter(moment.report);
  piece_entered(moment);
}

void TimerPace::run_due(const Moment& moment) {
  if (shift_.deadline() == moment.now) {
    shift(shift_.repeat(moment.handling), moment);
  } else if (down_at_ == moment.now) {
    down_at_ += timers(moment).down_repeat;
    lower(moment);
  } else if (fall_at_ == moment.now && descend(moment, speeding_)) {
    moved(Motion::fell, moment);
  } else {
    lock_by_itself(moment);
  }
}

void TimerPace::press(Action action, const Moment& moment) {
  switch (action) {
    case Action::left:
    case Action::right:
      shift_.press(direction_of(action), moment.now, moment.handling);
      shift(direction_of(action), moment);
      break;
    case Action::down: press_down(moment); break;
    case Action::drop: drop(moment); break;
    case Action::cw: turn(Turn::cw, moment); break;
    case Action::ccw: turn(Turn::ccw, moment); break;
    case Action::flip: turn(Turn::flip, moment); break;
    case Action::hold:
      if (moment.field.hold(moment.report)) piece_entered(moment);
      break;
    case Action::morph:
      if (moment.field.morph(moment.report)) moved(Motion::morphed, moment);
      break;
  }
}

void TimerPace::charge(Action action, Time held_for, const Moment& moment) {
  shift_.press(direction_of(action), moment.now - std::min<Time>(held_for, moment.handling.das),
               moment.handling);
  if (shift_.deadline() > moment.now) shift(direction_of(action), moment);
}

void TimerPace::release(Action action, const Moment& moment) {
  if (action == Action::left || action == Action::right) {
    shift_.release(direction_of(action), moment.now, moment.handling);
  } else if (action == Action::down) {
    down_at_ = never;
    const bool was_speeding = std::exchange(speeding_, false);
    if (was_speeding && fall_at_ != never)
      fall_at_ = hangs(moment) ? never : moment.now + fall_interval(moment);
  }
}

void TimerPace::shift(int direction, const Moment& moment) {
  if (moment.field.shift(direction, moment.report)) moved(Motion::steered, moment);
}

void TimerPace::turn(Turn turn, const Moment& moment) {
  if (moment.field.turn(turn, moment.report)) moved(Motion::steered, moment);
}

void TimerPace::press_down(const Moment& moment) {
  if (timers(moment).held_down == TimerRules::HeldDown::speeds_up) {
    speeding_ = true;
  } else {
    down_at_ = moment.now + timers(moment).down_repeat;
  }
  lower(moment);
}

void TimerPace::lower(const Moment& moment) {
  if (descend(moment, true)) {
    moved(Motion::lowered, moment);
  } else if (timers(moment).down_locks) {
    lock(moment);
  }
}

bool TimerPace::descend(const Moment& moment, bool under_down) const {
  const int most = speeding_ && moment.handling.sdf == Handling::instant ? max_rows : 1;
  int rows = 0;
  while (rows < most && moment.field.fall()) ++rows;
  if (under_down) moment.field.award_down_rows(rows);
  return rows > 0;
}

void TimerPace::drop(const Moment& moment) {
  if (moment.now < no_drop_until_) return;
  const bool fell = moment.field.drop(moment.report);
  if (moment.field.rules().moves.drop == MoveRules::Drop::locks) {
    lock(moment);
  } else if (fell) {
    moved(Motion::dropped, moment);
  }
  if (moment.handling.das_cut > Millis::zero()) shift_.put_off(moment.now + moment.handling.das_cut);
}

void TimerPace::lock_by_itself(const Moment& moment) {
  no_drop_until_ = moment.now + moment.handling.drop_guard;
  lock(moment);
  // Where the well never fills, instant shifts could go on locking pieces for ever within one instant.
  if (moment.field.setup().mode.forgiving()) shift_.put_off(moment.now + Millis{1});
}

void TimerPace::lock(const Moment& moment) {
  down_at_ = never;  // A held down must not slam the next piece.
  moment.field.lock(moment.report);
  if (!moment.field.ending()) start(moment);
}

void TimerPace::piece_entered(const Moment& moment) {
  if (!moment.gravity) moment.field.come_into_view();
  footing_ = {};
  lock_at_ = never;
  if (moment.field.piece()) moved(Motion::entered, moment);
}

/// With no gravity, timers run only for a held down, and for a resting piece that no key could lock.
bool TimerPace::hangs(const Moment& moment) const {
  if (moment.gravity) return false;
  if (!moment.field.resting()) return !speeding_;
  return timers(moment).down_locks || moment.field.rules().moves.drop == MoveRules::Drop::locks;
}

void TimerPace::moved(Motion motion, const Moment& moment) {
  shift_.piece_moved(moment.now);
  if (hangs(moment)) {
    fall_at_ = lock_at_ = never;
    return;
  }
  const TimerRules& rules = timers(moment);
  const bool by_player = motion == Motion::steered || motion == Motion::lowered || motion == Motion::dropped;
  const bool afresh = motion == Motion::entered || motion == Motion::fell || fall_at_ == never ||
                      (motion == Motion::lowered && rules.down_restarts_fall);
  if (by_player && rules.after_move > Time::zero()) {
    fall_at_ = moment.now + rules.after_move;
  } else if (afresh) {
    fall_at_ = moment.now + fall_interval(moment);
  }
  if (rules.lock == TimerRules::Lock::delay) watch_footing(motion == Motion::steered, moment);
}

void TimerPace::watch_footing(bool steered, const Moment& moment) {
  if (steered && footing_.has_rested) ++footing_.moves;
  if (moment.field.bottom() < footing_.lowest) footing_ = {.lowest = moment.field.bottom()};
  if (!moment.field.resting()) {
    lock_at_ = never;
    return;
  }
  footing_.has_rested = true;
  fall_at_ = never;
  if (footing_.moves >= timers(moment).lock_moves) {
    lock_by_itself(moment);
  } else if (steered || lock_at_ == never) {
    lock_at_ = moment.now + timers(moment).lock_delay;
  }
}

Time TimerPace::fall_interval(const Moment& moment) const {
  const Playfield& field = moment.field;
  const Time interval = field.rules().time_a_row(field.score().level());
  // Down hastens falling only, never the blocked fall that locks.
  if (!speeding_ || field.resting()) return interval;
  return moment.handling.sdf == Handling::instant ? Time::zero() : divided(interval, moment.handling.sdf);
}

}  // namespace minowell
