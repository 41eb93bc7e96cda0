#pragma once

#include <variant>

#include "engine/frame_timing.hpp"
#include "engine/game_input.hpp"
#include "engine/playfield.hpp"
#include "engine/timer_timing.hpp"

namespace minowell {

/// One game, as a value: a copy is a saved position. It is driven by deadlines, not by ticks, and
/// however a stretch of time is cut into calls of `advance_to`, the result is the same.
class Game {
 public:
  explicit Game(GameConfig config);

  /// Runs all that is due up to and including `time`. The clock stops where the game ends.
  void advance_to(Time time, EventSink report = {});
  /// These act at `now()`. An action that the rules lack does nothing.
  void press(Action action, EventSink report = {});
  void release(Action action, EventSink report = {});
  /// The press of a key that went down `down_for` ago, during a countdown. A direction keeps that charge.
  void press_charged(Action action, Time down_for, EventSink report = {});
  /// One step, whatever the handling: no timer runs between the press and the release.
  void tap(Action action, EventSink report = {});
  /// Any of the above as a value, which is how a game is recorded.
  void apply(const GameInput& input, EventSink report = {});
  /// An attack arrives and waits, with its hole in that column.
  void receive(int lines, int hole) {
    if (!over()) field_.receive(lines, hole);
  }
  /// Releases every key that is down.
  void release_all();
  /// When something next happens without any input; always later than `now()`.
  Time deadline() const;

  // For practice. None of these is an input, so no replay can hold a game that has used one.
  static Game for_practice(GameConfig config, std::optional<PieceKind> held_kind);
  Game without_goal() const;
  /// Without it, a piece moves and locks only by the player's keys.
  void set_gravity(bool on);
  bool gravity() const { return gravity_; }

  Time now() const { return now_; }
  bool over() const { return field_.ending().has_value(); }
  const Playfield& field() const { return field_; }
  const Rules& rules() const { return field_.rules(); }
  const Handling& handling() const { return handling_; }
  ActionSet keys_down() const { return keys_down_; }
  int presses() const { return presses_; }

  bool operator==(const Game&) const = default;

 private:
  Moment moment(EventSink report) { return {field_, now_, handling_, gravity_, report}; }
  Time timing_deadline() const;
  void apply_press(Action action, EventSink report);

  Playfield field_;
  std::variant<FrameTiming, TimerTiming> timing_;
  Handling handling_;
  bool gravity_ = true;
  ActionSet keys_down_;
  Time now_{};
  int presses_ = 0;
};

}  // namespace minowell
