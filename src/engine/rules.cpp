#include "engine/rules.hpp"

namespace minowell {

std::vector<Cell> Rules::cells(const Piece& piece) const {
  std::vector<Cell> cells = shape(piece).cells();
  for (Cell& cell : cells) cell = cell + piece.at;
  return cells;
}

std::optional<int> Rules::kind_with_letter(char wanted) const {
  const auto found = std::ranges::find(kinds, wanted, &PieceKind::letter);
  if (found == kinds.end()) return std::nullopt;
  return static_cast<int>(found - kinds.begin());
}

Deal Rules::morphed(Deal deal) const {
  const int kind = (deal.kind + 1) % static_cast<int>(kinds.size());
  return {kind, deal.state % kinds[kind].state_count()};
}

Time Rules::time_a_row(int level) const {
  return pace == Pace::timers ? at_or_last(timers.fall, level - levels.first)
                              : frames_a_row(level) * frames.length;
}

int Rules::frames_a_row(int level) const {
  return at_or_last(frames.fall, level - levels.first);
}

bool Rules::allows(Action action) const {
  switch (action) {
    case Action::drop: return moves.drop != MoveRules::Drop::none;
    case Action::flip: return moves.flip;
    case Action::hold: return moves.hold;
    case Action::morph: return moves.morphs > 0;
    default: return true;
  }
}

}  // namespace minowell
