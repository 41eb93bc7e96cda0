#pragma once

#include <array>

namespace minowell::planner {

/// What a row of attack is worth. Every weight is on this scale.
inline constexpr int attack_worth = 1000;

/// What the bot likes (above zero) and dislikes. Integers, so that every compiler plays the same game.
struct Weights {
  // Earned by a lock, on top of its attack.
  /// By rows cleared, from one.
  std::array<int, 4> plain_clear{};
  std::array<int, 3> spin_clear{};
  int mini_clear = 0;
  int combo_attack = 0;
  int wasted_t = 0;
  int wasted_i = 0;

  // What is carried on to the next piece.
  int back_to_back = 0;
  int combo = 0;
  int spare_t = 0;
  int spare_i = 0;

  // Height, with the garbage that is on its way.
  int mean_height = 0;
  int peak = 0;
  /// For the square of the rows above `high_row`.
  int high_peak = 0;
  /// For the square of the rows above `dangerous_row`, under the place where pieces enter.
  int danger = 0;
  int risen_garbage = 0;

  // Empty cells with something above them.
  int hole = 0;
  /// Added for a hole that a piece could slide into.
  int overhang = 0;
  int row_with_holes = 0;
  /// For each cell above the top hole of a column.
  int cover = 0;
  /// For each cell above the highest row with holes, which is the next to be dug out.
  int top_cover = 0;

  // The surface. The well is the lowest column.
  /// By the difference in height between neighbours, from one, leaving out the well.
  std::array<int, 4> step{};
  /// For each row of a step beyond those.
  int cliff = 0;
  /// By the depth, from one, of any other column that is lower than both its neighbours.
  std::array<int, 3> pit{};
  /// For each row that a column at a wall stands above its neighbour.
  int raised_edge = 0;
  /// For the imbalance between columns of odd and even height, which only a T or a clear can mend.
  int parity = 0;
  /// By the well's distance from the nearer wall.
  std::array<int, 5> well_place{};
  /// For each row, up to four, that an I in the well would clear.
  int ready_row = 0;
  int four_ready = 0;
  /// For each row of the well's lower side, and for each further row of its higher side.
  int well_depth = 0;
  int well_slope = 0;
  /// By how far, from none, the well's higher side stands above its lower: what a roof is built on.
  std::array<int, 3> well_mouth{};

  // Places for a T-spin.
  /// By the rows that the spin would clear now, from none.
  std::array<int, 3> open_slot{};
  std::array<int, 4> kick_slot{};
  /// Added for a slot that the first one's spin would uncover.
  int second_slot = 0;
  /// For each piece that must be placed before a T comes for the slot.
  int slot_wait = 0;
  /// For each piece before the next T, if there is no slot for it.
  int time_to_build = 0;

  bool operator==(const Weights&) const = default;
};

inline constexpr int high_row = 8;
inline constexpr int dangerous_row = 13;

}  // namespace minowell::planner
