#include "engine/rotation.hpp"

#include <algorithm>
#include <utility>

namespace minowell {
namespace {

Attempt attempt_at(const Rules& rules, const Board& board, const Piece& piece) {
  std::vector<Cell> blocked = rules.cells(piece);
  std::erase_if(blocked, [&](Cell cell) { return !board.blocked(cell); });
  return {piece, std::move(blocked)};
}

/// Returns whether the first blocked cell of a shape, top row first and then left to right, is in that
/// column.
bool first_blocked_in(int column, const Board& board, const Shape& shape, Cell at) {
  std::optional<Cell> first;
  for (const Cell cell : shape.cells()) {
    const bool earlier = !first || std::pair(-cell.y, cell.x) < std::pair(-first->y, first->x);
    if (earlier && board.blocked(at + cell)) first = cell;
  }
  return first && first->x == column;
}

bool is_immobile(const Board& board, const Shape& shape, Cell at) {
  return std::ranges::none_of(std::array<Cell, 4>{{{0, 1}, {-1, 0}, {1, 0}, one_down}},
                              [&](Cell step) { return board.fits(shape, at + step); });
}

}  // namespace

std::optional<RotatedPiece> try_rotate(const Rules& rules, const Board& board, const Piece& piece,
                                       Rotation rotation, std::vector<Attempt>* attempts) {
  const PieceRules& kind = rules.piece(piece.kind);
  const RotationState state = kind.state_after(piece.state, rotation);
  const std::vector<Cell>& kicks = kind.in(piece.state).kicks_for(rotation);
  const bool may_kick =
      !kind.no_kick_column || !first_blocked_in(*kind.no_kick_column, board, kind.in(state).shape, piece.at);
  for (const Cell& kick : kicks) {
    const Piece kicked{piece.kind, state, piece.at + kick};
    if (!may_kick && kick != Cell{}) continue;
    if (attempts != nullptr) attempts->push_back(attempt_at(rules, board, kicked));
    if (!board.fits(kind.in(state).shape, kicked.at)) continue;
    const bool last_kick = rotation != Rotation::half && kicks.size() > 1 && &kick == &kicks.back();
    return RotatedPiece{kicked, last_kick ? LastMove::rotation_by_last_kick : LastMove::rotation};
  }
  return std::nullopt;
}

Piece clutched(const Rules& rules, const Board& board, Piece piece) {
  const Shape& shape = rules.shape(piece);
  for (Cell at = piece.at; at.y + shape.high().y < board.rows(); ++at.y) {
    if (board.fits(shape, at)) return {piece.kind, piece.state, at};
  }
  return piece;
}

Piece spawned(const Rules& rules, const Board& board, QueuedPiece queued, bool after_clear) {
  Piece piece{queued.kind, queued.state, rules.piece(queued.kind).spawn};
  const Shape& shape = rules.shape(queued);
  if (after_clear && rules.end.clutch) piece = clutched(rules, board, piece);
  if (rules.moves.fall_on_spawn && board.fits(shape, piece.at) && board.fits(shape, piece.at + one_down))
    --piece.at.y;
  return piece;
}

std::optional<Corners> corners_of(const Rules& rules, const Board& board, const Piece& piece,
                                  LastMove last_move) {
  if (last_move == LastMove::other || !rules.piece(piece.kind).spins) return std::nullopt;
  const auto [centre, stem] = *rules.shape(piece).junction();
  const Cell across{stem.y, stem.x};
  const Cell front = piece.at + centre + stem;
  const Cell back = piece.at + centre - stem;
  Corners corners{.cells = {front + across, front - across, back + across, back - across}};
  for (std::size_t i = 0; i < corners.cells.size(); ++i) corners.blocked[i] = board.blocked(corners.cells[i]);
  if (std::ranges::count(corners.blocked, true) >= 3) {
    const bool both_in_front = corners.blocked[0] && corners.blocked[1];
    corners.spin = both_in_front || last_move == LastMove::rotation_by_last_kick ? Spin::full : Spin::mini;
  }
  return corners;
}

Spin spin_of(const Rules& rules, const Board& board, const Piece& piece, LastMove last_move) {
  if (last_move == LastMove::other) return Spin::none;
  const std::optional<Corners> corners = corners_of(rules, board, piece, last_move);
  if (corners && corners->spin != Spin::none) return corners->spin;
  const Spin immobile = rules.scoring.immobile;
  return immobile != Spin::none && is_immobile(board, rules.shape(piece), piece.at) ? immobile : Spin::none;
}

}  // namespace minowell
