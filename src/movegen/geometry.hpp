#pragma once

#include <algorithm>
#include <array>

#include "movegen/placement.hpp"

// What the generator knows about the pieces, all of it while compiling.
namespace minowell::movegen {

inline constexpr int kick_count = 5;

/// Whether a half turn leaves the shape as it is, so that states 2 and L are twins of 0 and R.
constexpr bool has_twins(Tetromino piece) {
  return piece == Tetromino::i || piece == Tetromino::s || piece == Tetromino::z;
}

/// The step from the centre of state `turns + 2` to that of its twin, when they cover the same cells.
constexpr Cell to_twin(Tetromino piece, int turns) {
  const auto lowest = [&](int state) {
    return std::ranges::min(cells_of(piece, state), {}, [](Cell cell) { return std::pair(cell.y, cell.x); });
  };
  return lowest(turns + 2) - lowest(turns);
}

/// Where the centre of any piece enters.
constexpr Cell entry_in(int row) {
  return {4, row};
}

/// How a quarter turn moves the centre, in the order in which the moves are tried.
constexpr std::array<Cell, kick_count> kicks_of(Tetromino piece, int from, int to) {
  // SRS in its compact form: a kick is the difference between the two states' offsets.
  using Offsets = std::array<std::array<Cell, kick_count>, 4>;
  constexpr Offsets common{{{{{0, 0}, {0, 0}, {0, 0}, {0, 0}, {0, 0}}},
                            {{{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}}},
                            {{{0, 0}, {0, 0}, {0, 0}, {0, 0}, {0, 0}}},
                            {{{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}}}};
  constexpr Offsets of_i{{{{{0, 0}, {-1, 0}, {2, 0}, {-1, 0}, {2, 0}}},
                          {{{-1, 0}, {0, 0}, {0, 0}, {0, 1}, {0, -2}}},
                          {{{-1, 1}, {1, 1}, {-2, 1}, {1, 0}, {-2, 0}}},
                          {{{0, 1}, {0, 1}, {0, 1}, {0, -1}, {0, 2}}}}};
  const Offsets& offsets = piece == Tetromino::i ? of_i : common;
  std::array<Cell, kick_count> kicks{};
  for (int kick = 0; kick < kick_count; ++kick) kicks[kick] = offsets[from][kick] - offsets[to][kick];
  return kicks;
}

}  // namespace minowell::movegen
