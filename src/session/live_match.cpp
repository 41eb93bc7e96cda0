#include "session/live_match.hpp"

#include <algorithm>
#include <utility>

#include "bot/strength.hpp"
#include "bot/tbp_brain.hpp"

namespace minowell {

LiveMatch::LiveMatch(const Services& services, Recorder recorder)
    : services_(&services), recorder_(std::move(recorder)), bots_(services.bot_worker) {
  // A continued game may have been cut off with keys down, a bot's among them.
  for (const Seat seat : match().seats()) {
    for (const GameInput& release : releases_of(game(seat).keys_down())) recorder_.apply(seat, release);
  }
}

void LiveMatch::seat_bots() {
  using Kind = Player::Kind;
  const Rules& rules = *replay().set->rules;
  for (const Seat seat : match().seats()) {
    Player& player = recorder_.player(seat);
    if (player.kind == Kind::outside_bot &&
        (services_->outside_bot.empty() || bot::problem_with_outside_bot(rules)))
      player = {Kind::built_in_bot, bot::highest_level};
    if (player.kind == Kind::outside_bot) {
      seat_bot(seat, bot::outside_bot(services_->outside_bot, services_->thinking_time));
    } else if (player.kind == Kind::built_in_bot && !match().versus()) {
      seat_bot(seat, bot::bot_to_watch(rules));
    } else if (player.kind == Kind::built_in_bot) {
      const std::uint64_t seed = replay().at(seat).config.seed;
      seat_bot(seat, bot::opponent(rules, player, seed, services_->thinking_time, seat_count() - 1));
    }
  }
}

std::optional<bot::Forfeit> LiveMatch::forfeit() const {
  const bot::BotPlayer* const opponent = bots_.at(Seat::second);
  return opponent != nullptr ? opponent->forfeit() : std::nullopt;
}

void LiveMatch::apply_handling() {
  for (const Seat seat : match().seats()) {
    const Handling wanted = services_->settings().handling(seat);
    if (!takes_keys(seat) || wanted == match().at(seat).handling()) continue;
    for (const GameInput& input : inputs_for(wanted)) recorder_.apply(seat, input);
  }
}

void LiveMatch::note_pause() {
  if (takes_keys(Seat::first))
    recorder_.apply(Seat::first, inputs_for(match().at(Seat::first).handling()).front());
}

bool LiveMatch::only_bots_play() const {
  return match().versus() && match().in_play() && std::ranges::none_of(match().seats(), [this](Seat seat) {
           return takes_keys(seat) && match().at(seat).playing();
         });
}

void LiveMatch::skip_round(const EventSinks& reports) {
  const auto height = [this](Seat seat) {
    return match().at(seat).playing() ? game(seat).field().height_with_garbage() : -1;
  };
  while (only_bots_play()) {
    // Seats that went out at the same instant would share a place.
    recorder_.advance(Millis{1}, reports);
    if (only_bots_play())
      recorder_.apply(std::ranges::max(match().seats(), {}, height), {GameInput::Kind::concede}, reports);
  }
}

void LiveMatch::advance(Millis time, const EventSinks& reports) {
  bots_.advance(recorder_, time, reports);
  for (const Seat seat : match().seats()) {
    if (const bot::BotPlayer* const bot_player = bots_.at(seat))
      recorder_.player(seat).name = bot_player->name();
  }
}

std::optional<Millis> LiveMatch::next_wake() const {
  // The match wakes several times a second even if its clock shows only whole seconds, because `App` detects
  // a stall by a wake that comes late.
  const Millis tick{replay().mode().timed() ? 100 : 250};
  return std::min(std::chrono::ceil<Millis>(tick - match().now() % tick), bots_.next_wake(match()));
}

}  // namespace minowell
