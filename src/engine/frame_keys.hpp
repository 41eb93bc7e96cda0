#pragma once

#include "engine/game_input.hpp"
#include "engine/timing_rules.hpp"

// This header holds the counters with which `FrameTiming` repeats held keys. Machines differ in small ways
// here, and their players can tell, so the rules choose among styles.

namespace minowell {

/// `FrameKeys` is the state of the keys as a frame sees it.
struct FrameKeys {
  ActionSet down;
  /// These keys were pressed since the last frame, so that a tap between two frames still counts.
  ActionSet pressed;
  /// This is the direction that was pressed last, which is -1 for left and 1 for right.
  int last_direction = 0;

  bool held(Action action) const { return down.has(action) || pressed.has(action); }
  bool holds_direction() const { return held(Action::move_left) || held(Action::move_right); }

  bool operator==(const FrameKeys&) const = default;
};

/// A `FrameShift` counts the DAS charge of a held direction.
///
/// In the `console` style, a press moves the piece at once and empties the charge. A held direction gains one
/// charge a frame, moves the piece when that reaches `das`, and then falls back by `arr`. A blocked move
/// fills the charge, so the piece slips into a gap as soon as one opens. Right wins over left, and a held
/// soft drop stops both.
///
/// The `arcade` style charges in the same way. But it is a change of direction that empties the charge, a
/// blocked move makes no difference, the direction pressed last wins, and soft drop stops nothing.
class FrameShift {
 public:
  /// Runs one frame, and returns the direction in which to move the piece, or 0.
  int step(const FrameRules& rules, const FrameKeys& keys);
  void note_blocked(const FrameRules& rules);
  /// Returns in how many frames the held direction repeats, or 0 if it will not.
  int frames_to_repeat(const FrameRules& rules, const FrameKeys& keys) const;
  /// Returns whether another frame must pass before a new press of the last direction would move the piece.
  bool has_release_to_see(const FrameRules& rules, const FrameKeys& keys) const;

  bool operator==(const FrameShift&) const = default;

 private:
  int direction_ = 0;
  int charge_ = 0;
};

/// A `SoftDropRun` is one unbroken soft drop of the `repeats` style. Its first step comes `soft_drop_delay`
/// frames after the press, and later ones every `soft_drop_repeat`. A release or a new press ends the run,
/// but only once the step that the last press earned has been taken.
class SoftDropRun {
 public:
  /// Runs one frame, and returns whether the piece steps down in it.
  bool step(const FrameRules& rules, const FrameKeys& keys);
  /// Returns in how many frames the next step comes, or 0 if none will.
  int frames_to_step(const FrameKeys& keys) const {
    return keys.down.has(Action::soft_drop) || step_pending_ ? frames_left_ : 0;
  }

  /// The rows of a run are scored only if the piece locks during it.
  int rows() const { return rows_; }
  void count_row() { ++rows_; }

  bool operator==(const SoftDropRun&) const = default;

 private:
  /// This counts down to the next step, and is 0 while no run is under way.
  int frames_left_ = 0;
  bool step_pending_ = false;
  int rows_ = 0;
};

}  // namespace minowell
