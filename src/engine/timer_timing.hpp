#pragma once

#include <algorithm>
#include <vector>

#include "engine/life_cycle.hpp"

// This header holds the timing of games in which keys act at once, and repeat by the player's DAS and ARR.
// frame_timing.hpp is the alternative.

namespace minowell {

/// `AutoShift` decides when a held direction repeats: first after DAS, and then every ARR. Directions are -1
/// for left and 1 for right. If both are held, the one pressed last wins, and releasing it charges the other
/// afresh.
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

  /// Consumes the repeat that is due, and returns its direction.
  int repeat(const Handling& handling) {
    waiting_for_room_ = handling.arr == Millis::zero();
    deadline_ = waiting_for_room_ ? never : deadline_ + handling.arr;
    return direction_;
  }

  /// When ARR is 0, the next repeat is due as soon as the piece has moved, because it may then have room.
  void piece_moved(Time now) {
    if (waiting_for_room_) deadline_ = now;
  }

  /// Delays the next repeat until `time` at the earliest.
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

/// `TimerTiming` applies each input at once. It has two timers of its own, for the repeat of a held direction
/// and of a held soft drop, beside those of the piece's life cycle. Each timer is just a deadline, which is
/// `never` while it is stopped.
class TimerTiming {
 public:
  void start(const TimingContext& context);
  /// Starts the timers of the falling piece afresh.
  void restart(const TimingContext& context);
  Time deadline() const { return std::min({auto_shift_.deadline(), soft_drop_at_, life_.deadline()}); }
  std::vector<Timer> timers(const Playfield& field) const;
  /// Runs one timer that is due now. If several are, it takes the first in the order in which `deadline`
  /// lists them, except that 20G, and a soft drop that the player has put first, come before auto shift.
  void run_due(const TimingContext& context);
  void press(Action action, const TimingContext& context);
  /// Presses a direction that went down `down_for` ago, while the game was not running, and so has charged
  /// DAS.
  void press_charged(Action action, Time down_for, const TimingContext& context);
  void release(Action action, const TimingContext& context);

  bool operator==(const TimerTiming&) const = default;

 private:
  void move(int direction, const TimingContext& context);
  void press_soft_drop(const TimingContext& context);
  void hard_drop(const TimingContext& context);
  /// Brings the repeats of held keys up to date with what has happened to the piece.
  void follow_piece(const TimingContext& context);

  AutoShift auto_shift_;
  Time soft_drop_at_ = never;
  Time no_hard_drop_until_{};
  LifeCycle life_;
};

}  // namespace minowell
