#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>

// This header defines the units in which a game measures time.

namespace minowell {

/// `Time` is the game's clock. Its rate makes a millisecond, a 60 Hz frame and a frame of the 1989 console
/// all whole numbers of units, so no rule needs floating point.
using Time = std::chrono::duration<std::int64_t, std::ratio<1, 39'375'000>>;

/// Inputs are stamped in whole milliseconds, so that a live game and a recorded one see the same times.
using Millis = std::chrono::milliseconds;

/// A timer that is not running has this deadline.
inline constexpr Time never = Time::max();

/// A `Timer` describes something that a game will do by itself, unless a key comes first.
struct Timer {
  /// `keys` is the frame that will act on keys that have been pressed, and `spawn` the end of the entry
  /// delay.
  enum class Kind : std::uint8_t { keys, auto_shift, soft_drop, gravity, lock_delay, spawn };

  Kind kind;
  Time due;
};

/// Divides a span, rounding to the nearest unit. The result is at least one unit, so that time always moves
/// on.
constexpr Time divided(Time span, std::int64_t parts) {
  return Time{std::max<std::int64_t>(1, (span.count() + parts / 2) / parts)};
}

/// Returns the first multiple of `step` that is not before `time`.
constexpr Time rounded_up(Time time, Time step) {
  return (time + step - Time{1}) / step * step;
}

constexpr Time from_microseconds(std::int64_t microseconds) {
  return divided(Millis{microseconds}, 1000);
}

constexpr Millis whole_millis(Time time) {
  return std::chrono::floor<Millis>(time);
}

}  // namespace minowell
