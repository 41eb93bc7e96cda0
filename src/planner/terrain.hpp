#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>

#include "movegen/stack.hpp"

namespace minowell::planner {

/// A stack with its skyline, which nearly every judgement of it needs.
class Terrain {
 public:
  static constexpr int width = movegen::Stack::width;
  /// A set of rows, with the floor at bit 0.
  using Rows = std::uint64_t;

  explicit Terrain(const movegen::Stack& stack) : stack_(stack) { survey(); }

  const std::array<int, width>& heights() const { return heights_; }
  int height(int x) const { return heights_[x]; }
  int stack_height() const { return stack_.height(); }
  Rows filled(int x) const { return stack_.columns[x]; }
  /// The rows above everything in the column.
  Rows sky(int x) const { return ~Rows{0} << heights_[x]; }
  Rows holes(int x) const { return ~(filled(x) | sky(x)); }
  /// A bit for each column that has holes.
  unsigned hollow_columns() const { return hollow_columns_; }

  /// Locks the piece, and returns how many rows that cleared.
  int place(movegen::Placement placement) {
    const int rows = stack_.place(placement);
    survey();
    return rows;
  }

 private:
  void survey() {
    hollow_columns_ = 0;
#pragma GCC unroll 10
    for (int x = 0; x < width; ++x) {
      const Rows column = filled(x);
      // The extra bit spares a test for zero, which the processor would often guess wrong.
      heights_[x] = static_cast<int>(std::bit_width(column << 1U | 1U)) - 1;
      hollow_columns_ |= static_cast<unsigned>((column & (column + 1)) != 0) << x;
    }
  }

  movegen::Stack stack_;
  std::array<int, width> heights_;
  unsigned hollow_columns_ = 0;
};

/// A place on the surface where a T could spin. It is known by its shape alone, which is much quicker
/// than generating moves and nearly always right. The T points down in an open slot, and sideways in
/// one that takes a kick.
std::optional<movegen::Placement> find_t_slot(const Terrain& terrain);

}  // namespace minowell::planner
