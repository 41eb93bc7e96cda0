#pragma once

#include <bitset>
#include <optional>
#include <vector>

#include "engine/score.hpp"
#include "movegen/stack.hpp"

namespace minowell::planner {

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
