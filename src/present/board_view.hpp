#pragma once

#include <vector>

#include "engine/playfield.hpp"
#include "present/style.hpp"

namespace minowell {

/// A piece that is outside the well, moved to (0, 0).
std::vector<view::Tile> loose_tiles(const Rules& rules, const Style& style, QueuedPiece queued,
                                    view::Tile::Role role);

/// The stack, the ghost and the falling piece, at rest.
view::Board board_view(const Playfield& field, const Style& style);

/// The stack, dimmed, with that piece on it in place of the falling one.
view::Board board_with(const Playfield& field, const Style& style, const Piece& piece);

/// Marks the cells where a piece should go.
void outline(view::Board& board, const Rules& rules, const Piece& piece);

}  // namespace minowell
