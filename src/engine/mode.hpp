#pragma once

#include <chrono>
#include <cstdint>

#include "engine/time.hpp"

namespace minowell {

/// A `Mode` says what a game is played for. It is independent of the rules: the engine can play any rules in
/// any mode.
struct Mode {
  enum class Kind : std::uint8_t { marathon, sprint, ultra, dig, zen, versus };

  Kind kind = Kind::marathon;
  /// The goal counts lines, except that it is lines of garbage in dig, seconds in ultra, and rounds to win in
  /// versus. 0 means that there is no goal.
  int goal = 0;

  bool level_rises() const { return kind == Kind::marathon; }
  /// Returns whether the game is played against the clock.
  bool timed() const { return kind == Kind::sprint || kind == Kind::ultra || kind == Kind::dig; }
  bool counts_lines() const { return goal > 0 && kind != Kind::ultra && !versus(); }
  bool versus() const { return kind == Kind::versus; }
  /// Returns whether play begins with a countdown.
  bool has_countdown() const { return timed() || versus(); }
  bool survives_top_out() const { return kind == Kind::zen; }
  Time time_limit() const { return kind == Kind::ultra ? Time{std::chrono::seconds{goal}} : never; }

  auto operator<=>(const Mode&) const = default;
};

}  // namespace minowell
