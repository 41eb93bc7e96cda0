#pragma once

#include <algorithm>
#include <array>

#include "movegen/placement.hpp"

// The generator finds a piece by the bottom-left corner of its bounding box. That corner is always
// inside the well, and two states of one shape cover the same cells exactly when they share it.
namespace minowell::movegen {

inline constexpr int kick_count = 5;

/// How many states the search must tell apart. A turn of O changes nothing.
constexpr int state_count(Tetromino piece) {
  return piece == Tetromino::o ? 1 : 4;
}

/// How many of them differ in shape: state `turns` looks like state `turns % shape_count`.
constexpr int shape_count(Tetromino piece) {
  using enum Tetromino;
  return piece == i || piece == s || piece == z ? 2 : state_count(piece);
}

/// From the centre to the corner.
constexpr Cell corner_of(Tetromino piece, int turns) {
  Cell corner;
  for (const Cell cell : cells_of(piece, turns))
    corner = {std::min(corner.x, cell.x), std::min(corner.y, cell.y)};
  return corner;
}

/// The cells, counted from the corner.
constexpr std::array<Cell, 4> shape_of(Tetromino piece, int turns) {
  std::array<Cell, 4> cells = cells_of(piece, turns);
  for (Cell& cell : cells) cell = cell - corner_of(piece, turns);
  return cells;
}

/// The column of the corner when the piece enters.
constexpr int entry_column(Tetromino piece) {
  return piece == Tetromino::o ? 4 : 3;
}

/// How a quarter turn moves the corner, in the order in which the moves are tried.
constexpr std::array<Cell, kick_count> kicks_of(Tetromino piece, int from, int to) {
  // SRS in its compact form: a kick of the centre is the difference between the two states' offsets.
  using Offsets = std::array<std::array<Cell, kick_count>, 4>;
  constexpr Offsets common{
      {{}, {{{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}}}, {}, {{{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}}}};
  constexpr Offsets of_i{{{{{0, 0}, {-1, 0}, {2, 0}, {-1, 0}, {2, 0}}},
                          {{{-1, 0}, {0, 0}, {0, 0}, {0, 1}, {0, -2}}},
                          {{{-1, 1}, {1, 1}, {-2, 1}, {1, 0}, {-2, 0}}},
                          {{{0, 1}, {0, 1}, {0, 1}, {0, -1}, {0, 2}}}}};
  const Offsets& offsets = piece == Tetromino::i ? of_i : common;
  std::array<Cell, kick_count> kicks{};
  for (int kick = 0; kick < kick_count; ++kick)
    kicks[kick] = offsets[from][kick] - offsets[to][kick] + corner_of(piece, to) - corner_of(piece, from);
  return kicks;
}

}  // namespace minowell::movegen
