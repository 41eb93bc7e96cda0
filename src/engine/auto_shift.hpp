#pragma once

#include "engine/setup.hpp"
#include "engine/time.hpp"

namespace minowell {

/// When a held direction repeats. Directions are -1 and 1, and the one pressed last wins.
class AutoShift {
 public:
  Time deadline() const { return deadline_; }

  void press(int direction, Time now, const Handling& handling) {
    other_held_ = direction_ == -direction || other_held_;
    charge(direction, now + handling.das);
  }

  void release(int direction, Time now, const Handling& handling) {
    if (direction == direction_) {
      charge(other_held_ ? -direction : 0, other_held_ ? now + handling.das : never);
    }
    other_held_ = false;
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
  void put_off(Time time) {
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
  bool other_held_ = false;
  bool waiting_for_room_ = false;
  Time deadline_ = never;
};

}  // namespace minowell
