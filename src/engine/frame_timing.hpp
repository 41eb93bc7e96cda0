#pragma once

#include <cstdint>

#include "engine/game_input.hpp"
#include "engine/playfield.hpp"

namespace minowell {

/// As on a console: inputs wait for the next frame, which shifts, then turns, then falls.
class FrameTiming {
 public:
  void start(const Moment& moment);
  Time deadline() const { return next_frame_at_; }
  /// Runs the frame that is due now.
  void run_due(const Moment& moment);
  void press(Action action, const Moment& moment);
  void press_charged(Action action, Time /*down_for*/, const Moment& moment) { press(action, moment); }
  void release(Action action, const Moment& moment);

  void piece_spawned(const Moment& moment);

  bool operator==(const FrameTiming&) const = default;

 private:
  /// One unbroken run of falls under down.
  struct SoftDrop {
    /// Until its next fall; 0 while there is no run.
    int frames_left = 0;
    /// A press gives one fall even if the key is up by then.
    bool owed = false;
    int rows = 0;

    bool operator==(const SoftDrop&) const = default;
  };

  void move(const Moment& moment);
  void rotate(const Moment& moment) const;
  void fall(const Moment& moment);
  bool soft_drop_is_due(const FrameRules& rules);
  void lock(const Moment& moment);

  std::int64_t frame_ = 0;
  Time next_frame_at_ = never;
  ActionSet keys_down_;
  /// Since the last frame, so that a tap between two frames still counts.
  ActionSet pressed_;
  int das_charge_ = 0;
  int frames_to_fall_ = 0;
  SoftDrop soft_drop_;
  std::int64_t spawn_frame_ = 0;
};

}  // namespace minowell
