#include "present/effects.hpp"

#include <algorithm>

#include "present/board_view.hpp"

namespace minowell {
namespace {

/// A `CueCollector` finds the sounds for events that happened together. A slide to the wall makes one sound,
/// and so does a hard drop with its lock.
struct CueCollector {
  std::vector<Cue>& cues;
  /// The sounds of winning and losing take one player's side.
  bool own_side;
  bool dropped = false;

  void add(Cue::Kind kind, int size = 0) const {
    if (std::ranges::count(cues, Cue{kind, size}) == 0) cues.push_back({kind, size});
  }

  void operator()(event::Moved /*event*/) const { add(Cue::Kind::move); }
  void operator()(event::Rotated /*event*/) const { add(Cue::Kind::rotate); }
  void operator()(event::Held /*event*/) const { add(Cue::Kind::swap); }
  void operator()(event::Morphed /*event*/) const { add(Cue::Kind::swap); }
  void operator()(event::Attacked /*event*/) const {}
  void operator()(event::Cancelled /*event*/) const {}
  void operator()(event::StackChanged /*event*/) const {}
  void operator()(event::LevelUp /*event*/) const { add(Cue::Kind::level); }
  void operator()(event::WonRound /*event*/) const {
    if (own_side) add(Cue::Kind::won);
  }
  void operator()(event::Ended end) const {
    if (own_side && is_win(end.ending)) add(Cue::Kind::won);
    if (own_side && is_loss(end.ending)) add(Cue::Kind::lost);
  }
  void operator()(const event::HardDropped& /*event*/) {
    add(Cue::Kind::hard_drop);
    dropped = true;
  }
  void operator()(const event::Locked& locked) const {
    if (!dropped) add(Cue::Kind::lock);
    if (locked.clear.lines > 0) add(Cue::Kind::clear, locked.clear.lines);
    if (locked.clear.spin != Spin::none) add(Cue::Kind::spin);
    if (locked.clear.combo > 0) add(Cue::Kind::combo, locked.clear.combo);
    if (locked.clear.all_clear) add(Cue::Kind::all_clear);
  }
};

constexpr Millis flight_time{520};

}  // namespace

MatchEffects::MatchEffects(const Replay& replay, const Settings& settings, std::vector<Cue>& cues)
    : MatchEffects(*replay.set, settings, cues) {
  for (const RecordedSeat& seat : std::span(replay.seats).subspan(1))
    boards_.push_back({{}, FadingStack(*replay.set), seat.player.is_person() && !replay.online()});
}

view::Board MatchEffects::board(const Translator& tr, const Game& game, Seat seat) const {
  const Playfield& field = game.field();
  const BoardState& state = boards_.at(ordinal(seat));
  view::Board board = board_view(field, style_);
  state.stack.hide(board, field);
  state.effects.decorate(board, field, style_, tr);
  if (const int waiting = field.garbage_waiting(); waiting > 0 || field.config().mode.versus()) {
    board.garbage = waiting;
    board.garbage_travelling = waiting - field.garbage().ready(game.now());
  }
  return board;
}

std::vector<view::Flight> MatchEffects::flights(const Match& match) const {
  std::vector<view::Flight> flights;
  if (style_.effects == 0) return flights;
  for (const auto& [from, lines, cancelled, age] : attacks_)
    flights.push_back({from, cancelled ? from : match.target_of(from), lines,
                       std::chrono::duration<double>(age) / flight_time});
  return flights;
}

bool MatchEffects::running() const {
  return std::ranges::any_of(
      boards_, [](const BoardState& board) { return board.effects.running() || board.stack.running(); });
}

void MatchEffects::end_effects() {
  for (BoardState& board : boards_) board.effects.end();
  attacks_.clear();
}

void MatchEffects::jump() {
  end_effects();
  for (BoardState& board : boards_) board.stack.forget();
}

void MatchEffects::show(Seat seat, std::span<const Event> events, const Playfield& field) {
  BoardState& board = boards_.at(ordinal(seat));
  board.effects.show(events, field);
  CueCollector collector{*cues_, seat == Seat::first};
  Attack sent{seat};
  Attack cancelled{.from = seat, .cancelled = true};
  for (const Event& event : events) {
    board.stack.on_event(event);
    if (board.heard && !muted_) std::visit([&](const auto& happened) { collector(happened); }, event);
    if (const auto* const attack = std::get_if<event::Attacked>(&event))
      sent.lines = sum_of_lines(sent.lines, attack->lines);
    if (const auto* const cancel = std::get_if<event::Cancelled>(&event))
      cancelled.lines = sum_of_lines(cancelled.lines, cancel->lines);
  }
  for (const Attack& attack : {cancelled, sent}) {
    if (attack.lines > 0) attacks_.push_back(attack);
  }
}

void MatchEffects::advance(Millis time) {
  for (BoardState& board : boards_) {
    board.effects.advance(time);
    board.stack.advance(time);
  }
  for (Attack& attack : attacks_) attack.age += time;
  std::erase_if(attacks_, [](const Attack& attack) { return attack.age >= flight_time; });
}

}  // namespace minowell
