#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "planner/style.hpp"

// This header lets the tuner treat the planner's weights as a list, and print them as C++.

namespace minowell::tuner {

/// A `Parameter` is one member of `Weights`, as the tuner sees it.
struct Parameter {
  std::string_view name;
  std::span<int> values;
  /// The nudge is a change that is large enough to show in play, and small enough not to ruin it.
  int nudge = 0;
  /// A duel depends more on luck, so it tunes fewer weights and nudges them further. The others have 0 here.
  int duel_nudge = 0;

  /// A style leaves a parameter out by having nothing but zeros in it.
  bool in_use() const {
    return std::ranges::any_of(values, [](int value) { return value != 0; });
  }
};

/// Returns the parameters in the order of the members. Their values point into `weights`.
std::vector<Parameter> parameters_of(planner::Weights& weights);

/// Returns the text of the style's header, such as `src/planner/t_spin_weights.hpp`, with these weights.
std::string header_for(planner::Style style, planner::Weights weights, std::string_view command);

}  // namespace minowell::tuner
