#pragma once

#include <optional>

#include "engine/board.hpp"
#include "engine/rules.hpp"

namespace minowell {

/// How a piece came to be where it is, as far as spins care.
enum class LastMove : std::uint8_t { other, turn, turn_by_last_offset };

struct TurnedPiece {
  Piece piece;
  LastMove how = LastMove::turn;
};

/// Where a turn takes the piece, if any of its offsets fits.
std::optional<TurnedPiece> turned(const Rules& rules, const Board& board, const Piece& piece, Turn turn);

/// Where the piece stands once it has entered.
Piece entered(const Rules& rules, const Board& board, Deal deal);

/// Judges a piece that is about to lock, by the cells diagonal to its junction.
Spin spin_of(const Rules& rules, const Board& board, const Piece& piece, LastMove last_move);

}  // namespace minowell
