#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/types.hpp"

// This header defines the shape of a piece, in the forms that collision tests and spin detection need.

namespace minowell {

/// A junction is where the bar of a T meets its stem. `stem` is the step from the centre to the stem's cell.
struct Junction {
  Cell centre;
  Cell stem;

  bool operator==(const Junction&) const = default;
};

/// A `Shape` holds the cells of a piece in one rotation state, relative to the piece's position.
class Shape {
 public:
  static constexpr int max_side = 8;

  /// There must be at least one cell, and all must fit in a square of `max_side`. Their order is kept.
  explicit Shape(std::vector<Cell> cells);

  const std::vector<Cell>& cells() const { return cells_; }
  /// These return the bottom-left and top-right corners of the bounding box.
  Cell low() const { return low_; }
  Cell high() const { return high_; }
  int width() const { return high_.x - low_.x + 1; }
  int height() const { return high_.y - low_.y + 1; }
  /// Returns a mask for each row of the bounding box, lowest first, with the box's left column at bit 0.
  std::span<const std::uint32_t> rows() const { return std::span(rows_).first(height()); }
  /// Returns the first cell that has exactly three neighbours. Spin detection looks at the corners around it.
  const std::optional<Junction>& junction() const { return junction_; }

  /// Returns whether the two shapes are the same apart from their position.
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
