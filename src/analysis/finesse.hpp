#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/rotation.hpp"

namespace minowell {

struct FinesseKey {
  Action action = Action::move_left;
  /// Until the piece stops.
  bool sustained = false;

  bool operator==(const FinesseKey&) const = default;
};

/// Finesse counts shifts and turns. Down, drop and hold are free.
constexpr bool counts_in_finesse(Action action) {
  return action == Action::move_left || action == Action::move_right || action == Action::rotate_cw ||
         action == Action::rotate_ccw || action == Action::rotate_180;
}

int counted_presses(std::span<const FinesseKey> keys);

/// What a player can press.
struct FinesseMeans {
  /// A rotation that is not in here is never asked for.
  ActionSet actions = ActionSet::all();
  bool auto_shift = true;
};

/// The fewest counted presses that bring a piece to where a drop puts it on `target`'s cells, with down
/// among them only where there is no other way. Nothing if it cannot get there.
std::optional<std::vector<FinesseKey>> shortest_keys(const Rules& rules, const Board& board, Piece start,
                                                     const Piece& target, FinesseMeans means);

}  // namespace minowell
