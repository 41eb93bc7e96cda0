#pragma once

#include "planner/model.hpp"
#include "planner/weights.hpp"

// This header holds the planner's evaluation. A sequence of placements scores the `reward` and `exposure` of
// each placement, plus the `evaluate` of the field that it ends in.

namespace minowell::planner {

/// An `Outlook` holds what the evaluation knows about what is to come.
struct Outlook {
  /// The spare piece can be kept back. It is the held piece or, if hold is empty, the falling one.
  movegen::Tetromino spare = movegen::Tetromino::o;
  /// This many pieces are known or expected to come from the queue before the next T.
  int wait_for_t = 0;
  /// Breaking the back-to-back chain would send this many lines.
  int surge = 0;
};

/// Returns what a lock earns at once. `pieces_before` counts the placements that come before it in the
/// sequence.
int reward(const Weights& weights, movegen::Tetromino piece, const Lock& lock, int pieces_before);

/// Returns what a lock earns beyond that for its effect on an opponent, whose stack and waiting garbage are
/// that high.
int reward_in_a_match(const Weights& weights, const Lock& lock, int opponent_height);

/// Returns the penalty, as a negative score, for passing through a high or holed field on the way to another.
int exposure(const Weights& weights, const Field& field);

/// Returns the static evaluation of a field: what it is expected to earn later, give or take a constant.
int evaluate(const Weights& weights, const Field& field, Outlook outlook);

}  // namespace minowell::planner
