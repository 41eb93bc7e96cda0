#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "movegen/placement.hpp"

// This header defines the board as the move generator and the planner keep it, which is quick to copy and to
// update.

namespace minowell::movegen {

/// A stamp holds a piece's cells in one state as 19 columns, from nine left of its centre to nine right, with
/// the centre's row at bit 2. Wherever the piece is, ten consecutive entries line up with the board's
/// columns.
inline constexpr auto stamp_table = [] {
  std::array<std::array<std::array<std::uint64_t, 19>, 4>, tetromino_letters.size()> table{};
  for (std::size_t piece = 0; piece < table.size(); ++piece) {
    for (std::size_t orientation = 0; orientation < 4; ++orientation)
      for (const Cell cell : cell_table[piece][orientation])
        table[piece][orientation][9 + cell.x] |= 1U << (2 + cell.y);
  }
  return table;
}();

/// A `Stack` holds the locked cells of a board of ten columns. Each column is a word, with the lowest row at
/// bit 0.
struct Stack {
  static constexpr int width = 10;
  static constexpr int rows = 40;

  std::array<std::uint64_t, width> columns{};

  bool filled(Cell cell) const { return (columns[cell.x] >> cell.y & 1U) != 0; }
  constexpr void fill(Cell cell) { columns[cell.x] |= std::uint64_t{1} << cell.y; }

  int height() const {
    std::uint64_t any = 0;
#pragma GCC unroll 10
    for (const std::uint64_t column : columns) any |= column;
    return static_cast<int>(std::bit_width(any));
  }

  int cell_count() const {
    int cells = 0;
    for (const std::uint64_t column : columns) cells += std::popcount(column);
    return cells;
  }

  /// Locks the piece, and returns how many lines that cleared.
  int place(Placement placement) {
    // Writing all ten columns is faster than writing four cells whose addresses the processor must wait for.
    const auto& stamp = stamp_table[static_cast<std::size_t>(placement.piece)][placement.orientation % 4];
    const std::uint64_t* const cells = &stamp[9 - placement.x];
    std::uint64_t full = ~std::uint64_t{0};
    for (int x = 0; x < width; ++x) {
      columns[x] |= cells[x] << placement.y >> 2U;
      full &= columns[x];
    }
    return clear(full);
  }

  /// Returns a bit for each row that is full.
  std::uint64_t full_rows() const {
    std::uint64_t full = ~std::uint64_t{0};
    for (const std::uint64_t column : columns) full &= column;
    return full;
  }

  /// Removes the rows that have a bit in `full`, and returns how many they were.
  int clear(std::uint64_t full) {
    int cleared = 0;
    // Each pass removes the lowest full row from every column, and from `full` itself.
    for (; full != 0; full = (full & (full - 1)) >> 1U, ++cleared) {
      const std::uint64_t below = (full - 1) & ~full;
      for (std::uint64_t& column : columns) column = (column & below) | (column >> 1U & ~below);
    }
    return cleared;
  }

  /// Pushes the stack up by rows of garbage, which all have their hole in one column.
  void raise(int garbage_rows, int hole) {
    const std::uint64_t garbage = (std::uint64_t{1} << garbage_rows) - 1;
    for (int x = 0; x < width; ++x) columns[x] = columns[x] << garbage_rows | (x == hole ? 0 : garbage);
  }

  bool operator==(const Stack&) const = default;
};

/// Adds every cell of `room` that the cells of `column` can fall to. This is a Kogge-Stone fill: the distance
/// doubles at each step, and `room` keeps only the cells that end a free run of that length.
inline std::uint64_t fallen(std::uint64_t column, std::uint64_t room) {
#pragma GCC unroll 6
  for (unsigned rows = 1; rows < Stack::rows; rows *= 2) {
    column |= column >> rows & room;
    room &= room >> rows;
  }
  return column;
}

}  // namespace minowell::movegen
