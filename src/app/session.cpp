#include "app/session.hpp"

#include <algorithm>

namespace minowell {

void Session::on_key(const KeyInput& input, Action action) {
  if (input.stroke == Stroke::press) {
    held_[input.key] = action;
    game_.press(action, Reporter(events_));
  }
  if (input.stroke == Stroke::tap) game_.tap(action, Reporter(events_));
  if (input.stroke == Stroke::release) release(input.key);
  digest();
}

void Session::release(Key key) {
  const auto released = held_.extract(key);
  // An action is held for as long as any of its keys is.
  if (released &&
      std::ranges::none_of(held_, [&](const auto& held) { return held.second == released.mapped(); })) {
    game_.release(released.mapped(), Reporter(events_));
  }
}

void Session::release_all() {
  while (!held_.empty()) release(held_.begin()->first);
  digest();
}

void Session::pass(Millis time) {
  effects_.pass(time);
  game_.advance_to(game_.now() + time, Reporter(events_));
  digest();
}

Millis Session::patience(Millis tick) const {
  const Time until_tick = tick - game_.now() % tick;
  return std::chrono::ceil<Millis>(std::min(until_tick, game_.deadline() - game_.now()));
}

void Session::digest() {
  for (const Event& event : events_) effects_.notice(event);
  events_.clear();
}

}  // namespace minowell
