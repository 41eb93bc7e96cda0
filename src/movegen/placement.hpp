#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "engine/piece.hpp"

// The seven pieces of the modern rules, as the bot protocol describes them.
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

/// For each piece and each number of turns, what `cells_of` gives.
inline constexpr auto cell_table = [] {
  constexpr std::array<std::array<Cell, 4>, 7> unturned{{{{{-1, 0}, {0, 0}, {1, 0}, {2, 0}}},
                                                         {{{0, 0}, {1, 0}, {0, 1}, {1, 1}}},
                                                         {{{-1, 0}, {0, 0}, {1, 0}, {0, 1}}},
                                                         {{{-1, 0}, {0, 0}, {0, 1}, {1, 1}}},
                                                         {{{-1, 1}, {0, 1}, {0, 0}, {1, 0}}},
                                                         {{{-1, 0}, {0, 0}, {1, 0}, {-1, 1}}},
                                                         {{{-1, 0}, {0, 0}, {1, 0}, {1, 1}}}}};
  std::array<std::array<std::array<Cell, 4>, 4>, 7> table{};
  for (std::size_t piece = 0; piece < table.size(); ++piece) {
    std::array<Cell, 4> cells = unturned[piece];
    for (std::array<Cell, 4>& state : table[piece]) {
      state = cells;
      for (Cell& cell : cells) cell = {cell.y, -cell.x};
    }
  }
  return table;
}();

/// The cells about the piece's centre, after so many clockwise quarter turns about it.
constexpr std::array<Cell, 4> cells_of(Tetromino piece, int turns) {
  return cell_table[static_cast<std::size_t>(piece)][static_cast<std::size_t>(turns) % 4];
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
    const auto [a, b, c, d] = cells_of(piece, turns);
    const Cell centre{x, y};
    return {centre + a, centre + b, centre + c, centre + d};
  }
  bool operator==(const Placement&) const = default;
};

}  // namespace minowell::movegen
