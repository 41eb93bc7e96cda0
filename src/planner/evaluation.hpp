#pragma once

#include "planner/position.hpp"
#include "planner/weights.hpp"

namespace minowell::planner {

/// What is known of the pieces to come.
struct Outlook {
  /// The piece that can be kept back: the held one, or with an empty hold the falling one.
  movegen::Tetromino spare = movegen::Tetromino::o;
  /// How many pieces come from the queue before the next T, known or expected.
  int wait_for_t = 0;
};

/// What a lock earns at once, when so many other pieces are to be placed before it.
int reward(const Weights& weights, movegen::Tetromino piece, const Clear& clear, int pieces_before);

/// What it is worth, below zero, to pass through a field on the way to another.
int exposure(const Weights& weights, const Field& field);

/// What a field is expected to earn later, give or take a constant.
int promise(const Weights& weights, const Field& field, Outlook outlook);

}  // namespace minowell::planner
