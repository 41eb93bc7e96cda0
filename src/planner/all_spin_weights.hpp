#pragma once

#include "planner/weights.hpp"

namespace minowell::planner {

/// Written by `tuner spar league 1300 9 10000`: see docs/planner.md.
inline constexpr Weights all_spin_weights{
    .builds_t_slots = true,
    .plain_clear = {-72, 428, -1020, -598},
    .spin_clear = {-555, -688, -586},
    .other_spin_clear = {-132, -1095, -338},
    .mini_clear = 72,
    .combo_attack = 414,
    .wasted_t = -966,
    .wasted_i = -732,
    .delay = -67,
    .exposure = -1,
    .back_to_back = 773,
    .chain = {694, 1756, 1395, -46},
    .surge = 962,
    .combo = {807, 1516, 1973, 1457, 2406},
    .spare_t = 367,
    .spare_i = 712,
    .mean_height = 258,
    .peak = -80,
    .high_peak = -121,
    .danger = -74,
    .risen_garbage = 801,
    .hole = 101,
    .overhang = 141,
    .roof = -1002,
    .row_with_holes = -836,
    .cover = -120,
    .top_cover = -100,
    .step = {99, -128, -367, -492, -842, -927, -1139, -1509},
    .pit = {264, -5, -297, -833},
    .raised_edge = 177,
    .parity = 14,
    .well_place = {-184, -104, 583, 199, 649},
    .ready_rows = {-402, 22, 350, 680, 1227},
    .well_depth = -243,
    .well_mouth = {388, 16, -41, 77},
    .open_slot = {899, 1654, 2582},
    .kick_slot = {-380, -273, 2201, 4974},
    .second_slot = -180,
    .slot_wait = -195,
    .time_to_build = 12,
};

}  // namespace minowell::planner
