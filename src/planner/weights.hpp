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
  /// For each row of the attack that is due to a combo.
  int combo_attack = 0;
  /// For a T that is no full spin, and an I that clears fewer than four rows.
  int wasted_t = 0;
  int wasted_i = 0;
  /// For each row of attack and each piece placed before it. Otherwise a clear could be put off for ever.
  int delay = 0;
  /// For the square of the rows above `high_row` after every lock, since garbage may come at any time.
  int exposure = 0;

  // What is carried on to the next piece.
  int back_to_back = 0;
  /// By the clears in a row, from one.
  std::array<int, 5> combo{};
  int spare_t = 0;
  int spare_i = 0;

  // Height. All but the mean include the garbage that is on its way.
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
  /// For each run of holes in a column.
  int roof = 0;
  int row_with_holes = 0;
  /// For each cell above the top hole of a column.
  int cover = 0;
  /// For each cell above the highest row with holes, which is the next to be dug out.
  int top_cover = 0;

  // The surface, with the well filled in. A table's last entry also stands for all that is beyond it.
  /// By the difference in height between neighbours.
  std::array<int, 8> step{};
  /// By how far a column is below both its neighbours.
  std::array<int, 4> pit{};
  /// For each row, up to two, that a column at a wall stands above its neighbour.
  int raised_edge = 0;
  /// For the excess of one colour if the cells were chequered, which only a T or a clear can mend.
  int parity = 0;

  // The well, which is the lowest column.
  /// By its distance from the nearer wall.
  std::array<int, 5> well_place{};
  /// By the rows that an I in it would clear.
  std::array<int, 5> ready_rows{};
  /// For each row of its lower side.
  int well_depth = 0;
  /// By how far its higher side stands above its lower, which decides how a roof can be built.
  std::array<int, 4> well_mouth{};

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
