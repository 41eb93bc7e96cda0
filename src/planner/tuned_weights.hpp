#pragma once

#include "planner/weights.hpp"

namespace minowell::planner {

/// Set by hand, as a start for the tuner.
inline constexpr Weights tuned_weights{
    .plain_clear = {-1300, -1700, -2000, -500},
    .spin_clear = {-800, 0, 0},
    .mini_clear = -900,
    .combo_attack = 0,
    .wasted_t = -1200,
    .wasted_i = -200,
    .back_to_back = 1200,
    .combo = 50,
    .spare_t = 500,
    .spare_i = 200,
    .mean_height = 600,
    .peak = -60,
    .high_peak = -25,
    .danger = -150,
    .risen_garbage = -300,
    .hole = -500,
    .overhang = 200,
    .row_with_holes = -1200,
    .cover = -80,
    .top_cover = -50,
    .step = {-100, -280, -550, -800},
    .cliff = -200,
    .pit = {0, -250, -600},
    .raised_edge = 50,
    .parity = -50,
    .well_place = {0, -200, 400, 400, 400},
    .ready_row = 120,
    .four_ready = 200,
    .well_depth = 0,
    .well_slope = -80,
    .well_mouth = {100, 0, 100},
    .open_slot = {300, 1000, 3400},
    .kick_slot = {-300, 300, 2600, 4600},
    .second_slot = -500,
    .slot_wait = -80,
    .time_to_build = 0,
};

}  // namespace minowell::planner
