#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "engine/piece.hpp"

// This header describes the seven tetrominoes and their SRS kicks, with the centres that the Tetris Bot
// Protocol uses. All of it is known at compile time, so that the generator can be specialised for each piece.

namespace minowell::movegen {

enum class Tetromino : std::uint8_t { i, o, t, s, z, j, l };

inline constexpr std::string_view tetromino_letters = "IOTSZJL";

constexpr char letter_of(Tetromino piece) {
  return tetromino_letters[static_cast<std::size_t>(piece)];
}

constexpr std::optional<Tetromino> tetromino_of(char letter) {
  const std::size_t index = tetromino_letters.find(letter);
  if (index == std::string_view::npos) return std::nullopt;
  return static_cast<Tetromino>(index);
}

/// This table holds the results of `cells_of`, by piece and then by orientation.
inline constexpr auto cell_table = [] {
  constexpr std::array<std::array<Cell, 4>, 7> at_spawn{{{{{-1, 0}, {0, 0}, {1, 0}, {2, 0}}},
                                                         {{{0, 0}, {1, 0}, {0, 1}, {1, 1}}},
                                                         {{{-1, 0}, {0, 0}, {1, 0}, {0, 1}}},
                                                         {{{-1, 0}, {0, 0}, {0, 1}, {1, 1}}},
                                                         {{{-1, 1}, {0, 1}, {0, 0}, {1, 0}}},
                                                         {{{-1, 0}, {0, 0}, {1, 0}, {-1, 1}}},
                                                         {{{-1, 0}, {0, 0}, {1, 0}, {1, 1}}}}};
  std::array<std::array<std::array<Cell, 4>, 4>, 7> table{};
  for (std::size_t piece = 0; piece < table.size(); ++piece) {
    std::array<Cell, 4> cells = at_spawn[piece];
    for (std::array<Cell, 4>& state : table[piece]) {
      state = cells;
      for (Cell& cell : cells) cell = {cell.y, -cell.x};
    }
  }
  return table;
}();

/// Returns the cells relative to the piece's centre, after `orientation` clockwise quarter turns about it.
constexpr std::array<Cell, 4> cells_of(Tetromino piece, int orientation) {
  return cell_table[static_cast<std::size_t>(piece)][static_cast<std::size_t>(orientation) % 4];
}

/// A `Placement` is a tetromino at rest.
struct Placement {
  Tetromino piece = Tetromino::i;
  std::uint8_t orientation = 0;
  /// `x` and `y` locate the piece's centre.
  std::uint8_t x = 0;
  std::uint8_t y = 0;
  Spin spin = Spin::none;

  constexpr std::array<Cell, 4> cells() const {
    const auto [a, b, c, d] = cells_of(piece, orientation);
    const Cell centre{x, y};
    return {centre + a, centre + b, centre + c, centre + d};
  }
  bool operator==(const Placement&) const = default;
};

inline constexpr int kick_count = 5;

/// Returns whether a 180-degree rotation leaves the shape as it is. States 2 and L are then twins of 0 and R:
/// they can cover the same cells.
constexpr bool has_twins(Tetromino piece) {
  return piece == Tetromino::i || piece == Tetromino::s || piece == Tetromino::z;
}

/// Returns the step from the centre of state `orientation + 2` to that of its twin, when both cover the same
/// cells.
constexpr Cell to_twin(Tetromino piece, int orientation) {
  const auto lowest = [&](int state) {
    return std::ranges::min(cells_of(piece, state), {}, [](Cell cell) { return std::pair(cell.y, cell.x); });
  };
  return lowest(orientation + 2) - lowest(orientation);
}

/// Returns the cell in which the centre of any piece spawns.
constexpr Cell spawn_cell(int row) {
  return {4, row};
}

/// Returns the kicks of a 90-degree rotation, as steps of the centre, in the order in which they are tried.
constexpr std::array<Cell, kick_count> kicks_of(Tetromino piece, int from, int to) {
  // This is SRS in its offset form, in which a kick is the difference between the two states' offsets.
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
