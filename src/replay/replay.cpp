#include "replay/replay.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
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

std::vector<GameConfig> Replay::configs() const {
  std::vector<GameConfig> configs;
  configs.reserve(seats.size());
  for (const RecordedSeat& seat : seats) configs.push_back(seat.config);
  return configs;
}

bool Replay::continues(const Replay& earlier) const {
  const auto goes_on = [](const RecordedSeat& seat, const RecordedSeat& before) {
    return seat.config.seed == before.config.seed &&
           std::ranges::mismatch(before.log, seat.log).in1 == before.log.end();
  };
  return set->name == earlier.set->name && mode() == earlier.mode() &&
         std::ranges::equal(seats, earlier.seats, goes_on);
}

Player Replay::opponent() const {
  const std::span others = std::span(seats).subspan(1);
  const auto person = std::ranges::find_if(others, &Player::is_online, &RecordedSeat::player);
  if (person != others.end()) return person->player;
  if (others.empty()) return {};
  Player first = others.front().player;
  // A room's letter for a bot means nothing outside that match.
  if (online()) first.name.clear();
  return first;
}

bool Replay::was_paused() const {
  return !online() && std::ranges::any_of(seats.front().log, [](const LogEntry& entry) {
    return entry.at > Time::zero() && entry.input.sets_handling();
  });
}

bool Replay::untouched() const {
  return length == Millis::zero() &&
         std::ranges::all_of(seats, [](const RecordedSeat& seat) { return seat.log.empty(); });
}

std::uint32_t state_hash(const Match& match, Seat first) {
  std::string text;
  for (int steps = 0; steps < match.seat_count(); ++steps)
    text +=
        visible_state(match.game(static_cast<Seat>((ordinal(first) + steps) % match.seat_count())).field());
  return hash_of(text);
}

std::uint32_t state_hash(const Playfield& field) {
  return hash_of(visible_state(field));
}

Outcome outcome_of(const Match& match, Seat seat) {
  const MatchStats totals = match.at(seat).totals();
  return {match.ending(seat), totals.score, totals.lines, totals.stats.pieces};
}

}  // namespace minowell
