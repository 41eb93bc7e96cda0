#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "planner/position.hpp"

// This header plays the simplified games by which the tuner judges a set of weights.

namespace minowell::tuner {

/// A player ranks the placements of a position, best first.
using Player = std::function<std::vector<movegen::Placement>(const planner::Position&)>;

struct Trial {
  std::uint64_t seed = 0;
  int pieces = 0;
  /// On average, this many lines of garbage arrive with each hundred pieces.
  int pressure = 0;
  /// If this is set, the player is told what is left in the bag.
  bool shows_bag = true;
};

struct Outcome {
  int attack = 0;
  int top_outs = 0;
  /// Peril grows with each piece that is played near the top, and the nearer it is, the faster.
  int peril = 0;
};

/// Plays the modern rules with five previews and no gravity. After a top out, play goes on with an empty
/// board, so that every trial is as long as any other.
Outcome play(const Player& player, const Trial& trial);

}  // namespace minowell::tuner
