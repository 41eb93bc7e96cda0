#include "engine/life_cycle.hpp"

namespace minowell {
namespace {

using Lock = LifeCycleRules::Lock;

const LifeCycleRules& life_of(const TimingContext& context) {
  return context.field.rules().life;
}

Time time_per_row(const TimingContext& context) {
  return context.field.rules().time_per_row(context.field.score().level(), context.now);
}

Time lock_delay_of(const TimingContext& context) {
  return life_of(context).lock_delay.at(context.field.score().level());
}

/// Returns what the held keys do to a piece as it spawns, as far as the rules and the handling allow it.
InitialMoves initial_moves(const TimingContext& context) {
  if (context.keys_down == ActionSet{}) return {};
  const Rules& rules = context.field.rules();
  const ActionSet allowed = initial_actions_of(rules, context.handling);
  return {.rotation = allowed.has(Action::rotate_cw) ? rules.rotation_among(context.keys_down) : std::nullopt,
          .hold = allowed.has(Action::hold) && context.keys_down.has(Action::hold)};
}

}  // namespace

ActionSet initial_actions_of(const Rules& rules, const Handling& handling) {
  const bool by_choice = rules.timing == Timing::timers && rules.timers.offers_initial_keys;
  ActionSet actions;
  if (rules.moves.initial_rotation || (by_choice && handling.initial_rotation)) {
    for (const Action action : {Action::rotate_cw, Action::rotate_ccw, Action::rotate_180})
      actions.add(action);
  }
  if (rules.moves.initial_hold || (by_choice && handling.initial_hold)) actions.add(Action::hold);
  return actions;
}

void LifeCycle::start(const TimingContext& context) {
  spawn(context);
  if (fall_at_ != never && life_of(context).first_fall_of_game > Time::zero())
    fall_at_ = std::max(fall_at_, life_of(context).first_fall_of_game);
}

std::vector<Timer> LifeCycle::timers() const {
  return {
      {Timer::Kind::gravity, fall_at_}, {Timer::Kind::lock_delay, lock_at_}, {Timer::Kind::spawn, spawn_at_}};
}

bool LifeCycle::falls_first(const TimingContext& context) const {
  return fall_at_ <= context.now &&
         ((sped_up_ && context.handling.soft_drop_first) || time_per_row(context) == Time::zero());
}

void LifeCycle::run_due(const TimingContext& context) {
  if (spawn_at_ <= context.now) {
    spawn(context);
  } else if (fall_at_ <= context.now && descend(context, sped_up_)) {
    after_motion(Motion::fell, context);
  } else {
    // Either gravity found the piece blocked, or the lock delay ran out.
    lock_by_itself(context);
  }
}

void LifeCycle::spawn(const TimingContext& context) {
  spawn_at_ = never;
  context.field.spawn_next(context.report, initial_moves(context));
  restart(context);
}

bool LifeCycle::hold(const TimingContext& context) {
  if (!context.field.hold(context.report, initial_moves(context).rotation)) return false;
  restart(context);
  return true;
}

void LifeCycle::restart(const TimingContext& context) {
  if (!context.gravity) context.field.come_into_view();
  lock_delay_ = {};
  soft_drop_count_ = 0;
  fall_at_ = lock_at_ = never;
  spawned_at_ = context.now;
  changes_.spawned = true;
  if (context.field.piece()) after_motion(Motion::spawned, context);
}

void LifeCycle::speed_up(bool on, const TimingContext& context) {
  if (std::exchange(sped_up_, on) && !on && fall_at_ != never)
    fall_at_ = timers_suspended(context) ? never : context.now + fall_interval(context);
}

bool LifeCycle::descend(const TimingContext& context, bool points) const {
  const int most = sped_up_ && context.handling.sdf == Handling::instant ? max_rows : 1;
  int rows = 0;
  while (rows < most && context.field.fall()) ++rows;
  if (points) context.field.award_soft_drop(rows);
  return rows > 0;
}

bool LifeCycle::soft_drop(const TimingContext& context, bool points) {
  if (descend(context, points)) {
    after_motion(Motion::soft_dropped, context);
    return true;
  }
  if (life_of(context).soft_drop_locks) lock(context);
  return false;
}

void LifeCycle::push_down(const TimingContext& context) {
  const Time frame = context.field.rules().frame();
  ++soft_drop_count_;
  if (context.gravity && time_per_row(context) <= frame) return;
  if (fall_at_ != never) fall_at_ += frame;
  if (context.field.fall()) after_motion(Motion::soft_dropped, context);
}

void LifeCycle::end_long_wait(const TimingContext& context) {
  if (fall_at_ != never) fall_at_ = std::min(fall_at_, start_of_frame(context) + time_per_row(context));
}

void LifeCycle::hard_drop(const TimingContext& context) {
  const bool fell = context.field.hard_drop(context.report);
  if (context.field.rules().moves.hard_drop == MoveRules::HardDrop::locks) {
    lock(context);
  } else if (fell) {
    after_motion(Motion::hard_dropped, context);
  }
}

void LifeCycle::lock_by_itself(const TimingContext& context) {
  changes_.locked_by_itself = true;
  lock(context);
}

void LifeCycle::lock(const TimingContext& context) {
  Playfield& field = context.field;
  const LifeCycleRules& life = life_of(context);
  const int height =
      life.entry_delay_row == 0 ? field.bottom() : field.piece()->at.y + 1 - life.entry_delay_row;
  changes_.locked = true;
  fall_at_ = lock_at_ = never;
  const bool cleared = field.lock(context.now, soft_drop_count_, context.report) > 0;
  if (field.ending()) return;

  const int level = field.score().level();
  spawn_at_ = context.now;
  if (cleared) spawn_at_ = rounded_up(spawn_at_ + life.clear_delay.at(level), life.clear_ends_on);
  spawn_at_ += life.entry_delay.at(level) + at_or_last(life.entry_delay_by_height, std::max(0, height));
  if (spawn_at_ == context.now) spawn(context);
}

/// When gravity is off, the fall and lock timers run only during a held soft drop, and for a resting piece
/// that no key could lock.
bool LifeCycle::timers_suspended(const TimingContext& context) const {
  if (context.gravity) return false;
  if (!context.field.resting()) return !sped_up_;
  return life_of(context).soft_drop_locks ||
         context.field.rules().moves.hard_drop == MoveRules::HardDrop::locks;
}

void LifeCycle::after_motion(Motion motion, const TimingContext& context) {
  changes_.moved = true;
  if (timers_suspended(context)) {
    fall_at_ = lock_at_ = never;
    return;
  }
  schedule_fall(motion, context);
  const bool sideways = motion == Motion::moved_or_rotated;
  if (life_of(context).lock == Lock::move_reset) update_move_reset(sideways, context);
  if (life_of(context).lock == Lock::step_reset)
    update_step_reset(!sideways && motion != Motion::morphed, context);
}

void LifeCycle::schedule_fall(Motion motion, const TimingContext& context) {
  const LifeCycleRules& life = life_of(context);
  const bool by_player =
      motion == Motion::moved_or_rotated || motion == Motion::soft_dropped || motion == Motion::hard_dropped;
  if (by_player && life.after_move > Time::zero()) {
    fall_at_ = context.now + life.after_move;
  } else if (motion == Motion::spawned) {
    Time wait = fall_interval(context);
    if (life.first_fall_percent < 100)
      wait = std::min(wait, divided(time_per_row(context) * life.first_fall_percent, 100));
    fall_at_ = context.now + wait - (life.falls_in_spawn_frame ? context.field.rules().frame() : Time{});
  } else if (motion == Motion::fell) {
    // Counting from the last deadline keeps the fraction of a row that a frame has left over.
    fall_at_ += fall_interval(context);
  } else if (motion == Motion::soft_dropped && life.soft_drop_restarts_fall) {
    fall_at_ = context.now + fall_interval(context);
  } else if (fall_at_ == never) {
    fall_at_ = start_of_frame(context) + fall_interval(context);
  }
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
void LifeCycle::update_move_reset(bool moved_or_rotated, const TimingContext& context) {
  if (moved_or_rotated && lock_delay_.has_landed) ++lock_delay_.resets;
  if (context.field.bottom() < lock_delay_.lowest) lock_delay_ = {.lowest = context.field.bottom()};
  if (!context.field.resting()) {
    lock_at_ = never;
    return;
  }
  lock_delay_.has_landed = true;
  fall_at_ = never;
  if (lock_delay_.resets >= life_of(context).lock_resets) {
    lock_by_itself(context);
  } else if (moved_or_rotated || lock_at_ == never) {
    lock_at_ = start_of_frame(context) + lock_delay_of(context);
  }
}

// This is lock delay with step reset. The timer runs while the piece rests and pauses while it is in the air,
// and only a step down starts it afresh.
void LifeCycle::update_step_reset(bool descended, const TimingContext& context) {
  if (lock_at_ != never) lock_delay_.used = lock_delay_of(context) - (lock_at_ - start_of_frame(context));
  if (descended) lock_delay_.used = {};
  lock_at_ = never;
  if (!context.field.resting()) return;
  fall_at_ = never;
  lock_at_ = start_of_frame(context) + lock_delay_of(context) - lock_delay_.used;
}

Time LifeCycle::fall_interval(const TimingContext& context) const {
  const Time interval = time_per_row(context);
  // A soft drop speeds up falling only. It never hastens the blocked fall that locks a piece.
  if (!sped_up_ || context.field.resting()) return interval;
  if (context.handling.sdf == Handling::instant || interval == Time::zero()) return Time::zero();
  return divided(std::min(interval, life_of(context).soft_drop_base), context.handling.sdf);
}

/// A frame stands for all the time since the one before, so a timer that starts in a frame counts that frame
/// too. The frame of a spawn is the exception. Where there are no frames, this is just the present time.
Time LifeCycle::start_of_frame(const TimingContext& context) const {
  return std::max(spawned_at_, context.now - context.field.rules().frame());
}

}  // namespace minowell
