#pragma once

#include <vector>

#include "engine/frame_keys.hpp"
#include "engine/life_cycle.hpp"

namespace minowell {

/// `FrameTiming` reads the keys once a frame, as a console or an arcade machine does. A key press is only
/// noted, and takes effect in the next frame. Each frame does one of three things:
///
/// 1. If there is no piece, it waits for the spawn. Presses made during the wait are lost, but keys that stay
///    down can charge DAS, or rotate the piece as it spawns, if the rules say so.
/// 2. If hold was pressed and is allowed, it swaps the piece.
/// 3. Otherwise it moves and rotates the piece, and then drops it if a key says so.
///
/// Then it runs whatever the piece's life cycle has due. DAS and ARR come from the rules, and the player's
/// `Handling` is ignored.
class FrameTiming {
 public:
  void start(const TimingContext& context);
  /// Starts the timers of the falling piece afresh.
  void restart(const TimingContext& context);
  Time deadline() const { return next_frame_at_; }
  /// Returns the frame in which each of the counters will run out.
  std::vector<Timer> timers(const Playfield& field) const;
  /// Runs the frame that is due now.
  void run_due(TimingContext context);
  void press(Action action, const TimingContext& context);
  void press_charged(Action action, Time /*down_for*/, const TimingContext& context) {
    press(action, context);
  }
  void release(Action action, const TimingContext& /*context*/) { keys_.down.remove(action); }

  bool operator==(const FrameTiming&) const = default;

 private:
  void charge_between_pieces(const TimingContext& context);
  void move_and_rotate(const TimingContext& context);
  bool move(const TimingContext& context);
  bool rotate(const TimingContext& context) const;
  void repeat_soft_drop(const TimingContext& context);
  void push_down(const TimingContext& context);
  void run_life_cycle(const TimingContext& context);

  Time next_frame_at_ = never;
  FrameKeys keys_;
  FrameShift shift_;
  SoftDropRun soft_drop_;
  LifeCycle life_;
};

}  // namespace minowell
