#pragma once

#include <array>

// This header names the terms of the planner's evaluation. style.hpp chooses their values.

namespace minowell::planner {

class ValueNetwork;

/// One line of attack scores this much. Every weight is on the same scale.
inline constexpr int attack_score = 1000;

/// `Weights` says what the bot likes, with a positive weight, and what it dislikes. The weights are integers,
/// so that every compiler plays the same game.
struct Weights {
  /// If there is a network, it values fields in place of all the weights from `back_to_back` on.
  const ValueNetwork* network = nullptr;

  // These two switch whole groups of weights on.
  bool builds_t_slots = false;
  bool keeps_surface_reachable = false;

  /// Each line of attack earns this much.
  int attack = attack_score;

  // A lock earns these rewards on top of its attack.
  /// These three tables are indexed by the lines cleared, starting at one. `spin_clear` and `mini_clear` are
  /// for a T, and `other_spin_clear` is for any spin of another piece.
  std::array<int, 4> plain_clear{};
  std::array<int, 3> spin_clear{};
  std::array<int, 3> other_spin_clear{};
  int mini_clear = 0;
  /// This is added for each line of attack that is due to a combo.
  int combo_attack = 0;
  /// A T is wasted unless it clears lines with a full spin, and an I unless it clears a quad.
  int wasted_t = 0;
  int wasted_i = 0;
  /// This is multiplied by the lines of attack and by the pieces placed before them. Otherwise a clear could
  /// be put off for ever.
  int delay = 0;
  /// After every lock, this is multiplied by the square of the height above `high_row`, since garbage may
  /// come at any time.
  int exposure = 0;
  /// After every lock, this counts for each column with a hole. Even one that is soon mended takes time.
  int unmended = 0;

  // These two are added to a lock's reward only if there is an opponent.
  /// This counts for each line of attack that cancels garbage, and so never reaches the opponent.
  int cancel = 0;
  /// This counts for each line sent that takes the opponent above `deadly_row`.
  int finishing = 0;

  // These weights value what is carried on to the next piece.
  int back_to_back = 0;
  /// Under rules with a surge, this table is indexed by the length of the chain, from two to five or more.
  std::array<int, 4> chain{};
  /// This counts for each line that breaking the chain would send.
  int surge = 0;
  /// This table is indexed by the number of clears in a row, starting at one.
  std::array<int, 5> combo{};
  int spare_t = 0;
  int spare_i = 0;

  // These weights judge height. All but the mean include the garbage that is on its way.
  int mean_height = 0;
  int peak = 0;
  /// This is multiplied by the square of the height above `high_row`.
  int high_peak = 0;
  /// This is multiplied by the square of the height above `dangerous_row`, in the columns where pieces spawn.
  int danger = 0;
  int risen_garbage = 0;

  // These weights judge holes, which are empty cells with a filled one somewhere above them.
  int hole = 0;
  /// This is added for each hole that a piece could slide into.
  int overhang = 0;
  /// This counts once for each vertical run of holes.
  int roof = 0;
  int row_with_holes = 0;
  /// This counts for each cell above the top hole of a column.
  int cover = 0;
  /// This counts again for each cell above the highest hole of all, which is the next to be dug out.
  int top_cover = 0;

  // These weights judge the surface, with the well filled in. A table's last entry also stands for all beyond
  // it.
  /// This table is indexed by the difference in height between neighbouring columns.
  std::array<int, 8> step{};
  /// This table is indexed by how far a column is below both of its neighbours.
  std::array<int, 4> pit{};
  /// This counts for each row, up to two, by which a column at a wall stands above its neighbour.
  int raised_edge = 0;
  /// This is multiplied by the excess of one colour if the cells were a checkerboard, which only a T or a
  /// clear can mend.
  int parity = 0;

  // These weights judge the well, which is the lowest column.
  /// This table is indexed by the well's distance from the nearer wall.
  std::array<int, 5> well_place{};
  /// This table is indexed by the lines that an I in the well would clear.
  std::array<int, 5> ready_rows{};
  /// This counts for each row of the well's depth, measured on its lower side.
  int well_depth = 0;
  /// This table is indexed by the difference in height between the well's sides, which decides how an
  /// overhang can be built.
  std::array<int, 4> well_mouth{};

  // These weights judge T-slots, the places that are ready for a T-spin.
  /// These two tables are indexed by the lines that the spin would clear now, starting at none.
  std::array<int, 3> open_slot{};
  std::array<int, 4> kick_slot{};
  /// This is added for a second slot that the first one's spin would uncover.
  int second_slot = 0;
  /// This counts for each piece that must be placed before a T comes for the slot.
  int slot_wait = 0;
  /// If there is no slot, this counts for each piece before the next T.
  int time_to_build = 0;

  // These weights judge whether a piece can reach the whole surface at 20G.
  /// These two tables are indexed by how far a column stands above its neighbour towards the middle, starting
  /// at one row.
  std::array<int, 3> climb_left{};
  std::array<int, 3> climb_right{};
  /// This counts for each cell by which a column stands above the row where new pieces land.
  int above_landing = 0;
  /// This table is indexed by how far the middle column is below that row, starting at one.
  std::array<int, 3> sunken_middle{};
  /// This is added if the well is in the right half, since a rotation system may favour one side.
  int well_on_right = 0;

  bool operator==(const Weights&) const = default;
};

inline constexpr int high_row = 8;
inline constexpr int dangerous_row = 13;
inline constexpr int deadly_row = 17;

}  // namespace minowell::planner
