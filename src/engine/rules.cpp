#include "engine/rules.hpp"

namespace minowell {

std::vector<Cell> Rules::cells(const Piece& piece) const {
  std::vector<Cell> cells = shape(piece).cells();
  for (Cell& cell : cells) cell = cell + piece.at;
  return cells;
}

std::optional<PieceKind> Rules::kind_with_letter(char wanted) const {
  const auto found = std::ranges::find(pieces, wanted, &PieceRules::letter);
  if (found == pieces.end()) return std::nullopt;
  return static_cast<PieceKind>(found - pieces.begin());
}

QueuedPiece Rules::morphed(QueuedPiece queued) const {
  const auto kind = static_cast<PieceKind>((ordinal(queued.kind) + 1) % std::ssize(pieces));
  return {kind, static_cast<RotationState>(ordinal(queued.state) % piece(kind).state_count())};
}

std::optional<Rotation> Rules::rotation_among(ActionSet keys) const {
  const bool ccw_first = timing == Timing::frames && frames.preferred_rotation == Rotation::ccw;
  if (keys.has(Action::rotate_ccw) && (ccw_first || !keys.has(Action::rotate_cw))) return Rotation::ccw;
  if (keys.has(Action::rotate_cw)) return Rotation::cw;
  return keys.has(Action::rotate_180) ? std::optional(Rotation::half) : std::nullopt;
}

bool Rules::allows(Action action) const {
  switch (action) {
    case Action::hard_drop: return moves.hard_drop != MoveRules::HardDrop::none;
    case Action::rotate_ccw: return moves.rotate_ccw;
    case Action::rotate_180: return moves.rotate_180;
    case Action::hold: return moves.hold;
    case Action::morph: return moves.morphs > 0;
    default: return true;
  }
}

}  // namespace minowell
