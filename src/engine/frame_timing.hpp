#pragma once

#include <cstdint>
#include <vector>

#include "engine/game_input.hpp"
#include "engine/playfield.hpp"

namespace minowell {

/// `FrameTiming` runs a game in fixed frames, as a console does. A key press is only noted, and takes effect
/// in the next frame. Each frame does one of three things:
///
/// 1. If there is no piece, it waits out the entry delay (ARE) and then spawns one. Presses made during the
///    wait are lost, but a held direction keeps its DAS charge.
/// 2. If hold was pressed and is allowed, it swaps the piece.
/// 3. Otherwise it moves the piece sideways, then rotates it, and then lets it fall.
///
/// There is no lock delay: a piece locks in the frame in which it should fall and cannot. DAS and ARR come
/// from the rules, and the player's `Handling` is ignored.
class FrameTiming {
 public:
  void start(const TimingContext& context);
  Time deadline() const { return next_frame_at_; }
  /// Returns when each of the counters will run out.
  std::vector<Timer> timers(const Playfield& field, bool gravity) const;
  /// Runs the frame that is due now.
  void run_due(const TimingContext& context);
  void press(Action action, const TimingContext& context);
  void press_charged(Action action, Time /*down_for*/, const TimingContext& context) {
    press(action, context);
  }
  void release(Action action, const TimingContext& context);

  /// Restarts gravity and ends any soft drop, so that each piece needs a new press.
  void piece_spawned(const TimingContext& context);

  bool operator==(const FrameTiming&) const = default;

 private:
  /// `SoftDrop` tracks one unbroken soft drop, from the press of the key to its release.
  struct SoftDrop {
    /// This counts down to the next step, and is 0 while no soft drop is under way.
    int frames_left = 0;
    /// A press always earns one step, even if the key is released before that step is due.
    bool step_pending = false;
    /// The rows dropped so far are scored only if the piece locks during this soft drop.
    int rows = 0;

    bool operator==(const SoftDrop&) const = default;
  };

  void move(const TimingContext& context);
  void rotate(const TimingContext& context) const;
  void fall(const TimingContext& context);
  bool soft_drop_is_due(const FrameRules& rules);
  void lock(const TimingContext& context);

  std::int64_t frame_ = 0;
  Time next_frame_at_ = never;
  ActionSet keys_down_;
  /// These keys were pressed since the last frame, so that a tap between two frames still counts.
  ActionSet pressed_;
  int das_charge_ = 0;
  int frames_to_fall_ = 0;
  SoftDrop soft_drop_;
  std::int64_t spawn_frame_ = 0;
};

}  // namespace minowell
