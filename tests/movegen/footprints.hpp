#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "engine/random.hpp"
#include "movegen/landings.hpp"
#include "movegen/stack.hpp"

// These helpers let tests compare a move generator with the plain search of landings.hpp, on random stacks.

namespace minowell::movegen {

/// Both searches can describe a placement this way: its cells in ascending order, and then its spin.
using Footprint = std::array<int, 5>;

inline Footprint footprint_of(std::span<const Cell> cells, Cell at, Spin spin) {
  Footprint footprint{};
  for (int i = 0; i < 4; ++i) footprint[i] = (at.y + cells[i].y) * Stack::width + at.x + cells[i].x;
  std::sort(footprint.begin(), footprint.end() - 1);
  footprint.back() = static_cast<int>(spin);
  return footprint;
}

inline std::vector<Footprint> footprints_of(const std::vector<Placement>& placements) {
  std::vector<Footprint> footprints;
  footprints.reserve(placements.size());
  for (const Placement& placement : placements)
    footprints.push_back(footprint_of(placement.cells(), {}, placement.spin));
  std::ranges::sort(footprints);
  return footprints;
}

inline std::vector<Footprint> footprints_of(const Rules& rules, const std::vector<Landing>& landings) {
  std::vector<Footprint> footprints;
  footprints.reserve(landings.size());
  for (const Landing& landing : landings)
    footprints.push_back(footprint_of(rules.shape(landing.piece).cells(), landing.piece.at, landing.spin));
  std::ranges::sort(footprints);
  return footprints;
}

inline Board board_like(const Stack& stack, int rows = Stack::rows) {
  Board board(Stack::width, rows);
  for (int y = 0; y < rows; ++y) {
    for (int x = 0; x < Stack::width; ++x)
      if (stack.filled({x, y})) board.fill({x, y}, Board::garbage_cell);
  }
  return board;
}

/// Strews cells under an uneven skyline, thickly enough to make caves and thinly enough to get into them.
inline Stack ragged_stack(Random& random, int height) {
  const int percent = 8 + random.below(50);
  const int unevenness = 1 + random.below(height + 1);
  Stack stack;
  for (int x = 0; x < Stack::width; ++x) {
    for (int y = height - random.below(unevenness) - 1; y >= 0; --y)
      if (random.below(100) < percent) stack.fill({x, y});
  }
  if (height > 0) stack.fill({random.below(Stack::width), height - 1});
  return stack;
}

}  // namespace minowell::movegen
