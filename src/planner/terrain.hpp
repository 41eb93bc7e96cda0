#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>

#include "movegen/stack.hpp"

// This header gives the evaluation its view of a stack: the heights of the columns, the holes and the
// T-slots.

namespace minowell::planner {

/// `Terrain` is a stack together with the heights of its columns, which nearly every term of the evaluation
/// needs.
class Terrain {
 public:
  static constexpr int width = movegen::Stack::width;
  /// `Rows` is a set of rows, with the lowest at bit 0.
  using Rows = std::uint64_t;

  explicit Terrain(const movegen::Stack& stack) : stack_(stack) { measure_columns(); }

  const std::array<int, width>& heights() const { return heights_; }
  int height(int x) const { return heights_[x]; }
  int stack_height() const { return stack_.height(); }
  Rows filled(int x) const { return stack_.columns[x]; }
  /// Returns the rows above the column's highest filled cell.
  Rows sky(int x) const { return ~Rows{0} << heights_[x]; }
  Rows holes(int x) const { return ~(filled(x) | sky(x)); }
  /// Returns a mask with a bit for each column that has holes.
  unsigned columns_with_holes() const { return columns_with_holes_; }

  /// Locks the piece, and returns how many lines that cleared.
  int place(movegen::Placement placement) {
    const int lines = stack_.place(placement);
    measure_columns();
    return lines;
  }

 private:
  void measure_columns() {
    columns_with_holes_ = 0;
#pragma GCC unroll 10
    for (int x = 0; x < width; ++x) {
      const Rows column = filled(x);
      // The extra bit saves a test for zero, which the processor would often mispredict.
      heights_[x] = static_cast<int>(std::bit_width(column << 1U | 1U)) - 1;
      columns_with_holes_ |= static_cast<unsigned>((column & (column + 1)) != 0) << x;
    }
  }

  movegen::Stack stack_;
  std::array<int, width> heights_;
  unsigned columns_with_holes_ = 0;
};

/// Finds a T-slot, a place on the surface where a T could spin. Slots are recognised by their shape alone,
/// which is much quicker than generating moves and nearly always right. The T points down in an open slot,
/// and sideways in one that needs a kick.
std::optional<movegen::Placement> find_t_slot(const Terrain& terrain);

}  // namespace minowell::planner
