#pragma once

#include <concepts>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "present/effects.hpp"
#include "session/controls.hpp"

// Every board that moves on the screen is run by a `Session`: a game, a match, practice, a drill, the menu's
// preview and a replay. They differ only in their driver.

namespace minowell {

/// A driver holds the games of a session, and knows where each seat's inputs come from. There are four:
///
/// - `LiveMatch` records a match, whose seats are played by people and by bots.
/// - `OnlineMatch` plays one seat of a match in a room, and follows the others.
/// - `ReplayedMatch` takes all inputs from a replay, so the player is a spectator.
/// - `PracticeGame` has one seat for the player, and can go back in time.
template <class T>
concept Driver = requires(T driver, Seat seat, GameInput input, Millis time, EventSinks reports) {
  { driver.seat_count() } -> std::same_as<int>;
  { driver.game(seat) } -> std::same_as<const Game&>;
  { driver.takes_keys(seat) } -> std::same_as<bool>;
  { driver.next_wake() } -> std::same_as<std::optional<Millis>>;
  driver.apply(seat, input, reports);
  driver.advance(time, reports);
};

/// A `Session` turns the players' keys into inputs for its driver, and the engine's events into effects and
/// sounds. Its time moves only in `advance`, so a screen pauses it simply by not calling that.
template <Driver Games>
class Session {
 public:
  /// The driver is made in place, from the arguments after the effects.
  template <class... Arguments>
  explicit Session(MatchEffects effects, Arguments&&... arguments)
      : driver_(std::forward<Arguments>(arguments)...), effects_(std::move(effects)) {}

  const Games& driver() const { return driver_; }
  Games& driver() { return driver_; }
  const Game& game(Seat seat = Seat::first) const { return driver_.game(seat); }
  const MatchEffects& effects() const { return effects_; }
  MatchEffects& effects() { return effects_; }
  /// Returns what happened at a seat during the last call that played.
  std::span<const Event> events(Seat seat = Seat::first) const { return events_[seat]; }

  /// Calls `change` with the driver and the sinks for its events, and then shows what happened.
  template <class Change>
  void play(Change change) {
    EventSinks reports;
    for (const Seat seat : seats()) {
      events_[seat].clear();
      reports[seat] = EventSink(events_[seat]);
      effects_.remember(seat, game(seat).field().board());
    }
    change(driver_, reports);
    for (const Seat seat : seats()) effects_.show(seat, events_[seat], game(seat).field());
  }

  /// Applies an input of the player in that seat. It does nothing if the seat takes no keys.
  void apply(Seat seat, const GameInput& input) {
    if (driver_.takes_keys(seat))
      play([&](Games& driver, const EventSinks& reports) { driver.apply(seat, input, reports); });
  }

  /// Applies a key to its player's game, and returns the input that it made, if any.
  std::optional<GameInput> on_key(const KeyInput& key, PlayerAction meaning) {
    const std::optional<GameInput> input = keys_.on_key(key, meaning);
    if (input) apply(meaning.seat, *input);
    return input;
  }

  /// Applies the keys that are already down. Call it when play starts, or has started `ago`.
  void resume_keys(const KeysDown& down, const KeyMeaning& meaning_of, Millis ago = {}) {
    // Initial rotation and hold apply to the first piece of a round, and to one that has yet to spawn.
    PerSeat<ActionSet> initial;
    for (const Seat seat : seats()) {
      if (game(seat).now() == Time::zero() || !game(seat).field().piece())
        initial[seat] = game(seat).initial_actions();
    }
    for (const auto& [seat, input] : keys_.resume_keys(down, meaning_of, initial, ago)) apply(seat, input);
  }

  /// Releases the players' keys, and ends every effect.
  void halt() {
    keys_.clear();
    for (const Seat seat : seats()) {
      for (const GameInput& release : releases_of(game(seat).keys_down())) apply(seat, release);
    }
    effects_.end_effects();
  }

  void advance(Millis time) {
    effects_.advance(time);
    play([&](Games& driver, const EventSinks& reports) { driver.advance(time, reports); });
  }

  /// Returns how long the session can sleep, which is for ever if nothing is under way.
  std::optional<Millis> next_wake() const {
    // A callout that is not animated still has to be taken away.
    constexpr Millis effect_poll{100};
    const std::optional<Millis> wake = driver_.next_wake();
    return !wake && effects_.running() ? effect_poll : wake;
  }

 private:
  auto seats() const { return first_values<Seat>(driver_.seat_count()); }

  Games driver_;
  MatchEffects effects_;
  GameKeys keys_;
  PerSeat<std::vector<Event>> events_;
};

}  // namespace minowell
