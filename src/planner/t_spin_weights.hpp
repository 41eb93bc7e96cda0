#pragma once

#include "planner/weights.hpp"

namespace minowell::planner {

/// Written by `tuner tune modern 1200 20 10000`: see docs/planner.md.
inline constexpr Weights t_spin_weights{
    .builds_t_slots = true,
    .plain_clear = {-660, -1135, -1963, -915},
    .spin_clear = {-506, -113, -129},
    .mini_clear = -1057,
    .combo_attack = 364,
    .wasted_t = -1109,
    .wasted_i = -197,
    .delay = -46,
    .exposure = -12,
    .back_to_back = 1162,
    .combo = {158, 836, 860, 899, 909},
    .spare_t = 511,
    .spare_i = 31,
    .mean_height = 92,
    .peak = -18,
    .high_peak = -76,
    .danger = -164,
    .risen_garbage = -190,
    .hole = 101,
    .overhang = 141,
    .roof = -1002,
    .row_with_holes = -712,
    .cover = -107,
    .top_cover = 34,
    .step = {99, -128, -367, -492, -842, -927, -1139, -1509},
    .pit = {264, -5, -297, -833},
    .raised_edge = 177,
    .parity = 14,
    .well_place = {-184, -104, 583, 199, 649},
    .ready_rows = {-96, 21, 379, 618, 927},
    .well_depth = -136,
    .well_mouth = {388, 16, -41, 77},
    .open_slot = {899, 1654, 2582},
    .kick_slot = {-380, -273, 2201, 4974},
    .second_slot = -180,
    .slot_wait = -195,
    .time_to_build = 12,
};

}  // namespace minowell::planner
