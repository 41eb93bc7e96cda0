#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/shape.hpp"

namespace minowell {

/// The value is the number of clockwise quarters.
enum class Turn : std::uint8_t { cw = 1, flip = 2, ccw = 3 };

enum class Spin : std::uint8_t { none, mini, full };

/// One way that a piece can lie. Every way of turning comes down to this table: the shape becomes
/// that of another state, and is moved by the first of a list of offsets at which it fits.
struct PieceState {
  Shape shape;
  std::array<std::vector<Cell>, 3> offsets;

  const std::vector<Cell>& offsets_for(Turn turn) const { return offsets[static_cast<int>(turn) - 1]; }
  bool operator==(const PieceState&) const = default;
};

struct PieceKind {
  char letter = 'X';
  /// In clockwise order.
  std::vector<PieceState> states;
  Cell entry;
  bool spins = false;

  int state_count() const { return static_cast<int>(states.size()); }
  int state_after(int state, Turn turn) const {
    const int step = turn == Turn::ccw ? state_count() - 1 : static_cast<int>(turn);
    return (state + step) % state_count();
  }
  bool operator==(const PieceKind&) const = default;
};

/// A piece as the dealer hands it over: an index into the rules' kinds, and its starting state.
struct Deal {
  int kind = 0;
  int state = 0;

  bool operator==(const Deal&) const = default;
};

/// A piece in the well.
struct Piece {
  int kind = 0;
  int state = 0;
  Cell at;

  bool operator==(const Piece&) const = default;
};

}  // namespace minowell
