#pragma once

#include <array>
#include <optional>
#include <vector>

#include "engine/board.hpp"
#include "engine/rules.hpp"

// This header rotates pieces, with their wall kicks, and detects spins. It is the same for every rotation
// system, because the shapes and the kick tables come from the rules.

namespace minowell {

/// `LastMove` says how a piece reached its position, in as much detail as spin detection needs.
enum class LastMove : std::uint8_t { other, rotation, rotation_by_last_kick };

struct RotatedPiece {
  Piece piece;
  LastMove how = LastMove::rotation;
};

/// An attempt is one position that a rotation tried. The piece fitted there if no cell was blocked.
struct Attempt {
  Piece piece;
  std::vector<Cell> blocked;

  bool fits() const { return blocked.empty(); }
};

/// Returns the piece after a rotation, or nothing if the rotation is blocked.
///
/// The piece takes the shape of its new state, and the kicks for this rotation are tried in order. A kick is
/// a step from the present position, and the first is usually no step at all. The first kick at which the
/// shape fits is taken, and nothing between the two positions is checked. The result notes whether a
/// 90-degree rotation needed the last of several kicks, because that upgrades a mini spin. Each position
/// that is tried is added to `attempts`, if that is given.
std::optional<RotatedPiece> try_rotate(const Rules& rules, const Board& board, const Piece& piece,
                                       Rotation rotation, std::vector<Attempt>* attempts = nullptr);

/// Returns the piece in the lowest place where it fits, at its own height or above. If there is none, it
/// stays.
Piece clutched(const Rules& rules, const Board& board, Piece piece);

/// Returns the piece as it stands after spawning, including a clutch and a first fall if the rules have them.
Piece spawned(const Rules& rules, const Board& board, QueuedPiece queued, bool after_clear = false);

/// `Corners` holds the four cells that the three-corner rule looks at, and what it made of them.
struct Corners {
  /// The two front corners come first.
  std::array<Cell, 4> cells;
  std::array<bool, 4> blocked{};
  Spin spin = Spin::none;
};

/// Applies the three-corner rule to a piece that would lock where it is:
///
/// 1. The piece must be of a kind that spins, and its last move must have been a rotation. Otherwise
///    there is no result.
/// 2. Its corners are the four cells diagonal to its junction, which is the centre of a T. At least three
///    must be blocked. The walls and the floor count as blocked.
/// 3. The spin is full if both front corners, which flank the stem, are blocked, or if the rotation used its
///    last kick. Otherwise it is a mini.
std::optional<Corners> corners_of(const Rules& rules, const Board& board, const Piece& piece,
                                  LastMove last_move);

/// Returns the spin of a piece that would lock where it is. The three-corner rule comes first. Failing that,
/// some rules count any piece that was rotated into a place from which it cannot move left, right, up or
/// down.
Spin spin_of(const Rules& rules, const Board& board, const Piece& piece, LastMove last_move);

}  // namespace minowell
