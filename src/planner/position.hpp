#pragma once

#include <algorithm>
#include <bit>
#include <bitset>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/score.hpp"
#include "movegen/stack.hpp"

// This header defines the planner's model of a game: the `Position` that it is given, and the smaller `Field`
// that the search copies for every placement.

namespace minowell::planner {

/// The lowest cells of a piece spawn in this row.
inline constexpr int spawn_row = 20;

inline constexpr int garbage_cap = 8;

/// Returns the lines of attack that a clear earns under the modern rules.
constexpr int attack_of(const Clear& clear) {
  constexpr std::array plain{0, 0, 1, 2, 4};
  constexpr std::array by_combo{0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5};
  if (clear.lines == 0) return 0;
  if (clear.all_clear) return 10;
  int lines = plain[std::min(clear.lines, 4)];
  if (clear.spin != Spin::none) lines = clear.spin == Spin::full ? 2 * clear.lines : clear.lines - 1;
  return lines + (clear.back_to_back > 0 ? 1 : 0) + by_combo[std::min(clear.combo, 11)];
}

/// A `Field` holds everything that one lock hands on to the next, apart from the pieces.
struct Field {
  movegen::Stack stack{};
  int combo = 0;
  /// This many lines of garbage are waiting to rise.
  int garbage = 0;
  /// This many lines of garbage have risen. Their holes are not known yet, so they are kept out of `stack`:
  /// it stays where it is, and pieces spawn that much lower.
  int risen = 0;
  bool back_to_back = false;

  /// Returns the row from which the piece starts to move, or nothing if it cannot spawn.
  std::optional<int> start_row(movegen::Tetromino piece) const {
    const int row = spawn_row - risen;
    if (!fits_at_spawn(piece, row)) return std::nullopt;
    return fits_at_spawn(piece, row - 1) ? row - 1 : row;
  }

  /// Returns whether the placement is wholly above the visible board, which loses the game unless it clears a
  /// line.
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

/// A `Position` holds what a player of the modern rules can see, or can work out from what they have seen.
struct Position {
  movegen::Stack stack{};
  /// The queue starts with the falling piece, and the previews follow.
  std::vector<movegen::Tetromino> queue{};
  std::optional<movegen::Tetromino> hold{};
  /// This is false once hold has been used for the falling piece.
  bool may_hold = true;
  /// This counts the latest locks in a row that cleared lines.
  int combo = 0;
  /// This is true if the last clear was a quad or a spin.
  bool back_to_back = false;
  /// This many lines of garbage are waiting to rise. The columns of their holes are not known.
  int garbage = 0;
  /// If pieces come from a bag, this has a bit for each `Tetromino` that is left in it after the queue. The
  /// set is never empty, because a used-up bag is refilled.
  std::optional<std::bitset<7>> bag{};

  /// Locks the falling piece or, if the placement is of another kind, the piece that hold gives. Garbage that
  /// would rise is taken off `garbage`, but the caller must add it to `stack`, since only the caller knows
  /// its holes.
  Clear play(movegen::Placement placement);
  /// Adds a preview, which comes out of the bag.
  void add_piece(movegen::Tetromino piece);

  bool operator==(const Position&) const = default;
};

}  // namespace minowell::planner
