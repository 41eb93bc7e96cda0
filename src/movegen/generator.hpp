#pragma once

#include <vector>

#include "movegen/stack.hpp"

// This header is the interface of the fast move generator, which lists the placements that a piece can reach
// under the modern rules. flood.hpp explains how it works. rule_generator.hpp serves other kicks and spins,
// and landings.hpp any rules at all.

namespace minowell::movegen {

/// Appends every placement that moves sideways, 90-degree rotations and single steps down can reach under the
/// modern rules. The piece starts in its spawn state, with its lowest cells in `spawn_row`, and has no
/// placements if it is blocked there. Placements that cover the same cells count once or, if `spins` is set,
/// once for each kind of spin.
void generate(const Stack& stack, Tetromino piece, int spawn_row, bool spins,
              std::vector<Placement>& placements);

}  // namespace minowell::movegen
