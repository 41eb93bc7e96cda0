#include "replay/replay.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace minowell {
namespace {

std::string visible_state(const Playfield& field) {
  const Rules& rules = field.rules();
  std::string text;
  for (const std::string& row : field.board().picture()) text.append(row).append("/");
  text += ';';
  if (const std::optional<Piece>& piece = field.piece()) {
    std::vector<Cell> cells = rules.cells(*piece);
    std::ranges::sort(cells, {}, [](Cell cell) { return std::pair(cell.x, cell.y); });
    text += rules.letter(piece->kind);
    for (const Cell cell : cells) text += fmt::format(" {},{}", cell.x, cell.y);
  }
  text += ';';
  for (const QueuedPiece queued : field.previews()) text += rules.letter(queued.kind);
  text += ';';
  if (field.held_kind()) text += rules.letter(*field.held_kind());
  return text + fmt::format(";{};{}\n", field.score().points(), field.score().lines());
}

}  // namespace

std::string Outcome::figures() const {
  return fmt::format("{}, {} and {}", plural(score, "point"), plural(lines, "line"), plural(pieces, "piece"));
}

bool Replay::was_paused() const {
  return std::ranges::any_of(inputs, [](const TimedInput& timed) {
    return timed.at > Millis::zero() && timed.input.sets_handling();
  });
}

std::uint32_t state_hash(const Match& match) {
  std::string text;
  for (const Game& game : match.games()) text += visible_state(game.field());
  return hash_of(text);
}

Outcome outcome_of(const Match& match) {
  const MatchStats first = match.totals();
  return {match.ending(), first.score, first.lines, first.stats.pieces, state_hash(match)};
}

}  // namespace minowell
