#pragma once

#include <optional>

#include "engine/board.hpp"
#include "engine/rules.hpp"

namespace minowell {

/// How a piece came to be where it is, as far as spins care.
enum class LastMove : std::uint8_t { other, rotation, rotation_by_last_kick };

struct RotatedPiece {
  Piece piece;
  LastMove how = LastMove::rotation;
};

/// Where a turn takes the piece, if any of its offsets fits.
std::optional<RotatedPiece> try_rotate(const Rules& rules, const Board& board, const Piece& piece,
                                       Rotation rotation);

/// Where the piece stands once it has entered.
Piece spawned(const Rules& rules, const Board& board, QueuedPiece queued);

/// Judges a piece that is about to lock, by the cells diagonal to its junction.
Spin spin_of(const Rules& rules, const Board& board, const Piece& piece, LastMove last_move);

}  // namespace minowell
