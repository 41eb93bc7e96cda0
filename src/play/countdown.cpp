#include "play/countdown.hpp"

#include <algorithm>
#include <utility>

namespace minowell {

void Countdown::start() {
  left_ = 3 * beat;
  held_.clear();
}

void Countdown::on_key(const KeyInput& input, PlayerAction meaning) {
  if (input.stroke == Stroke::repeat) return;
  std::erase_if(held_, [&](const Held& held) { return held.key == input.key && held.meaning == meaning; });
  const Action action = meaning.action;
  const bool lasts = action == Action::left || action == Action::right || action == Action::down;
  if (input.stroke == Stroke::press && lasts) held_.push_back({input.key, meaning, left_});
}

Millis Countdown::pass(Millis time, Session& session) {
  const Millis used = std::min(time, left_);
  left_ -= used;
  if (!running()) {
    for (const Held& held : std::exchange(held_, {}))
      session.press_held(held.key, held.meaning, held.before_start);
  }
  return time - used;
}

}  // namespace minowell
