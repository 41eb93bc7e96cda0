#pragma once

#include "planner/weights.hpp"

namespace minowell::planner {

/// Written by `tuner tune master 600 12 10000`: see docs/planner.md.
inline constexpr Weights stacking_weights{
    .keeps_surface_reachable = true,
    .plain_clear = {-833, -1591, -1718, -310},
    .combo_attack = -661,
    .wasted_i = -36,
    .exposure = -18,
    .mean_height = 299,
    .peak = -7,
    .high_peak = -40,
    .danger = -209,
    .hole = -104,
    .overhang = 369,
    .roof = -1598,
    .row_with_holes = -996,
    .cover = -107,
    .top_cover = -36,
    .step = {-100, -210, -368, -522, -843, -1127, -1383, -1500},
    .pit = {95, -24, -140, -1031},
    .raised_edge = 149,
    .parity = -20,
    .well_place = {167, -194, -594, -314, -433},
    .ready_rows = {233, -112, 168, 732, 1085},
    .well_depth = -232,
    .well_mouth = {53, 77, 231, -397},
    .climb_left = {-215, -121, -1513},
    .climb_right = {-143, -720, -716},
    .above_landing = -123,
    .sunken_middle = {9, -757, -774},
    .well_on_right = 455,
};

}  // namespace minowell::planner
