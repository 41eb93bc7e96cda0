#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "planner/weights.hpp"

// This header lets the tuner treat the planner's weights as a list, and print them as C++.

namespace minowell::tuner {

/// A `Parameter` is one member of `Weights`, as the tuner sees it.
struct Parameter {
  std::string_view name;
  std::span<int> values;
  /// The nudge is a change that is large enough to show in play, and small enough not to ruin it.
  int nudge = 0;
};

/// Returns the parameters in the order of the members. Their values point into `weights`.
std::vector<Parameter> parameters_of(planner::Weights& weights);

/// Returns the text of `src/planner/tuned_weights.hpp` for these weights.
std::string header_for(planner::Weights weights, std::string_view command);

}  // namespace minowell::tuner
