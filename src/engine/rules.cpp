#include "engine/rules.hpp"

namespace minowell {

std::vector<Cell> Rules::cells(const Piece& piece) const {
  std::vector<Cell> cells = shape(piece).cells();
  for (Cell& cell : cells) cell = cell + piece.at;
  return cells;
}

std::optional<int> Rules::kind_with_letter(char letter) const {
  const auto found = std::ranges::find(kinds, letter, &PieceKind::letter);
  if (found == kinds.end()) return std::nullopt;
  return static_cast<int>(found - kinds.begin());
}

Deal Rules::morphed(Deal deal) const {
  const int kind = (deal.kind + 1) % static_cast<int>(kinds.size());
  return {kind, deal.state % kinds[kind].state_count()};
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
