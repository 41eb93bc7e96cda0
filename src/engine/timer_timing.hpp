#pragma once

#include <algorithm>
#include <cstdint>

#include "engine/game_config.hpp"
#include "engine/game_input.hpp"
#include "engine/playfield.hpp"
#include "engine/time.hpp"

namespace minowell {

/// When a held direction repeats. Directions are -1 and 1, and the one pressed last wins.
class AutoShift {
 public:
  Time deadline() const { return deadline_; }

  void press(int direction, Time now, const Handling& handling) {
    other_down_ = direction_ == -direction || other_down_;
    charge(direction, now + handling.das);
  }

  void release(int direction, Time now, const Handling& handling) {
    if (direction == direction_) {
      charge(other_down_ ? -direction : 0, other_down_ ? now + handling.das : never);
    }
    other_down_ = false;
  }

  /// Takes the repeat that is due, and returns its direction.
  int repeat(const Handling& handling) {
    waiting_for_room_ = handling.arr == Millis::zero();
    deadline_ = waiting_for_room_ ? never : deadline_ + handling.arr;
    return direction_;
  }

  /// With no time between repeats, the next is due whenever the piece has moved and may have room.
  void piece_moved(Time now) {
    if (waiting_for_room_) deadline_ = now;
  }

  /// No repeat comes before `time`.
  void postpone(Time time) {
    if (direction_ != 0) charge(direction_, waiting_for_room_ ? time : std::max(deadline_, time));
  }

  bool operator==(const AutoShift&) const = default;

 private:
  void charge(int direction, Time deadline) {
    direction_ = direction;
    deadline_ = deadline;
    waiting_for_room_ = false;
  }

  int direction_ = 0;
  bool other_down_ = false;
  bool waiting_for_room_ = false;
  Time deadline_ = never;
};

/// Inputs act at once, and timers do the rest: auto-shift, a repeating down, the fall and the lock.
class TimerTiming {
 public:
  void start(const Moment& moment);
  Time deadline() const { return std::min({auto_shift_.deadline(), soft_drop_at_, fall_at_, lock_at_}); }
  /// Runs one timer that is due now, in the order above.
  void run_due(const Moment& moment);
  void press(Action action, const Moment& moment);
  /// A direction that went down `down_for` ago, while the game was not running.
  void press_charged(Action action, Time down_for, const Moment& moment);
  void release(Action action, const Moment& moment);

  /// Starts the timers of the falling piece afresh.
  void piece_spawned(const Moment& moment);

  bool operator==(const TimerTiming&) const = default;

 private:
  enum class Motion : std::uint8_t { spawned, fell, steered, soft_dropped, hard_dropped, morphed };

  /// What the lock delay remembers about one piece.
  struct LockDelay {
    int lowest = max_rows;
    bool has_rested = false;
    int resets = 0;

    bool operator==(const LockDelay&) const = default;
  };

  void move(int direction, const Moment& moment);
  void rotate(Rotation rotation, const Moment& moment);
  void press_soft_drop(const Moment& moment);
  void soft_drop_step(const Moment& moment);
  bool descend(const Moment& moment, bool by_soft_drop) const;
  void hard_drop(const Moment& moment);
  void lock(const Moment& moment);
  void lock_by_itself(const Moment& moment);

  bool floats(const Moment& moment) const;
  void after_motion(Motion motion, const Moment& moment);
  void update_lock_delay(bool steered, const Moment& moment);
  Time fall_interval(const Moment& moment) const;

  AutoShift auto_shift_;
  bool soft_dropping_ = false;
  LockDelay lock_delay_;
  Time soft_drop_at_ = never;
  Time fall_at_ = never;
  Time lock_at_ = never;
  Time no_hard_drop_until_{};
};

}  // namespace minowell
