#include "session/session.hpp"

#include <algorithm>

namespace minowell {

Session::Session(const Services& services, Recorder recorder, std::vector<Cue>& cues)
    : services_(services),
      cues_(cues),
      recorder_(std::move(recorder)),
      bots_(services.bot_worker),
      effects_(recorder_.replay(), services.settings(), cues) {
  // A continued game may have been cut off with keys down. No bot is seated yet, so this releases the bots'
  // keys too.
  halt();
}

void Session::seat_bots() {
  using Kind = Opponent::Kind;
  const Replay& replay = recorder_.replay();
  Opponent& opponent = recorder_.opponent();
  if (replay.marks.bot) bots_.add(Seat::first, bot::bot_to_watch(*replay.set->rules));
  if (!replay.mode().versus() || opponent.kind == Kind::person) return;
  if (opponent.kind == Kind::outside_bot && services_.outside_bot.empty())
    opponent = {Kind::built_in_bot, bot::highest_level};
  bots_.add(Seat::second, opponent.kind == Kind::built_in_bot
                              ? bot::bot_of_level(*replay.set->rules, opponent.level, replay.players[1].seed,
                                                  services_.thinking_time)
                              : bot::outside_bot(services_.outside_bot, services_.thinking_time));
}

void Session::apply(Seat seat, const GameInput& input) {
  if (bots_.at(seat) != nullptr) return;
  recorder_.apply(seat, input, effects_.sinks());
  effects_.handle_events();
}

void Session::on_key(const KeyInput& input, PlayerAction meaning) {
  if (const std::optional<GameInput> made = keys_.on_key(input, meaning)) apply(meaning.seat, *made);
}

void Session::resume_keys(const KeysDown& down, const KeyMeaning& meaning_of, Millis ago) {
  for (const auto& [seat, input] : keys_.resume_keys(down, meaning_of, ago)) apply(seat, input);
}

void Session::halt() {
  keys_.clear();
  for (const Seat seat : match().seats()) {
    for (const Action action : all_actions) {
      if (match().game(seat).keys_down().has(action)) apply(seat, {GameInput::Kind::release, action});
    }
  }
  effects_.end_effects();
}

void Session::apply_settings() {
  effects_ = MatchEffects(recorder_.replay(), services_.settings(), cues_);
  const Handling wanted = services_.settings().handling();
  for (const Seat seat : match().seats()) {
    if (wanted == match().handling(seat)) continue;
    for (const GameInput& input : inputs_for(wanted)) apply(seat, input);
  }
}

void Session::advance(Millis time) {
  effects_.advance(time);
  bots_.advance(recorder_, time, effects_.sinks());
  effects_.handle_events();
}

Millis Session::next_wake() const {
  // The session wakes several times a second even if its clock shows only whole seconds, because `App`
  // detects a stall by a wake that comes late.
  const Millis tick{game().field().config().mode.timed() ? 100 : 250};
  return std::min(std::chrono::ceil<Millis>(tick - match().now() % tick), bots_.next_wake(match()));
}

}  // namespace minowell
