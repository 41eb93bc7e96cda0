#pragma once

#include <cstdint>
#include <vector>

#include "engine/rotation.hpp"

// This header finds where a piece can land under any rules, by trying the engine's own moves one position at
// a time. generator.hpp and rule_generator.hpp are much faster, but need ten columns and tetrominoes.

namespace minowell {

/// A `Landing` is a piece at rest, with the spin that it would score there.
struct Landing {
  Piece piece;
  Spin spin = Spin::none;

  bool operator==(const Landing&) const = default;
};

/// A `Descent` says how a piece gets lower.
enum class Descent : std::uint8_t {
  /// It can go down one row at a time, and stop in any of them.
  by_row,
  /// It can stay at its height or go all the way down, as with an instant soft drop.
  to_floor,
  /// It goes all the way down after spawning and after every move, as at 20G.
  at_once,
};

struct SearchOptions {
  /// If this is set, the same cells count once for each kind of spin that reaches them.
  bool spins = false;
  /// If this is set, the search also rotates by 180 degrees, where the rules allow that.
  bool rotate_180 = false;
  Descent descent = Descent::by_row;
};

/// Returns every resting place that moves sideways, rotations and the descent can take a piece to.
/// Places that cover the same cells count once. There are none if the piece does not fit where it starts.
std::vector<Landing> find_landings(const Rules& rules, const Board& board, const Piece& start,
                                   SearchOptions options = {});

/// Returns whether two pieces are of the same kind and cover the same cells.
bool same_cells(const Rules& rules, const Piece& a, const Piece& b);

}  // namespace minowell
