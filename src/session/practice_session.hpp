#pragma once

#include <optional>
#include <vector>

#include "engine/practice.hpp"
#include "engine/stepper.hpp"
#include "present/effects.hpp"
#include "session/controls.hpp"

namespace minowell {

/// A `PracticeSession` runs a practice game from the player's keys, with its history and its effects.
///
/// The game can be told to hold still, which it does in one of two ways. Normally gravity goes off, while
/// time runs on so that held keys repeat. While Inside is open, the timers are what the player has come to
/// see. So gravity stays on, the clock stops, and each key acts as one tap.
class PracticeSession {
 public:
  struct Options {
    bool gravity = false;
    bool inside = false;
  };

  /// The session plays on from `start` with this player's handling and with no key down, whoever played the
  /// game before. The sounds are appended to `cues`, which must outlive it.
  PracticeSession(const RuleSet& set, const Game& start, Options options, const Settings& settings,
                  std::vector<Cue>& cues);
  PracticeSession(const PracticeSession&) = delete;
  PracticeSession& operator=(const PracticeSession&) = delete;

  const Game& game() const { return practice_.game(); }
  const MatchEffects& effects() const { return effects_; }
  Options options() const { return options_; }
  void set_options(Options options);
  /// Returns what Inside has to explain. It must be open.
  const Inspection& inspection() const { return stepper_->inspection(); }

  void start_again_from(const Game& start);
  void on_key(const KeyInput& input, Action action);
  /// Ends every effect, and makes the game hold exactly those keys.
  void hold_keys(const KeysDown& down, const KeyMeaning& meaning_of);
  void advance(Millis time);
  std::optional<Millis> next_wake() const;

  // Undo and redo go by pieces, or by steps while Inside is open. There, they and `step` stop the clock.
  void undo();
  void redo();
  void retry();
  void step();

 private:
  bool clock_stopped() const { return options_.inside && !options_.gravity; }
  void apply(const GameInput& input);
  /// Gives the game the gravity and the handling that the options call for.
  void apply_options();
  void restart_stepper();
  void stop_clock();
  EventSink sink() { return effects_.sinks()[Seat::first]; }

  Options options_;
  Handling handling_;
  Practice practice_;
  /// There is a stepper only while Inside is open. Without one, the engine writes no traces.
  std::optional<Stepper> stepper_;
  GameKeys keys_;
  MatchEffects effects_;
};

}  // namespace minowell
