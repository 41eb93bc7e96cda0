#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>

namespace minowell {

/// The game's one clock. At this rate a millisecond, a 60 Hz frame and a frame of the 1989 console
/// are all whole numbers, so no rule needs floating point.
using Time = std::chrono::duration<std::int64_t, std::ratio<1, 39'375'000>>;

/// Inputs are stamped this coarsely, so that a live game and a written one get the same values.
using Millis = std::chrono::milliseconds;

/// The deadline of a timer that is not running.
inline constexpr Time never = Time::max();

/// Rounded to the nearest clock unit, and at least one, so that time always moves on.
constexpr Time divided(Time span, std::int64_t parts) {
  return Time{std::max<std::int64_t>(1, (span.count() + parts / 2) / parts)};
}

constexpr Time from_microseconds(std::int64_t microseconds) {
  return divided(Millis{microseconds}, 1000);
}

constexpr Millis whole_millis(Time time) {
  return std::chrono::floor<Millis>(time);
}

}  // namespace minowell
