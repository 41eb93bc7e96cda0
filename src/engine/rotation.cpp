#include "engine/rotation.hpp"

namespace minowell {

std::optional<RotatedPiece> try_rotate(const Rules& rules, const Board& board, const Piece& piece,
                                       Rotation rotation) {
  const PieceRules& kind = rules.piece(piece.kind);
  const RotationState state = kind.state_after(piece.state, rotation);
  const std::vector<Cell>& kicks = kind.in(piece.state).kicks_for(rotation);
  for (const Cell& kick : kicks) {
    if (!board.fits(kind.in(state).shape, piece.at + kick)) continue;
    const bool last_kick = rotation != Rotation::half && kicks.size() > 1 && &kick == &kicks.back();
    return RotatedPiece{{piece.kind, state, piece.at + kick},
                        last_kick ? LastMove::rotation_by_last_kick : LastMove::rotation};
  }
  return std::nullopt;
}

Piece spawned(const Rules& rules, const Board& board, QueuedPiece queued) {
  Piece piece{queued.kind, queued.state, rules.piece(queued.kind).spawn};
  const Shape& shape = rules.shape(queued);
  if (rules.moves.fall_on_spawn && board.fits(shape, piece.at) && board.fits(shape, piece.at + one_down))
    --piece.at.y;
  return piece;
}

Spin spin_of(const Rules& rules, const Board& board, const Piece& piece, LastMove last_move) {
  if (last_move == LastMove::other || !rules.piece(piece.kind).spins) return Spin::none;
  const auto [centre, stem] = *rules.shape(piece).junction();
  const Cell across{stem.y, stem.x};
  const auto blocked_beside = [&](Cell cell) {
    return static_cast<int>(board.blocked(cell + across)) + static_cast<int>(board.blocked(cell - across));
  };
  const int front = blocked_beside(piece.at + centre + stem);
  const int back = blocked_beside(piece.at + centre - stem);
  if (front + back < 3) return Spin::none;
  return front == 2 || last_move == LastMove::rotation_by_last_kick ? Spin::full : Spin::mini;
}

}  // namespace minowell
