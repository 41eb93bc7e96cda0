#pragma once

#include "planner/weights.hpp"

namespace minowell::planner {

/// Written by `tuner tune 800 9 1000`: see docs/planner.md.
inline constexpr Weights tuned_weights{
    .plain_clear = {-613, -1136, -1864, -680},
    .spin_clear = {-484, -454, -511},
    .mini_clear = -975,
    .combo_attack = 202,
    .wasted_t = -868,
    .wasted_i = -202,
    .back_to_back = 840,
    .combo = 271,
    .spare_t = 479,
    .spare_i = 257,
    .mean_height = 357,
    .peak = -93,
    .high_peak = -56,
    .danger = -135,
    .risen_garbage = -301,
    .hole = -63,
    .overhang = 208,
    .roof = -931,
    .row_with_holes = -858,
    .cover = -120,
    .top_cover = 15,
    .step = {-3, -111, -300, -470, -808, -1081, -1164, -1430},
    .pit = {126, -160, -292, -635},
    .raised_edge = 120,
    .parity = 46,
    .well_place = {-215, 67, 521, 282, 520},
    .ready_rows = {40, 113, 344, 455, 830},
    .well_depth = -54,
    .well_mouth = {305, 32, 116, 123},
    .open_slot = {741, 1207, 2958},
    .kick_slot = {-307, 18, 1889, 4336},
    .second_slot = -434,
    .slot_wait = -69,
    .time_to_build = 8,
};

}  // namespace minowell::planner
