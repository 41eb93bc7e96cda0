#pragma once

#include <algorithm>
#include <bit>
#include <bitset>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/garbage.hpp"
#include "engine/score.hpp"
#include "movegen/stack.hpp"

namespace minowell::planner {

/// The row in which the lowest cells of a piece appear.
inline constexpr int spawn_row = 20;

/// All that one lock hands on to the next, apart from the pieces.
struct Field {
  movegen::Stack stack{};
  int combo = 0;
  /// Rows that wait to rise.
  int garbage = 0;
  /// Rows that have risen. Nobody knows their holes yet, so they are kept out of `stack`: it stays
  /// where it is, and pieces enter that much lower.
  int risen = 0;
  bool back_to_back = false;

  /// The row from which the piece starts to move, or none if it cannot spawn.
  std::optional<int> start_row(movegen::Tetromino piece) const {
    const int row = spawn_row - risen;
    if (!fits_at_spawn(piece, row)) return std::nullopt;
    return fits_at_spawn(piece, row - 1) ? row - 1 : row;
  }

  /// Whether locking there loses the game, unless it clears a row.
  bool locks_out(movegen::Placement placement) const {
    if (placement.y + risen < spawn_row) return false;
    return std::ranges::all_of(placement.cells(), [this](Cell cell) { return cell.y + risen >= spawn_row; });
  }

  bool through_ceiling() const { return risen > 0 && stack.height() + risen > movegen::Stack::rows; }

  Clear lock(movegen::Placement placement) {
    Clear clear{.lines = stack.place(placement), .spin = placement.spin};
    if (clear.lines == 0) {
      const int rising = std::min(garbage, garbage_cap);
      garbage -= rising;
      risen += rising;
      combo = 0;
      return clear;
    }
    if (clear.spin == Spin::mini && clear.lines >= 3) clear.spin = Spin::full;
    const bool difficult = is_difficult_clear(clear.lines, clear.spin);
    clear.all_clear = risen == 0 && stack.height() == 0;
    clear.back_to_back = difficult && back_to_back ? 1 : 0;
    clear.combo = combo++;
    back_to_back = difficult;
    garbage = std::max(0, garbage - attack_of(clear));
    return clear;
  }

  std::uint64_t hash() const {
    constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
    std::uint64_t hash = back_to_back ? 1 : 0;
    const auto mix = [&hash](std::uint64_t word) { hash = std::rotl((hash ^ word) * golden_ratio, 29); };
    for (const int count : {combo, garbage, risen}) mix(static_cast<std::uint64_t>(count) << 1U);
    for (const std::uint64_t column : stack.columns) mix(column);
    return hash;
  }

 private:
  bool fits_at_spawn(movegen::Tetromino piece, int row) const {
    const Cell centre{4, row};
    return row >= 0 && std::ranges::none_of(movegen::cells_of(piece, 0),
                                            [&](Cell cell) { return stack.filled(centre + cell); });
  }
};

/// What a player of the modern rules can see, or work out from what they have seen.
struct Position {
  movegen::Stack stack{};
  /// The falling piece, and then the previews.
  std::vector<movegen::Tetromino> queue{};
  std::optional<movegen::Tetromino> hold{};
  /// Whether the falling piece may still be held.
  bool may_hold = true;
  /// How many locks in a row have just cleared something.
  int combo = 0;
  /// Whether the last clear was four rows or a spin.
  bool back_to_back = false;
  /// Rows that wait to rise. Where their holes will be is not known.
  int garbage = 0;
  /// What is left in the bag after the queue, by `Tetromino`, if pieces come from a bag. Never empty.
  std::optional<std::bitset<7>> bag{};

  /// Locks the falling piece or, if the placement is of another kind, the one that hold gives. Garbage
  /// that would rise leaves `garbage`, but only the caller can know its holes and add it to `stack`.
  Clear play(movegen::Placement placement);
  /// Adds a preview, which comes out of the bag.
  void add_piece(movegen::Tetromino piece);

  bool operator==(const Position&) const = default;
};

}  // namespace minowell::planner
