#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "movegen/placement.hpp"

namespace minowell::movegen {

/// The locked cells of the modern well: a word for each column, with the floor at bit 0.
struct Stack {
  static constexpr int width = 10;
  static constexpr int rows = 40;

  std::array<std::uint64_t, width> columns{};

  bool filled(Cell cell) const { return (columns[cell.x] >> cell.y & 1U) != 0; }
  void fill(Cell cell) { columns[cell.x] |= std::uint64_t{1} << cell.y; }

  int height() const {
    std::uint64_t any = 0;
    for (const std::uint64_t column : columns) any |= column;
    return static_cast<int>(std::bit_width(any));
  }

  /// Locks the piece, and returns how many rows that cleared.
  int place(Placement placement) {
    for (const Cell cell : placement.cells()) fill(cell);
    std::uint64_t full = ~std::uint64_t{0};
    for (const std::uint64_t column : columns) full &= column;
    const int cleared = std::popcount(full);
    for (; full != 0; full = (full & (full - 1)) >> 1U) {
      const std::uint64_t below = (full - 1) & ~full;
      for (std::uint64_t& column : columns) column = (column & below) | (column >> 1U & ~below);
    }
    return cleared;
  }

  bool operator==(const Stack&) const = default;
};

}  // namespace minowell::movegen
