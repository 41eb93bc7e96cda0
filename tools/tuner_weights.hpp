#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "planner/weights.hpp"

namespace minowell::tuner {

/// One member of `Weights`, as the tuner sees it.
struct Knob {
  std::string_view name;
  std::span<int> values;
  /// A change that is large enough to show in play, and small enough not to ruin it.
  int nudge = 0;
};

/// In the order of the members.
std::vector<Knob> knobs_of(planner::Weights& weights);

/// The text of `src/planner/tuned_weights.hpp`.
std::string header_for(planner::Weights weights, std::string_view command);

}  // namespace minowell::tuner
