#pragma once

#include <vector>

#include "engine/rotation.hpp"

namespace minowell {

/// A piece at rest, and the spin that it would score there.
struct Landing {
  Piece piece;
  Spin spin = Spin::none;

  bool operator==(const Landing&) const = default;
};

struct SearchOptions {
  /// Whether the same cells count once for each kind of spin that reaches them.
  bool spins = false;
  /// Whether the half turn is used, where the rules have it.
  bool rotate_180 = false;
};

/// Every resting place that shifts, turns and single steps down can take a piece to, under any rules.
/// Two that cover the same cells count once. There are none if the piece does not fit where it starts.
std::vector<Landing> find_landings(const Rules& rules, const Board& board, const Piece& start,
                                   SearchOptions options = {});

/// Whether two pieces are of one kind and cover the same cells.
bool same_cells(const Rules& rules, const Piece& a, const Piece& b);

}  // namespace minowell
