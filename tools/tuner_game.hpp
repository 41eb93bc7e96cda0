#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <vector>

#include "planner/model.hpp"
#include "planner/weights.hpp"

// This header plays the simplified games by which the tuner judges a set of weights.

namespace minowell::tuner {

/// A player ranks the placements of a position, best first.
using Player =
    std::function<std::vector<movegen::Placement>(const planner::Model&, const planner::Position&)>;

/// Returns a player that runs one beam search for each move.
Player beam_player(const planner::Weights& weights, int width);

struct Trial {
  std::uint64_t seed = 0;
  int pieces = 0;
  /// On average, this many lines of garbage arrive with each hundred pieces.
  int pressure = 0;
  /// If this is set, the player is told what is left in the bag.
  bool shows_bag = true;
};

struct Outcome {
  int pieces = 0;
  int attack = 0;
  int top_outs = 0;
  /// Peril grows with each piece that is played near the top, and the nearer it is, the faster.
  int peril = 0;
};

/// Plays the rules at their last level, with no clock and no keys. After a top out, play goes on with an
/// empty board, so that every trial is as long as any other. The weights choose each initial rotation.
Outcome play(const Shared<Rules>& rules, const planner::Weights& weights, const Player& player,
             const Trial& trial);

/// Plays two sets of weights against each other in the same way, with a beam search of that width. They get
/// the same pieces and move in turn, and the only garbage is what they send each other.
std::array<Outcome, 2> duel(const Shared<Rules>& rules, const std::array<planner::Weights, 2>& weights,
                            int width, const Trial& trial);

}  // namespace minowell::tuner
