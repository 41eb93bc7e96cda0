#include "analysis/moves.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "fumen/fumen.hpp"
#include "movegen/conversion.hpp"

namespace minowell {

std::optional<std::vector<FinesseKey>> shortest_keys(const Move& move, ActionSet bound) {
  const Playfield& field = move.before.field();
  const Rules& rules = field.rules();
  const Piece& placed = move.landing.piece;
  const QueuedPiece from_hold =
      field.held_kind() || field.previews().empty() ? QueuedPiece{placed.kind} : field.previews().front();
  const Piece start =
      placed.kind == field.piece()->kind ? *field.piece() : spawned(rules, field.board(), from_hold);
  return shortest_keys(rules, field.board(), start, placed, {bound, !move.pressed.by_taps});
}

int extra_presses(const Move& move, ActionSet bound) {
  if (move.pressed.morphed || move.pressed.presses == 0) return 0;
  const auto keys = shortest_keys(move, bound);
  if (!keys) return 0;
  // A spin needs rotations that a plain drop into the same cells would not, and those are not faults.
  if (move.landing.spin != Spin::none &&
      std::ranges::count(*keys, Action::soft_drop, &FinesseKey::action) == 0)
    return 0;
  return std::max(0, move.pressed.presses - counted_presses(*keys));
}

void FinessePresses::note(const GameInput& input) {
  if (!input.is_press() || !counts_in_finesse(input.action)) return;
  ++presses;
  by_taps = input.kind == GameInput::Kind::tap;
}

void FinessePresses::note(const Event& event) {
  if (std::holds_alternative<event::Held>(event)) *this = {};
  if (std::holds_alternative<event::Morphed>(event)) morphed = true;
}

void MoveReader::note(const Event& event, std::optional<Move>& finished) {
  if (move_) move_->pressed.note(event);
  if (const auto* const locked = std::get_if<event::Locked>(&event); locked != nullptr && move_) {
    move_->landing = {locked->piece, locked->clear.spin};
    move_->locked = head_.now();
    move_->clear = locked->clear;
    finished = std::exchange(move_, std::nullopt);
  } else if (const auto* const ended = std::get_if<event::Ended>(&event)) {
    if (finished) finished->wins = is_win(ended->ending);
    if (ended->ending <= Ending::top_out) lost_rounds_.push_back(head_.match().at(seat_).round());
  }
}

std::optional<Move> MoveReader::next() {
  std::optional<Move> finished;
  for (std::vector<Event> events; !finished && !head_.at_end(); events.clear()) {
    const SeatGame& side = head_.match().at(seat_);
    if (!side.playing()) move_.reset();
    if (!move_ && side.playing() && side.game().field().piece())
      move_ = {.before = side.game(), .began = head_.now(), .round = side.round()};
    const std::size_t inputs = head_.past(seat_).size();
    EventSinks reports;
    reports[seat_] = EventSink(events);
    head_.advance_one_step(reports);
    if (move_ && head_.past(seat_).size() > inputs) move_->pressed.note(head_.past(seat_)[inputs].input);
    for (const Event& event : events) note(event, finished);
  }
  return finished;
}

void for_each_move(const Replay& replay, const std::function<void(const Move&)>& visit) {
  MoveReader reader(replay);
  while (const std::optional<Move> move = reader.next()) visit(*move);
}

ActionSet actions_used(const Replay& replay, Seat seat) {
  ActionSet used;
  for (const LogEntry& entry : replay.at(seat).log) {
    if (entry.input.is_press()) used.add(entry.input.action);
  }
  return used;
}

Job<Finesse> finesse_of(const Replay& replay, ActionSet bound) {
  bound.add(actions_used(replay));
  Finesse finesse;
  MoveReader reader(replay);
  while (const std::optional<Move> move = reader.next()) {
    finesse.count(extra_presses(*move, bound));
    co_yield EndOfStep{};
  }
  co_return finesse;
}

std::string fumen_of(const Replay& replay) {
  const Rules& rules = *replay.set->rules;
  fumen::check_width(rules.board.width);
  if (std::cmp_greater_equal(replay.outcome().pieces, fumen::max_pages))
    throw InputError("a fumen code holds fewer than 10,000 pieces");
  std::vector<fumen::Page> pages;
  for_each_move(replay, [&](const Move& move) {
    pages.push_back(
        {move.before.field().board().picture(), movegen::placement_of(rules, move.landing.piece)});
  });
  pages.push_back({play_to_end(replay).game().field().board().picture()});
  return fumen::write(pages);
}

}  // namespace minowell
