#pragma once

#include <bit>
#include <bitset>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/score.hpp"
#include "movegen/stack.hpp"

// This header defines the state of a game as the planner keeps it: the `Position` that it is given, and the
// smaller `Field` that the search copies for every placement. model.hpp says how the rules change them.

namespace minowell::planner {

/// A `Field` holds everything that one lock hands on to the next, apart from the pieces.
struct Field {
  movegen::Stack stack{};
  Streaks streaks{};
  /// This many lines of garbage are waiting to rise.
  int garbage = 0;
  /// This many lines of garbage have risen. Their holes are not known yet, so they are kept out of `stack`:
  /// it stays where it is, and pieces spawn that much lower.
  int risen = 0;
  /// This many rows at the bottom of `stack` are garbage. It is 0 unless the rules reward clearing them.
  int garbage_rows = 0;

  std::uint64_t hash() const {
    constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
    std::uint64_t hash =
        static_cast<std::uint64_t>(garbage_rows) << 32U | static_cast<unsigned>(streaks.chain);
    const auto mix = [&hash](std::uint64_t word) { hash = std::rotl((hash ^ word) * golden_ratio, 29); };
    for (const int count : {streaks.combo, garbage, risen}) mix(static_cast<std::uint64_t>(count) << 1U);
    for (const std::uint64_t column : stack.columns) mix(column);
    return hash;
  }
};

/// A `Position` holds what a player can see, or can work out from what they have seen.
struct Position {
  movegen::Stack stack{};
  /// The queue starts with the falling piece, and the previews follow.
  std::vector<movegen::Tetromino> queue{};
  std::optional<movegen::Tetromino> hold{};
  /// This is false once hold has been used for the falling piece.
  bool may_hold = true;
  Streaks streaks{};
  /// This many lines of garbage are waiting to rise. The columns of their holes are not known.
  int garbage = 0;
  /// This many rows at the bottom of the stack are garbage.
  int garbage_rows = 0;
  /// If pieces come from a bag, this has a bit for each `Tetromino` that is left in it after the queue. The
  /// set is never empty, because a used-up bag is refilled.
  std::optional<std::bitset<7>> bag{};
  /// This is where the falling piece is, if it has spawned. It matters only if `Model::commits_at_spawn`.
  std::optional<Piece> falling{};
  /// If there is an opponent, this is the height of its stack together with the garbage that waits for it.
  std::optional<int> opponent_height{};
  /// The game is a race to clear lines, such as a sprint or a dig.
  bool races = false;

  /// Takes the falling piece out of the queue or, if `played` is another kind, the piece that hold gives.
  void take_piece(movegen::Tetromino played);
  /// Adds a preview, which comes out of the bag.
  void add_piece(movegen::Tetromino piece);

  bool operator==(const Position&) const = default;
};

}  // namespace minowell::planner
