#include "tuner_weights.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace minowell::tuner {

std::vector<Parameter> parameters_of(planner::Weights& weights) {
  const auto one = [](int& weight) { return std::span(&weight, 1); };
  return {
      {"plain_clear", weights.plain_clear, 300, 500},
      {"spin_clear", weights.spin_clear, 300, 500},
      {"other_spin_clear", weights.other_spin_clear, 300, 600},
      {"mini_clear", one(weights.mini_clear), 300, 600},
      {"combo_attack", one(weights.combo_attack), 150, 400},
      {"wasted_t", one(weights.wasted_t), 300, 500},
      {"wasted_i", one(weights.wasted_i), 120, 300},
      {"delay", one(weights.delay), 15, 40},
      {"exposure", one(weights.exposure), 6, 10},
      {"back_to_back", one(weights.back_to_back), 300, 600},
      {"chain", weights.chain, 300, 500},
      {"surge", one(weights.surge), 150, 300},
      {"combo", weights.combo, 200, 400},
      {"spare_t", one(weights.spare_t), 200, 300},
      {"spare_i", one(weights.spare_i), 120, 300},
      {"mean_height", one(weights.mean_height), 150, 250},
      {"peak", one(weights.peak), 40, 80},
      {"high_peak", one(weights.high_peak), 12, 30},
      {"danger", one(weights.danger), 40, 80},
      {"risen_garbage", one(weights.risen_garbage), 120, 250},
      {"hole", one(weights.hole), 150},
      {"overhang", one(weights.overhang), 120},
      {"roof", one(weights.roof), 150},
      {"row_with_holes", one(weights.row_with_holes), 200, 250},
      {"cover", one(weights.cover), 40, 50},
      {"top_cover", one(weights.top_cover), 40, 60},
      {"step", weights.step, 70},
      {"pit", weights.pit, 100},
      {"raised_edge", one(weights.raised_edge), 40},
      {"parity", one(weights.parity), 35},
      {"well_place", weights.well_place, 150},
      {"ready_rows", weights.ready_rows, 120, 250},
      {"well_depth", one(weights.well_depth), 40, 70},
      {"well_mouth", weights.well_mouth, 100},
      {"open_slot", weights.open_slot, 300},
      {"kick_slot", weights.kick_slot, 400},
      {"second_slot", one(weights.second_slot), 300},
      {"slot_wait", one(weights.slot_wait), 40},
      {"time_to_build", one(weights.time_to_build), 40},
      {"climb_left", weights.climb_left, 120},
      {"climb_right", weights.climb_right, 120},
      {"above_landing", one(weights.above_landing), 60},
      {"sunken_middle", weights.sunken_middle, 150},
      {"well_on_right", one(weights.well_on_right), 150},
  };
}

std::string header_for(planner::Style style, planner::Weights weights, std::string_view command) {
  constexpr ArrayBy<planner::Style, std::string_view, 3> style_names{"t_spin", "all_spin", "stacking"};
  std::string members;
  if (weights.builds_t_slots) members += "    .builds_t_slots = true,\n";
  if (weights.keeps_surface_reachable) members += "    .keeps_surface_reachable = true,\n";
  for (const Parameter& parameter : parameters_of(weights)) {
    if (!parameter.in_use()) continue;
    const std::string values = fmt::format("{}", fmt::join(parameter.values, ", "));
    members += fmt::format("    .{} = {},\n", parameter.name,
                           parameter.values.size() > 1 ? "{" + values + "}" : values);
  }
  return fmt::format(R"(#pragma once

#include "planner/weights.hpp"

namespace minowell::planner {{

/// Written by `{}`: see docs/planner.md.
inline constexpr Weights {}_weights{{
{}}};

}}  // namespace minowell::planner
)",
                     command, style_names[style], members);
}

}  // namespace minowell::tuner
