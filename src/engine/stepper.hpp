#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory>
#include <vector>

#include "engine/practice.hpp"
#include "engine/trace.hpp"

// This header steps through a practice game as a debugger steps through a program, for the Inside view.

namespace minowell {

/// An `Inspection` says what there is to explain at one step of a game.
struct Inspection {
  enum class Subject : std::uint8_t { nothing, rotation, lock };

  /// These are the latest traces. Each is null until there has been one.
  std::shared_ptr<const RotationTrace> rotation{};
  std::shared_ptr<const LockTrace> lock{};
  /// The subject is the trace of what has only just happened.
  Subject subject = Subject::nothing;
  /// The step counts from 0. A rotation has one for each attempt. A line clear has one for writing the piece
  /// into the board, and then one for each `ClearStep`.
  int step = 0;

  int steps() const;
  /// Returns whether this step shows how things ended, and so agrees with the game.
  bool at_last_step() const { return step + 1 == steps(); }
};

/// A `Stepper` plays a `Practice` with traces on, and keeps a list of moments to walk along. There is a
/// moment for each change of the game, and for each step of a rotation or a line clear. The engine takes a
/// decision all at once, so the moments of one decision hold the same game and differ only in their
/// `Inspection`.
class Stepper {
 public:
  /// Undo reaches back this many moments, and beyond them goes a piece at a time.
  static constexpr std::size_t most_moments = 2000;

  /// The practice must outlive the stepper. After anything else has changed it, make a new stepper.
  explicit Stepper(Practice& practice) : practice_(&practice), moments_{{practice.game(), {}}} {}

  const Inspection& inspection() const { return moments_[at_].inspection; }

  // These two are for a running clock, which leaves no time to look at single steps. They go on to the last.
  void advance(Time time, EventSink report = {});
  void apply(const GameInput& input, EventSink report = {});

  // These two are for a stopped clock. They stay at the first step of what they cause.
  /// Taps a key, and runs the frames that it takes to act, if the rules have frames.
  void tap(Action action, EventSink report = {});
  /// Goes to the next step of a rotation or a line clear. After the last, it runs the timer that is due next.
  void step(EventSink report = {});

  void undo();
  void redo();

 private:
  struct Moment {
    Game game;
    Inspection inspection;
  };

  const Game& game() const { return practice_->game(); }
  /// Adds the moments for whatever has happened since the present one, and goes to the first of them.
  /// `quiet` is what to show if the game changed without a trace.
  void note(const Inspection& quiet);
  /// Returns the present inspection without its subject.
  Inspection moved_on() const { return {inspection().rotation, inspection().lock}; }
  void run_next_timer(EventSink report);
  /// Returns whether the next moment is a further step of what one key or timer has caused. That can be two
  /// decisions, as when a rotation uses up the lock delay.
  bool has_further_step() const {
    return at_ + 1 < moments_.size() && moments_[at_ + 1].game == moments_[at_].game;
  }
  void go_to_last_step();

  Practice* practice_;
  std::vector<Trace> traces_;
  std::deque<Moment> moments_;
  std::size_t at_ = 0;
};

}  // namespace minowell
