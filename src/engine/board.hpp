#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/shape.hpp"

namespace minowell {

inline constexpr int max_columns = 32;
inline constexpr int max_rows = 96;

using RowSet = std::bitset<max_rows>;

/// The locked cells. Each remembers the letter of the piece that it came from.
class Board {
 public:
  static constexpr char empty_cell = '.';
  static constexpr char garbage_cell = 'X';

  /// Whether a row is written with nothing but capital letters and dots.
  static bool is_picture(std::string_view row) {
    return row.find_first_not_of(".ABCDEFGHIJKLMNOPQRSTUVWXYZ") == std::string_view::npos;
  }

  /// `rows` counts the hidden rows too: above them is the ceiling.
  Board(int columns, int rows);

  int columns() const { return columns_; }
  int rows() const { return rows_; }
  /// How many rows there are from the floor to the highest filled cell.
  int height() const { return height_; }

  char at(Cell cell) const { return blocked(cell) ? letters_[cell.y][cell.x] : empty_cell; }
  /// Bit 0 is the left column.
  std::uint32_t row(int y) const { return filled_[y]; }
  /// Walls, floor and ceiling block as filled cells do.
  bool blocked(Cell cell) const;
  bool fits(const Shape& shape, Cell at) const;
  /// How far a shape that is at `at` can go straight down.
  int room_below(const Shape& shape, Cell at) const;

  void fill(Cell cell, char letter);
  void fill(const Shape& shape, Cell at, char letter);
  /// Removes the full rows together, and says which they were.
  RowSet clear_full_rows();

  /// Pushes a row of garbage in from below, unless the stack already touches the ceiling.
  bool raise(int hole);

  /// Rows of letters, from the highest that is not empty down to the floor.
  std::vector<std::string> picture() const;

  bool operator==(const Board&) const = default;

 private:
  int columns_;
  int rows_;
  int height_ = 0;
  std::array<std::uint32_t, max_rows> filled_{};
  std::array<std::array<char, max_columns>, max_rows> letters_{};
};

}  // namespace minowell
