#include "app/session.hpp"

#include <algorithm>

#include "app/cues.hpp"

namespace minowell {

Session::Session(Context& context, const Look& look, Setup setup)
    : cues_(context.cues), style_(look, context.settings()), game_(std::move(setup)) {}

void Session::on_key(const KeyInput& input, Action action) {
  if (input.stroke == Stroke::press) {
    held_[input.key] = action;
    game_.press(action, Reporter(events_));
  }
  if (input.stroke == Stroke::tap) game_.tap(action, Reporter(events_));
  if (input.stroke == Stroke::release) release(input.key);
  digest();
}

void Session::press_held(Key key, Action action, Millis held_for) {
  held_[key] = action;
  game_.press_held(action, held_for, Reporter(events_));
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

void Session::halt() {
  while (!held_.empty()) release(held_.begin()->first);
  digest();
  effects_ = {};
}

void Session::pass(Millis time) {
  effects_.pass(time);
  game_.advance_to(game_.now() + time, Reporter(events_));
  digest();
}

Millis Session::patience() const {
  // Even a clock of whole seconds is looked at more often, which is how a stall gets noticed.
  const Millis tick{game_.field().setup().mode.timed() ? 100 : 250};
  const Time until_tick = tick - game_.now() % tick;
  return std::chrono::ceil<Millis>(std::min(until_tick, game_.deadline() - game_.now()));
}

void Session::digest() {
  for (const Event& event : events_) effects_.notice(event);
  add_cues(events_, cues_);
  events_.clear();
}

}  // namespace minowell
