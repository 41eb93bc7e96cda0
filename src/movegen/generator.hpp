#pragma once

#include <vector>

#include "movegen/stack.hpp"

namespace minowell::movegen {

/// Appends every placement that shifts, quarter turns and single steps down can reach under the modern
/// rules, for a piece that starts unturned with its lowest cells in `entry_row`; none if it is blocked
/// there. Two that cover the same cells count once, or with `spins`, once for each kind of spin.
void generate(const Stack& stack, Tetromino piece, int entry_row, bool spins,
              std::vector<Placement>& placements);

}  // namespace minowell::movegen
