#include "engine/turning.hpp"

namespace minowell {

std::optional<TurnedPiece> turned(const Rules& rules, const Board& board, const Piece& piece, Turn turn) {
  const PieceKind& kind = rules.kinds[piece.kind];
  const int state = kind.state_after(piece.state, turn);
  const std::vector<Cell>& offsets = kind.states[piece.state].offsets_for(turn);
  for (const Cell& offset : offsets) {
    if (!board.fits(kind.states[state].shape, piece.at + offset)) continue;
    const bool last_resort = turn != Turn::flip && offsets.size() > 1 && &offset == &offsets.back();
    return TurnedPiece{{piece.kind, state, piece.at + offset},
                       last_resort ? LastMove::turn_by_last_offset : LastMove::turn};
  }
  return std::nullopt;
}

Piece entered(const Rules& rules, const Board& board, Deal deal) {
  Piece piece{deal.kind, deal.state, rules.kinds[deal.kind].entry};
  const Shape& shape = rules.shape(deal);
  if (rules.moves.fall_on_entry && board.fits(shape, piece.at) && board.fits(shape, piece.at + one_down))
    --piece.at.y;
  return piece;
}

Spin spin_of(const Rules& rules, const Board& board, const Piece& piece, LastMove last_move) {
  if (last_move == LastMove::other || !rules.kinds[piece.kind].spins) return Spin::none;
  const auto [centre, stem] = *rules.shape(piece).junction();
  const Cell across{stem.y, stem.x};
  const auto blocked_beside = [&](Cell cell) {
    return static_cast<int>(board.blocked(cell + across)) + static_cast<int>(board.blocked(cell - across));
  };
  const int front = blocked_beside(piece.at + centre + stem);
  const int back = blocked_beside(piece.at + centre - stem);
  if (front + back < 3) return Spin::none;
  return front == 2 || last_move == LastMove::turn_by_last_offset ? Spin::full : Spin::mini;
}

}  // namespace minowell
