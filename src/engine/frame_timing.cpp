#include "engine/frame_timing.hpp"

#include <algorithm>

namespace minowell {
namespace {

const FrameRules& frames_of(const TimingContext& context) {
  return context.field.rules().frames;
}

/// Revision 1 of the engine let every rotation of a frame act, and let a soft drop run beside a held
/// direction. Its replays still play that way.
bool is_first_revision(const TimingContext& context) {
  return context.field.config().revision == 1;
}

}  // namespace

void FrameTiming::start(const TimingContext& context) {
  next_frame_at_ = context.now + frames_of(context).length;
  life_.start(context);
  run_life_cycle(context);
}

void FrameTiming::restart(const TimingContext& context) {
  life_.restart(context);
  soft_drop_ = {};
}

void FrameTiming::press(Action action, const TimingContext& /*context*/) {
  keys_.down.add(action);
  keys_.pressed.add(action);
  if (direction_of(action) != 0) keys_.last_direction = direction_of(action);
}

std::vector<Timer> FrameTiming::timers(const Playfield& field) const {
  const FrameRules& rules = field.rules().frames;
  std::vector<Timer> timers = life_.timers();
  for (Timer& timer : timers) {
    if (timer.due != never) timer.due = std::max(next_frame_at_, rounded_up(timer.due, rules.length));
  }
  if (!field.piece()) return timers;
  const auto add = [&](Timer::Kind kind, int frames) {
    if (frames > 0) timers.push_back({kind, next_frame_at_ + (frames - 1) * rules.length});
  };
  const bool pushes = keys_.down.has(Action::soft_drop) && !keys_.holds_direction();
  add(Timer::Kind::keys, keys_.pressed != ActionSet{} || shift_.has_release_to_see(rules, keys_) ? 1 : 0);
  add(Timer::Kind::auto_shift, shift_.frames_to_repeat(rules, keys_));
  const bool repeats = rules.soft_drop == FrameRules::SoftDrop::repeats;
  add(Timer::Kind::soft_drop, repeats ? soft_drop_.frames_to_step(keys_) : static_cast<int>(pushes));
  return timers;
}

void FrameTiming::run_due(TimingContext context) {
  context.keys_down.add(keys_.pressed);
  const Playfield& field = context.field;
  next_frame_at_ += frames_of(context).length;
  if (!field.piece()) {
    charge_between_pieces(context);
  } else if (!keys_.pressed.has(Action::hold) || !life_.hold(context)) {
    move_and_rotate(context);
    if (field.piece() && keys_.pressed.has(Action::hard_drop)) life_.hard_drop(context);
    if (field.piece() && frames_of(context).soft_drop == FrameRules::SoftDrop::repeats)
      repeat_soft_drop(context);
    if (field.piece() && frames_of(context).soft_drop == FrameRules::SoftDrop::every_frame)
      push_down(context);
  }
  run_life_cycle(context);
  keys_.pressed = {};
}

void FrameTiming::run_life_cycle(const TimingContext& context) {
  while (life_.deadline() <= context.now && !context.field.ending()) life_.run_due(context);
  // A run ends with its piece, so the next one needs a new press.
  if (life_.take_changes().spawned) soft_drop_ = {};
}

void FrameTiming::charge_between_pieces(const TimingContext& context) {
  const FrameRules& rules = frames_of(context);
  const std::int64_t frames_to_spawn = (life_.spawn_at() - context.now) / rules.length;
  if (frames_to_spawn > 0 && frames_to_spawn <= rules.charges_from && frames_to_spawn >= rules.charges_until)
    shift_.step(rules, keys_);
}

void FrameTiming::move_and_rotate(const TimingContext& context) {
  const bool rotates_first = frames_of(context).rotates_before_moving;
  const bool first = rotates_first ? rotate(context) : move(context);
  const bool morphed = keys_.pressed.has(Action::morph) && context.field.morph(context.report);
  const bool second = rotates_first ? move(context) : rotate(context);
  // The life cycle sees only where the frame has left the piece, and not where it was in between.
  if (first || second) {
    life_.after_motion(LifeCycle::Motion::moved_or_rotated, context);
  } else if (morphed) {
    life_.after_motion(LifeCycle::Motion::morphed, context);
  }
}

bool FrameTiming::move(const TimingContext& context) {
  const int direction = shift_.step(frames_of(context), keys_);
  if (direction == 0) return false;
  if (context.field.move(direction, context.report)) return true;
  shift_.note_blocked(frames_of(context));
  return false;
}

bool FrameTiming::rotate(const TimingContext& context) const {
  if (!is_first_revision(context)) {
    const std::optional<Rotation> rotation = context.field.rules().rotation_among(keys_.pressed);
    return rotation && context.field.rotate(*rotation, context.report);
  }
  bool rotated = false;
  for (const Action action : {Action::rotate_cw, Action::rotate_ccw, Action::rotate_180}) {
    if (keys_.pressed.has(action) && context.field.rotate(rotation_of(action), context.report))
      rotated = true;
  }
  return rotated;
}

void FrameTiming::repeat_soft_drop(const TimingContext& context) {
  // A held direction ends a run and keeps one from starting, so the key must then be pressed anew.
  const bool stopped = keys_.holds_direction() && !is_first_revision(context);
  if (stopped) soft_drop_ = {};
  if (!stopped && keys_.pressed.has(Action::soft_drop)) life_.end_long_wait(context);
  const bool steps = !stopped && soft_drop_.step(frames_of(context), keys_);
  life_.set_soft_drop_count(soft_drop_.rows());
  if (!steps || !life_.soft_drop(context, false)) return;
  soft_drop_.count_row();
  life_.set_soft_drop_count(soft_drop_.rows());
}

// This is the `every_frame` style of soft drop. While the key is held and no direction is, the piece falls at
// least a row a frame, and locks in the frame in which it rests. It needs no new press for the next piece.
void FrameTiming::push_down(const TimingContext& context) {
  if (!keys_.held(Action::soft_drop) || keys_.holds_direction()) return;
  const Playfield& field = context.field;
  life_.push_down(context);
  run_life_cycle(context);
  if (field.piece() && field.resting()) life_.lock(context);
}

}  // namespace minowell
