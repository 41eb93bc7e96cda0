#pragma once

#include <vector>

#include "engine/rotation.hpp"

// This header finds where a piece can land under any rules, by trying the engine's own moves one position at
// a time. generator.hpp is much faster, but knows only the modern rules.

namespace minowell {

/// A `Landing` is a piece at rest, with the spin that it would score there.
struct Landing {
  Piece piece;
  Spin spin = Spin::none;

  bool operator==(const Landing&) const = default;
};

struct SearchOptions {
  /// If this is set, the same cells count once for each kind of spin that reaches them.
  bool spins = false;
  /// If this is set, the search also rotates by 180 degrees, where the rules allow that.
  bool rotate_180 = false;
};

/// Returns every resting place that moves sideways, rotations and single steps down can take a piece to.
/// Places that cover the same cells count once. There are none if the piece does not fit where it starts.
std::vector<Landing> find_landings(const Rules& rules, const Board& board, const Piece& start,
                                   SearchOptions options = {});

/// Returns whether two pieces are of the same kind and cover the same cells.
bool same_cells(const Rules& rules, const Piece& a, const Piece& b);

}  // namespace minowell
