#pragma once

#include <chrono>
#include <cstdint>

#include "engine/time.hpp"

namespace minowell {

/// What a game is played for. It is an axis of its own: any rules could be played in any mode.
struct Mode {
  enum class Kind : std::uint8_t { marathon, sprint, ultra, dig, zen, versus };

  Kind kind = Kind::marathon;
  /// Rows; in dig, rows of garbage; in ultra, seconds; in versus, rounds to win. 0 is no goal.
  int goal = 0;

  bool level_rises() const { return kind == Kind::marathon; }
  bool timed() const { return kind == Kind::sprint || kind == Kind::ultra || kind == Kind::dig; }
  bool counts_lines() const { return goal > 0 && kind != Kind::ultra && !versus(); }
  bool versus() const { return kind == Kind::versus; }
  bool counts_down() const { return timed() || versus(); }
  bool survives_top_out() const { return kind == Kind::zen; }
  Time time_limit() const { return kind == Kind::ultra ? Time{std::chrono::seconds{goal}} : never; }

  auto operator<=>(const Mode&) const = default;
};

}  // namespace minowell
