#pragma once

#include "planner/position.hpp"
#include "planner/weights.hpp"

namespace minowell::planner {

struct Appraisal {
  movegen::Placement best;
  /// How much more that is worth, on the scale of `attack_worth`; 0 if it is no better.
  int loss = 0;
};

/// Compares a placement with the planner's own, by following both equally far.
Appraisal appraise(const Position& position, movegen::Placement played);

}  // namespace minowell::planner
