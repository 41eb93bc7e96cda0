#include "app/session.hpp"

#include <algorithm>
#include <utility>

namespace minowell {

Session::Session(Context& context, Recorder recorder)
    : context_(context), recorder_(std::move(recorder)), spectacle_(context, recorder_.replay().set->look) {}

void Session::apply(const GameInput& input) {
  recorder_.apply(0, input, {spectacle_.reporter()});
  spectacle_.digest();
}

void Session::on_key(const KeyInput& input, Action action) {
  if (input.stroke == Stroke::press) {
    held_[input.key] = action;
    apply({GameInput::Kind::press, action});
  }
  if (input.stroke == Stroke::tap) apply({GameInput::Kind::tap, action});
  if (input.stroke == Stroke::release) release(input.key);
}

void Session::press_held(Key key, Action action, Millis held_for) {
  held_[key] = action;
  apply({GameInput::Kind::press_held, action, static_cast<int>(held_for.count())});
}

void Session::release(Key key) {
  const auto released = held_.extract(key);
  // An action is held for as long as any of its keys is.
  if (released &&
      std::ranges::none_of(held_, [&](const auto& held) { return held.second == released.mapped(); })) {
    apply({GameInput::Kind::release, released.mapped()});
  }
}

void Session::halt() {
  held_.clear();
  // By what the game holds, as a continued one may have been cut off with keys down.
  for (const Action action : all_actions) {
    if (game().held().has(action)) apply({GameInput::Kind::release, action});
  }
  spectacle_.end_effects();
}

void Session::follow_settings() {
  spectacle_ = Spectacle(context_, recorder_.replay().set->look);
  if (const Handling wanted = context_.settings().handling(); wanted != game().handling()) {
    for (const GameInput& input : inputs_for(wanted)) apply(input);
  }
}

void Session::pass(Millis time) {
  spectacle_.pass(time);
  recorder_.pass(time, {spectacle_.reporter()});
  spectacle_.digest();
}

Millis Session::patience() const {
  // Even a clock of whole seconds is looked at more often, which is how a stall gets noticed.
  const Millis tick{game().field().setup().mode.timed() ? 100 : 250};
  const Time until_tick = tick - game().now() % tick;
  return std::chrono::ceil<Millis>(std::min(until_tick, game().deadline() - game().now()));
}

}  // namespace minowell
