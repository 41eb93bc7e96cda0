#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/shape.hpp"

// This header describes pieces: what the rules say about each kind, and a piece in the queue or on the board.

namespace minowell {

/// An orientation is a piece's shape in one rotation state, with the kicks that lead out of that state. Every
/// rotation system comes down to this table: the shape becomes that of the next state, and the piece moves by
/// the first kick at which it fits.
struct Orientation {
  Shape shape;
  std::array<std::vector<Cell>, 3> kicks;
  /// Where the rules rotate a piece about its cells, these give the index of that cell for each kick. They
  /// only explain the kicks, and play never reads them.
  std::array<std::vector<int>, 3> pivots{};

  const std::vector<int>& pivots_for(Rotation rotation) const { return pivots[ordinal(rotation) - 1]; }
  const std::vector<Cell>& kicks_for(Rotation rotation) const { return kicks[ordinal(rotation) - 1]; }
  bool operator==(const Orientation&) const = default;
};

/// `PieceRules` holds all that the rules say about one kind of piece.
struct PieceRules {
  char letter = 'X';
  /// There is one orientation for each rotation state, in clockwise order.
  std::vector<Orientation> orientations;
  Cell spawn;
  /// This is true if the piece can score a spin.
  bool spins = false;
  /// A rotation does not kick if the first of its cells that is blocked, in reading order, is in this column
  /// of the piece's box. Players know this as the centre column rule.
  std::optional<int> no_kick_column{};

  int state_count() const { return static_cast<int>(orientations.size()); }
  auto states() const { return first_values<RotationState>(orientations.size()); }

  const Orientation& in(RotationState state) const {
    assert(ordinal(state) < state_count());
    return orientations[ordinal(state)];
  }

  RotationState state_after(RotationState state, Rotation rotation) const {
    const int step = rotation == Rotation::ccw ? state_count() - 1 : ordinal(rotation);
    return static_cast<RotationState>((ordinal(state) + step) % state_count());
  }

  bool operator==(const PieceRules&) const = default;
};

/// A queued piece has not spawned yet, so it has no position.
struct QueuedPiece {
  PieceKind kind{};
  RotationState state{};

  bool operator==(const QueuedPiece&) const = default;
};

/// A `Piece` has a position on the board. The cells of its shape are relative to `at`.
struct Piece {
  PieceKind kind{};
  RotationState state{};
  Cell at;

  bool operator==(const Piece&) const = default;
};

}  // namespace minowell
