#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "planner/position.hpp"

namespace minowell::tuner {

/// Ranks the placements of a position, best first.
using Player = std::function<std::vector<movegen::Placement>(const planner::Position&)>;

struct Trial {
  std::uint64_t seed = 0;
  int pieces = 0;
  /// How many rows of garbage come, on average, with each hundred pieces.
  int pressure = 0;
  /// Whether the player is told what is left in the bag.
  bool shows_bag = true;
};

struct Outcome {
  int attack = 0;
  int top_outs = 0;
  /// Grows with each piece that is played near the top, and faster the nearer.
  int peril = 0;
};

/// Plays the modern rules with five previews and no gravity. After a top-out, play goes on in an empty
/// well, so that every trial is as long as any other.
Outcome play(const Player& player, const Trial& trial);

}  // namespace minowell::tuner
