#include "analysis/moves.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "analysis/finesse.hpp"
#include "fumen/fumen.hpp"
#include "movegen/conversion.hpp"
#include "replay/playback.hpp"

namespace minowell {
namespace {

int extra_presses(const Move& move, ActionSet bound) {
  if (move.pressed.morphed || move.pressed.presses == 0) return 0;
  const Playfield& field = move.before.field();
  const Rules& rules = field.rules();
  const Piece& placed = move.landing.piece;
  const QueuedPiece from_hold =
      field.held_kind() || field.previews().empty() ? QueuedPiece{placed.kind} : field.previews().front();
  const Piece start =
      placed.kind == field.piece()->kind ? *field.piece() : spawned(rules, field.board(), from_hold);
  const auto keys = shortest_keys(rules, field.board(), start, placed, {bound, !move.pressed.by_taps});
  if (!keys) return 0;
  // A spin needs rotations that a plain drop into the same cells would not, and those are not faults.
  if (move.landing.spin != Spin::none &&
      std::ranges::count(*keys, Action::soft_drop, &FinesseKey::action) == 0)
    return 0;
  return std::max(0, move.pressed.presses - counted_presses(*keys));
}

}  // namespace

void FinessePresses::note(const GameInput& input) {
  if (!input.is_press() || !counts_in_finesse(input.action)) return;
  ++presses;
  by_taps = input.kind == GameInput::Kind::tap;
}

void FinessePresses::note(const Event& event) {
  if (std::holds_alternative<event::Held>(event)) *this = {};
  if (std::holds_alternative<event::Morphed>(event)) morphed = true;
}

void for_each_move(const Replay& replay, const std::function<void(const Move&)>& visit) {
  std::optional<Move> move;
  std::vector<Event> events;
  for (Playhead head(replay); !head.at_end(); events.clear()) {
    const Match& match = head.match();
    if (!match.at(Seat::first).playing()) move.reset();
    if (!move && match.at(Seat::first).playing() && match.game().field().piece())
      move = {match.game(), head.now()};
    const std::size_t inputs = head.past().size();
    head.advance_one_step({EventSink(events)});
    if (move && head.past().size() > inputs) move->pressed.note(head.past()[inputs].input);
    for (const Event& event : events) {
      if (move) move->pressed.note(event);
      if (const auto* const locked = std::get_if<event::Locked>(&event); locked != nullptr && move) {
        move->landing = {locked->piece, locked->clear.spin};
        visit(*std::exchange(move, std::nullopt));
      }
    }
  }
}

Finesse finesse_of(const Replay& replay, ActionSet bound) {
  for (const LogEntry& entry : replay.at(Seat::first).log) {
    if (entry.input.is_press()) bound.add(entry.input.action);
  }
  Finesse finesse;
  for_each_move(replay, [&](const Move& move) {
    const int extra = extra_presses(move, bound);
    finesse.extra_presses += extra;
    finesse.faulty_pieces += extra > 0 ? 1 : 0;
  });
  return finesse;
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
