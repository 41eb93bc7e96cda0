#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <utility>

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

  /// Returns those holes of a column that a piece could slide into from the side.
  Rows overhangs(int x) const {
    Rows open = 0;
    if (x >= 2) open |= sky(x - 1) & sky(x - 2);
    if (x < width - 2) open |= sky(x + 1) & sky(x + 2);
    return holes(x) & open;
  }

  /// Returns the height of the columns in which pieces spawn.
  int middle_height() const { return std::max({height(3), height(4), height(5), height(6)}); }
  /// Returns the heights of the columns to the left and right. A wall counts as the column on the other side.
  std::pair<int, int> sides_of(int x) const {
    return {height(x == 0 ? 1 : x - 1), height(x == width - 1 ? x - 1 : x + 1)};
  }

  int lowest_column() const {
    // Packing the height and the column into one number lets a plain minimum find the column without
    // branches.
    int lowest = height(0) * 16;
#pragma GCC unroll 10
    for (int x = 1; x < width; ++x) lowest = std::min(lowest, height(x) * 16 + x);
    return lowest % 16;
  }

  /// Returns how many rows in a run, from the top of that column up, lack only their cell in it.
  int rows_ready_at(int well) const {
    Rows full = ~Rows{0};
#pragma GCC unroll 10
    for (int x = 0; x < width; ++x) full &= filled(x) | -static_cast<Rows>(x == well);
    return std::countr_one(full >> height(well));
  }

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

/// Counts the set bits. When there are few, this beats `std::popcount` on a processor that may have no
/// instruction for it.
inline int count_sparse(Terrain::Rows rows) {
  int count = 0;
  for (; rows != 0; rows &= rows - 1) ++count;
  return count;
}

/// Finds a T-slot, a place on the surface where a T could spin. Slots are recognised by their shape alone,
/// which is much quicker than generating moves and nearly always right. The T points down in an open slot,
/// and sideways in one that needs a kick.
std::optional<movegen::Placement> find_t_slot(const Terrain& terrain);

}  // namespace minowell::planner
