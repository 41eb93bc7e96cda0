#include "play/session.hpp"

#include <algorithm>

namespace minowell {

Session::Session(Context& context, Recorder recorder)
    : context_(context),
      recorder_(std::move(recorder)),
      crew_(context.thinker),
      spectacle_(context, recorder_.replay()) {
  halt();  // A continued game may have been cut off with keys down, a bot's too.
}

void Session::apply(int player, const GameInput& input) {
  if (crew_.pilot(player) != nullptr) return;
  recorder_.apply(player, input, spectacle_.reporters());
  spectacle_.digest();
}

void Session::on_key(const KeyInput& input, PlayerAction meaning) {
  if (const std::optional<GameInput> made = held_.on_key(input, meaning)) apply(meaning.player, *made);
}

void Session::take_up_keys(const KeyMeaning& meaning_of, Millis ago) {
  for (const auto& [player, input] : held_.take_up(context_.keys_down, meaning_of, ago)) apply(player, input);
}

void Session::halt() {
  held_.clear();
  for (int player = 0; player < std::ssize(match().games()); ++player) {
    for (const Action action : all_actions) {
      if (match().game(player).held().has(action)) apply(player, {GameInput::Kind::release, action});
    }
  }
  spectacle_.end_effects();
}

void Session::follow_settings() {
  spectacle_ = Spectacle(context_, recorder_.replay());
  const Handling wanted = context_.settings().handling();
  for (int player = 0; player < std::ssize(match().games()); ++player) {
    if (wanted == match().handling(player)) continue;
    for (const GameInput& input : inputs_for(wanted)) apply(player, input);
  }
}

void Session::pass(Millis time) {
  spectacle_.pass(time);
  crew_.pass(recorder_, time, spectacle_.reporters());
  spectacle_.digest();
}

Millis Session::patience() const {
  // Even a clock of whole seconds is looked at more often, which is how a stall gets noticed.
  const Millis tick{game().field().setup().mode.timed() ? 100 : 250};
  return std::min(std::chrono::ceil<Millis>(tick - match().now() % tick), crew_.patience(match()));
}

}  // namespace minowell
