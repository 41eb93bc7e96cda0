#include "analysis/clear_hint.hpp"

#include <algorithm>

#include "movegen/conversion.hpp"

namespace minowell {
namespace {

PiecesToPlay pieces_to_play(const Playfield& field, std::span<const QueuedPiece> later) {
  PiecesToPlay pieces;
  const auto add = [&](PieceKind kind) {
    pieces.queue.push_back(movegen::tetromino_of(field.rules().letter(kind)).value());
  };
  if (field.held_kind()) add(*field.held_kind());
  if (field.piece()) add(field.piece()->kind);
  for (const QueuedPiece queued : later) add(queued.kind);
  if (field.piece() && field.hold_used()) pieces.hold = Hold::used;
  if (!field.rules().moves.hold) pieces.hold = Hold::none;
  return pieces;
}

}  // namespace

PiecesToPlay PiecesToPlay::seen_in(const Playfield& field) {
  return pieces_to_play(field, field.previews());
}

PiecesToPlay PiecesToPlay::dealt_in(const Playfield& field) {
  const std::span<const QueuedPiece> queue = field.config().queue;
  return pieces_to_play(field, queue.subspan(std::min<std::size_t>(queue.size(), field.stats().dealt)));
}

ClearHint find_perfect_clear(ClearSearch& search, const movegen::Stack& stack, const PiecesToPlay& pieces) {
  if (stack.full_rows() != 0) return {};
  const int filled = stack.cell_count();
  const int known = std::min(static_cast<int>(pieces.queue.size()), ClearSearch::most_pieces);
  bool searched = false;
  for (int rows = std::max(1, stack.height()); rows <= ClearSearch::most_rows; ++rows) {
    const int empty = rows * movegen::Stack::width - filled;
    if (empty % 4 != 0) continue;
    if (empty / 4 > known) return {.pieces_needed = searched ? 0 : empty / 4};
    if (auto line = search.find(stack, rows, pieces.queue, pieces.hold)) return {std::move(*line)};
    searched = true;
  }
  return {};
}

ClearHint ClearFinder::with(const PiecesToPlay& pieces, const Playfield& field) {
  const movegen::Stack stack = movegen::stack_of(field.board());
  const ClearHint easy = find_perfect_clear(easy_, stack, pieces);
  return easy.line.empty() ? find_perfect_clear(any_, stack, pieces) : easy;
}

std::vector<movegen::Placement> ClearFinder::by_piece(int last_piece, const Playfield& field) {
  const auto left = static_cast<std::size_t>(std::max(0, last_piece - field.stats().pieces));
  PiecesToPlay pieces = PiecesToPlay::dealt_in(field);
  pieces.queue.resize(std::min(pieces.queue.size(), left + 1));
  return with(pieces, field).line;
}

}  // namespace minowell
