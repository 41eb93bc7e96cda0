#include "engine/frame_keys.hpp"

#include <algorithm>
#include <utility>

namespace minowell {
namespace {

bool is_arcade(const FrameRules& rules) {
  return rules.auto_shift == FrameRules::AutoShift::arcade;
}

int wanted_direction(const FrameRules& rules, const FrameKeys& keys) {
  if (!is_arcade(rules) && keys.down.has(Action::soft_drop)) return 0;
  if (!keys.held(Action::move_right)) return keys.held(Action::move_left) ? -1 : 0;
  return is_arcade(rules) && keys.held(Action::move_left) ? keys.last_direction : 1;
}

}  // namespace

int FrameShift::step(const FrameRules& rules, const FrameKeys& keys) {
  const int before = std::exchange(direction_, wanted_direction(rules, keys));
  if (direction_ == 0) return 0;
  if (is_arcade(rules) ? direction_ != before
                       : keys.pressed.has(Action::move_left) || keys.pressed.has(Action::move_right)) {
    charge_ = 0;
  } else if (++charge_ >= rules.das) {
    charge_ = rules.das - rules.arr;
  } else {
    return 0;
  }
  return direction_;
}

void FrameShift::note_blocked(const FrameRules& rules) {
  if (!is_arcade(rules)) charge_ = rules.das;
}

int FrameShift::frames_to_repeat(const FrameRules& rules, const FrameKeys& keys) const {
  const int direction = wanted_direction(rules, {keys.down, {}, keys.last_direction});
  if (direction == 0) return 0;
  return is_arcade(rules) && direction != direction_ ? 1 : std::max(1, rules.das - charge_);
}

bool FrameShift::has_release_to_see(const FrameRules& rules, const FrameKeys& keys) const {
  return is_arcade(rules) && direction_ != 0 && !keys.holds_direction();
}

bool SoftDropRun::step(const FrameRules& rules, const FrameKeys& keys) {
  const bool pressed = keys.pressed.has(Action::soft_drop);
  if ((pressed || !keys.down.has(Action::soft_drop)) && !step_pending_) *this = {};
  const bool begins = pressed && frames_left_ == 0;
  if (begins) frames_left_ = rules.soft_drop_delay;
  step_pending_ = step_pending_ || pressed;
  if (frames_left_ == 0) return false;
  if (--frames_left_ > 0) return false;
  frames_left_ = rules.soft_drop_repeat;
  // If this step answers an earlier press, then a press in this frame is still owed its own.
  step_pending_ = pressed && !begins;
  return true;
}

}  // namespace minowell
