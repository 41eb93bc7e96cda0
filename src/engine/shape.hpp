#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/types.hpp"

namespace minowell {

/// Where the bar of a T meets its stem, and which way the stem points.
struct Junction {
  Cell centre;
  Cell stem;

  bool operator==(const Junction&) const = default;
};

/// The cells of a piece in one state, counted from the piece's position.
class Shape {
 public:
  static constexpr int max_side = 8;

  /// At least one cell, and all within a square of `max_side`. Their order is kept.
  explicit Shape(std::vector<Cell> cells);

  const std::vector<Cell>& cells() const { return cells_; }
  /// The corners of the bounding box.
  Cell low() const { return low_; }
  Cell high() const { return high_; }
  int width() const { return high_.x - low_.x + 1; }
  int height() const { return high_.y - low_.y + 1; }
  /// One mask for each row of the bounding box, lowest first; bit 0 is its left column.
  std::span<const std::uint32_t> rows() const { return std::span(rows_).first(height()); }
  /// The first cell with exactly three neighbours, which is what a spin is judged about.
  const std::optional<Junction>& junction() const { return junction_; }

  /// Whether one could be slid onto the other.
  bool looks_like(const Shape& other) const { return rows_ == other.rows_; }
  bool operator==(const Shape&) const = default;

 private:
  std::vector<Cell> cells_;
  Cell low_;
  Cell high_;
  std::array<std::uint32_t, max_side> rows_{};
  std::optional<Junction> junction_;
};

}  // namespace minowell
