#pragma once

#include <algorithm>
#include <variant>
#include <vector>

#include "engine/frame_timing.hpp"
#include "engine/game_input.hpp"
#include "engine/playfield.hpp"
#include "engine/timer_timing.hpp"

namespace minowell {

/// `Game` is one player's game: a `Playfield` and the timing that drives it. It is a value, so a copy is a
/// saved position. It runs from deadline to deadline and has no ticks, so the result is the same however a
/// span of time is divided among calls of `advance_to`.
class Game {
 public:
  explicit Game(GameConfig config);

  /// Runs everything that is due up to and including `time`. The clock stops when the game ends.
  void advance_to(Time time, EventSink report = {});
  /// Presses and releases act at `now()`. An action that the rules do not allow does nothing.
  void press(Action action, EventSink report = {});
  void release(Action action, EventSink report = {});
  /// Presses a key that went down `down_for` ago, during a countdown. Under `TimerTiming`, a direction keeps
  /// that much DAS charge. `FrameTiming` treats it as a new press.
  void press_charged(Action action, Time down_for, EventSink report = {});
  /// Presses and releases a key with no timer running in between, so it acts once whatever the handling.
  void tap(Action action, EventSink report = {});
  /// Applies an input that is given as a value, which is how games are recorded and replayed.
  void apply(const GameInput& input, EventSink report = {});
  /// Queues an opponent's attack, which will rise as garbage with its hole in column `hole`.
  void receive_garbage(int lines, int hole) {
    if (!over() && lines > 0) field_.receive_garbage(lines, hole, now_);
  }
  /// Releases every key that is down.
  void release_all();
  /// Returns when something next happens without any input. That is always later than `now()`.
  Time deadline() const { return over() ? never : std::min(timing_deadline(), time_limit_); }
  /// Returns the timers that are running, in the order in which they will act.
  std::vector<Timer> timers() const;

  // `for_practice`, `without_goal` and `set_gravity` are for practice. They are not inputs, so a game that
  // has used one cannot be stored as a replay.
  static Game for_practice(GameConfig config, std::optional<PieceKind> held_kind);
  /// Returns a copy that has no goal to reach.
  Game without_goal() const;
  /// Turns gravity on or off. While it is off, a piece moves and locks only by the player's keys.
  void set_gravity(bool on);
  bool gravity() const { return gravity_; }

  Time now() const { return now_; }
  bool over() const { return field_.ending().has_value(); }
  const Playfield& field() const { return field_; }
  const Rules& rules() const { return field_.rules(); }
  const Handling& handling() const { return handling_; }
  ActionSet keys_down() const { return keys_down_; }
  /// Returns the keys that act on a piece as it spawns, under these rules and this handling.
  ActionSet initial_actions() const { return initial_actions_of(rules(), handling_); }
  int presses() const { return presses_; }

  bool operator==(const Game&) const = default;

 private:
  TimingContext context(const EventSink& report) {
    ActionSet keys = keys_down_;
    keys.add(tapped_between_pieces_);
    return {field_, now_, handling_, gravity_, keys, report};
  }
  Time timing_deadline() const {
    const auto* const timers = std::get_if<TimerTiming>(&timing_);
    return timers != nullptr ? timers->deadline() : std::get<FrameTiming>(timing_).deadline();
  }
  /// An input may make a timer due at the very same instant.
  void run_what_is_due(EventSink report) {
    if (timing_deadline() <= now_) advance_to(now_, report);
  }
  void apply_press(Action action, EventSink report);

  Playfield field_;
  std::variant<FrameTiming, TimerTiming> timing_;
  Handling handling_;
  bool gravity_ = true;
  ActionSet keys_down_;
  /// A keyboard that reports no releases cannot hold a key, so its taps count as held until the next spawn.
  ActionSet tapped_between_pieces_;
  Time now_{};
  /// This is the mode's time limit, kept at hand because every step of the clock needs it.
  Time time_limit_;
  int presses_ = 0;
};

}  // namespace minowell
