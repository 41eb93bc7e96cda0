#pragma once

#include <cstdint>

#include "engine/rules.hpp"
#include "planner/all_spin_weights.hpp"
#include "planner/clearing_weights.hpp"
#include "planner/stacking_weights.hpp"
#include "planner/t_spin_weights.hpp"

// The planner counts attack by the rules, but it cannot work out from them what a good stack looks like. This
// header chooses among the sets of weights.

namespace minowell::planner {

enum class Style : std::uint8_t {
  /// The bot builds T-spins and quads.
  t_spin,
  /// The bot also spins other pieces, to keep a back-to-back chain going.
  all_spin,
  /// The bot stacks for quads, on a surface that a piece can cross at 20G.
  stacking,
};

inline bool ends_at_high_gravity(const Rules& rules) {
  return rules.time_per_row(rules.levels.last) <= rules.frame();
}

inline Style style_for(const Rules& rules) {
  const bool has_spins =
      !rules.scoring.spin.empty() &&
      (rules.scoring.immobile != Spin::none || std::ranges::any_of(rules.pieces, &PieceRules::spins));
  if (ends_at_high_gravity(rules) || !has_spins) return Style::stacking;
  return rules.scoring.immobile == Spin::none ? Style::t_spin : Style::all_spin;
}

/// A race has weights of its own, unless the rules need a stack that is built for 20G.
inline const Weights& weights_for(const Rules& rules, bool races = false) {
  if (races && !ends_at_high_gravity(rules)) return clearing_weights;
  const Style style = style_for(rules);
  if (style == Style::stacking) return stacking_weights;
  return style == Style::t_spin ? t_spin_weights : all_spin_weights;
}

/// Returns the weights that win the most matches. In the styles with spins, they value fields by a network.
Weights strongest_weights_for(const Rules& rules, bool races = false);
/// Returns those weights with another network.
Weights weights_with(const ValueNetwork& network);

}  // namespace minowell::planner
