#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>

#include "engine/attack.hpp"
#include "movegen/stack.hpp"

namespace minowell::planner {

/// The row in which the lowest cells of a piece appear.
inline constexpr int entry_row = 20;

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

  /// The row from which the piece starts to move, or none if it cannot enter.
  std::optional<int> start_row(movegen::Tetromino piece) const {
    const int row = entry_row - risen;
    if (!fits_at_entry(piece, row)) return std::nullopt;
    return fits_at_entry(piece, row - 1) ? row - 1 : row;
  }

  /// Whether locking there loses the game, unless it clears a row.
  bool out_of_sight(movegen::Placement placement) const {
    if (placement.y + risen < entry_row) return false;
    return std::ranges::all_of(placement.cells(), [this](Cell cell) { return cell.y + risen >= entry_row; });
  }

  bool through_ceiling() const { return risen > 0 && stack.height() + risen > movegen::Stack::rows; }

  Clear lock(movegen::Placement placement) {
    Clear clear{.rows = stack.place(placement), .spin = placement.spin};
    if (clear.rows == 0) {
      const int rising = std::min(garbage, most_rising_rows);
      garbage -= rising;
      risen += rising;
      combo = 0;
      return clear;
    }
    if (clear.spin == Spin::mini && clear.rows >= 3) clear.spin = Spin::full;
    const bool hard = is_hard_clear(clear.rows, clear.spin);
    clear.emptied_well = risen == 0 && stack.height() == 0;
    clear.back_to_back = hard && back_to_back ? 1 : 0;
    clear.combo = combo++;
    back_to_back = hard;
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
  bool fits_at_entry(movegen::Tetromino piece, int row) const {
    const Cell centre{4, row};
    return row >= 0 && std::ranges::none_of(movegen::cells_of(piece, 0),
                                            [&](Cell cell) { return stack.filled(centre + cell); });
  }
};

}  // namespace minowell::planner
