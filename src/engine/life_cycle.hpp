#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "engine/playfield.hpp"

// This header holds all that a piece does by itself. It is the same under both timings, which decide only
// when keys are read.

namespace minowell {

/// A `TimingContext` is what `Game` lends to its timing for one call: the playfield, the time, and the
/// player's keys and settings.
struct TimingContext {
  Playfield& field;
  Time now;
  const Handling& handling;
  bool gravity;
  /// These keys count as held if a piece spawns now.
  ActionSet keys_down;
  const EventSink& report;
};

/// Returns the keys that act on a piece if they are down as it spawns.
ActionSet initial_actions_of(const Rules& rules, const Handling& handling);

/// `LifeCycle` takes each piece through these stages:
///
/// 1. The entry delay (ARE) passes, and the piece spawns. A held key may rotate it or swap it with the held
///    piece as it does so, which is initial rotation (IRS) and initial hold (IHS).
/// 2. Gravity moves it down, at anything up to 20G.
/// 3. It rests on the stack, and locks at the next fall or after the lock delay.
/// 4. If it cleared lines, the clear delay passes.
///
/// Each stage ends at a deadline, which is `never` outside that stage. `TimerTiming` calls `run_due` at the
/// very deadline, and `FrameTiming` at the first frame that is not before it.
class LifeCycle {
 public:
  enum class Motion : std::uint8_t { spawned, fell, moved_or_rotated, soft_dropped, hard_dropped, morphed };

  /// `Changes` tells the timing what has happened to the piece, where that matters to held keys.
  struct Changes {
    bool moved = false;
    bool spawned = false;
    bool locked = false;
    bool locked_by_itself = false;

    bool operator==(const Changes&) const = default;
  };

  /// Spawns the game's first piece.
  void start(const TimingContext& context);

  Time deadline() const { return std::min({spawn_at_, fall_at_, lock_at_}); }
  Time spawn_at() const { return spawn_at_; }
  std::vector<Timer> timers() const;
  /// Returns whether a fall is due that must come before any move sideways at the same instant.
  bool falls_first(const TimingContext& context) const;
  /// Ends the stage whose deadline has come.
  void run_due(const TimingContext& context);
  Changes take_changes() { return std::exchange(changes_, {}); }

  /// Starts the timers of the falling piece afresh.
  void restart(const TimingContext& context);
  /// Turns the soft drop that multiplies gravity on or off. It lasts from one piece to the next.
  void speed_up(bool on, const TimingContext& context);

  // The functions from here on need a falling piece.
  /// Sets the timers after the piece has spawned or moved in any way.
  void after_motion(Motion motion, const TimingContext& context);
  bool hold(const TimingContext& context);
  /// Takes one step of a soft drop, and returns whether the piece moved. `points` says whether to score it
  /// now.
  bool soft_drop(const TimingContext& context, bool points);
  /// Moves the piece down a row in place of this frame's gravity, unless gravity is at least as fast. Either
  /// way, the frame counts as one of soft drop.
  void push_down(const TimingContext& context);
  /// Brings the next fall forward to at most a row's time from the start of this frame.
  void end_long_wait(const TimingContext& context);
  /// Under frames, a soft drop is counted as it goes, and scored only when the piece locks.
  void set_soft_drop_count(int count) { soft_drop_count_ = count; }
  void hard_drop(const TimingContext& context);
  void lock(const TimingContext& context);

  bool operator==(const LifeCycle&) const = default;

 private:
  /// `LockDelay` remembers how much of its lock delay the falling piece has used.
  struct LockDelay {
    /// This is the lowest row that the bottom of the piece has reached.
    int lowest = max_rows;
    bool has_landed = false;
    int resets = 0;
    /// Under step reset, this is the time for which the piece had rested when it last left the ground.
    Time used{};

    bool operator==(const LockDelay&) const = default;
  };

  void spawn(const TimingContext& context);
  bool descend(const TimingContext& context, bool points) const;
  void lock_by_itself(const TimingContext& context);
  bool timers_suspended(const TimingContext& context) const;
  void schedule_fall(Motion motion, const TimingContext& context);
  void update_move_reset(bool moved_or_rotated, const TimingContext& context);
  void update_step_reset(bool descended, const TimingContext& context);
  Time fall_interval(const TimingContext& context) const;
  Time start_of_frame(const TimingContext& context) const;

  Time spawn_at_ = never;
  Time fall_at_ = never;
  Time lock_at_ = never;
  Time spawned_at_{};
  LockDelay lock_delay_;
  int soft_drop_count_ = 0;
  bool sped_up_ = false;
  Changes changes_;
};

}  // namespace minowell
