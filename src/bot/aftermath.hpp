#pragma once

#include "engine/board.hpp"
#include "engine/rules.hpp"

namespace minowell::bot {

/// What a piece would leave if it locked, with the score and the end of the game left out.
struct Aftermath {
  Aftermath(const Rules& rules, const Board& before, const Piece& piece) : board(before) {
    board.fill(rules.shape(piece), piece.at, Board::garbage_cell);
    rows = static_cast<int>(board.clear_full_rows().count());
  }

  Board board;
  /// How many it cleared.
  int rows = 0;
};

}  // namespace minowell::bot
