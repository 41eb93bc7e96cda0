#pragma once

#include <cstdint>

#include "engine/game_config.hpp"
#include "planner/weights.hpp"

// This header tunes the planner's weights by SPSA, which tuner_spsa.cpp explains.

namespace minowell::tuner {

/// Two bots are compared by the trials that each plays by itself, or by duels between them.
enum class Contest : std::uint8_t { trials, duels };

struct Schedule {
  Contest contest = Contest::trials;
  int rounds = 0;
  /// The games are played by a beam search of this width.
  int width = 0;
  /// The first round plays this seed, and each later round the next one.
  std::uint64_t first_seed = 0;
};

/// Improves the weights that the planner uses under these rules by self-play, and reports its progress on the
/// standard error stream.
planner::Weights tune(const Shared<Rules>& rules, const Schedule& schedule);

}  // namespace minowell::tuner
