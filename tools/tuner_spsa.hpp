#pragma once

#include <cstdint>

#include "planner/weights.hpp"

namespace minowell::tuner {

struct Schedule {
  int rounds = 0;
  /// Of the beam that plays the games.
  int width = 0;
  /// Each round plays the next seed from this one.
  std::uint64_t first_seed = 0;
};

/// Improves the weights by self-play, and reports its progress on the standard error stream.
planner::Weights tune(planner::Weights start, const Schedule& schedule);

}  // namespace minowell::tuner
