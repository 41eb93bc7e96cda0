#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "engine/piece.hpp"

// The seven pieces of the modern rules, as the bot protocol describes them.
namespace minowell::movegen {

enum class Tetromino : std::uint8_t { i, o, t, s, z, j, l };

inline constexpr std::string_view tetromino_letters = "IOTSZJL";

constexpr char letter_of(Tetromino piece) {
  return tetromino_letters[static_cast<std::size_t>(piece)];
}

/// The cells about the piece's centre, after so many clockwise quarter turns about it.
constexpr std::array<Cell, 4> cells_of(Tetromino piece, int turns) {
  constexpr std::array<std::array<Cell, 4>, 7> unturned{{{{{-1, 0}, {0, 0}, {1, 0}, {2, 0}}},
                                                         {{{0, 0}, {1, 0}, {0, 1}, {1, 1}}},
                                                         {{{-1, 0}, {0, 0}, {1, 0}, {0, 1}}},
                                                         {{{-1, 0}, {0, 0}, {0, 1}, {1, 1}}},
                                                         {{{-1, 1}, {0, 1}, {0, 0}, {1, 0}}},
                                                         {{{-1, 0}, {0, 0}, {1, 0}, {-1, 1}}},
                                                         {{{-1, 0}, {0, 0}, {1, 0}, {1, 1}}}}};
  std::array<Cell, 4> cells = unturned[static_cast<std::size_t>(piece)];
  for (Cell& cell : cells) {
    for (int turn = 0; turn < turns; ++turn) cell = {cell.y, -cell.x};
  }
  return cells;
}

/// A piece at rest.
struct Placement {
  Tetromino piece = Tetromino::i;
  std::uint8_t turns = 0;
  /// Of its centre.
  std::uint8_t x = 0;
  std::uint8_t y = 0;
  Spin spin = Spin::none;

  constexpr std::array<Cell, 4> cells() const {
    std::array<Cell, 4> cells = cells_of(piece, turns);
    for (Cell& cell : cells) cell = cell + Cell{x, y};
    return cells;
  }
  bool operator==(const Placement&) const = default;
};

}  // namespace minowell::movegen
