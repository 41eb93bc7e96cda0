#pragma once

#include <array>
#include <bit>
#include <cstdint>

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
  Rows filled(int x) const { return stack_.columns[x]; }
  /// The rows above everything in the column.
  Rows sky(int x) const { return ~Rows{0} << heights_[x]; }
  Rows holes(int x) const { return ~(filled(x) | sky(x)); }

  /// Locks the piece, and returns how many rows that cleared.
  int place(movegen::Placement placement) {
    const int rows = stack_.place(placement);
    survey();
    return rows;
  }

 private:
  void survey() {
    // The extra bit spares `bit_width` its test for zero, which the processor would often guess wrong.
    for (int x = 0; x < width; ++x) heights_[x] = static_cast<int>(std::bit_width(filled(x) << 1U | 1U)) - 1;
  }

  movegen::Stack stack_;
  std::array<int, width> heights_;
};

}  // namespace minowell::planner
