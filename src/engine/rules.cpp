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

Time Rules::time_per_row(int level) const {
  return timing == Timing::timers ? at_or_last(timers.gravity, level - levels.first)
                                  : frames_per_row(level) * frames.length;
}

int Rules::frames_per_row(int level) const {
  return at_or_last(frames.gravity, level - levels.first);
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
