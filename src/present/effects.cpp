#include "present/effects.hpp"

#include <algorithm>
#include <map>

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
  void operator()(event::StackChanged /*event*/) const {}
  void operator()(event::LevelUp /*event*/) const { add(Cue::Kind::level); }
  void operator()(event::WonRound /*event*/) const {
    if (own_side) add(Cue::Kind::won);
  }
  void operator()(event::Ended end) const {
    if (own_side) add(is_win(end.ending) ? Cue::Kind::won : Cue::Kind::lost);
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
  }
};

constexpr Millis flash_time{160};
constexpr Millis trail_time{200};
constexpr Millis clear_time{240};
constexpr Millis callout_time{1600};

double fraction(Millis age, Millis lifetime) {
  return std::chrono::duration<double>(age) / lifetime;
}

void add_trail(view::Board& board, const Rules& rules, const Style& style, const event::HardDropped& drop,
               double age) {
  std::map<int, int> tops;
  for (const Cell cell : rules.cells(drop.piece)) tops[cell.x] = std::max(tops[cell.x], cell.y + 1);
  const Colour colour = style.colour_of(rules.letter(drop.piece.kind), view::Tile::Role::falling);
  for (const auto& [x, top] : tops) {
    const int length = std::min(drop.rows, board.rows - top);
    if (length > 0) board.glows.push_back({view::Glow::Kind::trail, {x, top}, {1, length}, colour, age});
  }
}

void add_flash(view::Board& board, const Rules& rules, const Piece& piece, double age) {
  for (const Cell cell : rules.cells(piece)) {
    if (cell.y < board.rows + board.hidden_rows_shown)
      board.glows.push_back({view::Glow::Kind::lock, cell, {1, 1}, white, age});
  }
}

void add_collapse(view::Board& board, const RowSet& rows, double age) {
  // The stack hangs over the flash for a moment, and then falls with constant acceleration.
  const double fallen = std::max(0.0, age - 0.3) / 0.7;
  // This table says how far each row has fallen, and is indexed by the row's position after the clear.
  std::vector<int> rows_fallen;
  for (int y = 0; y < max_rows; ++y) {
    if (!rows[y]) {
      rows_fallen.push_back(y - static_cast<int>(rows_fallen.size()));
    } else if (y < board.rows + board.hidden_rows_shown) {
      const Colour light = board.skin.value;
      board.glows.push_back({view::Glow::Kind::clear, {0, y}, {board.columns, 1}, light, age});
    }
  }
  for (view::Tile& tile : board.tiles) {
    if (tile.role == view::Tile::Role::locked)
      tile.lift = at_or_last(rows_fallen, tile.at.y) * (1 - fallen * fallen);
  }
}

std::string name_of_clear(const Translator& tr, int lines) {
  constexpr std::array kinds{translatable("Single"), translatable("Double"), translatable("Triple"),
                             translatable("Quad")};
  if (lines == 0) return "";
  return lines <= std::ssize(kinds) ? tr(kinds.at(lines - 1)) : tr("{} lines", lines);
}

}  // namespace

void BoardEffects::on_event(const Event& event) {
  const auto* const locked = std::get_if<event::Locked>(&event);
  if (locked != nullptr || std::holds_alternative<event::StackChanged>(event)) {
    // A flash or a collapse that is still under way no longer describes the stack.
    std::erase_if(recent_, [](const auto& old) { return std::holds_alternative<event::Locked>(old.event); });
  }
  if (locked != nullptr) {
    recent_.push_back({event});
    if (locked->clear.lines > 0 || locked->clear.spin != Spin::none) announcement_ = Announcement{*locked};
  } else if (std::holds_alternative<event::HardDropped>(event)) {
    recent_.push_back({event});
  } else if (const auto* const level_up = std::get_if<event::LevelUp>(&event);
             level_up != nullptr && announcement_) {
    announcement_->new_level = level_up->level;
  }
}

void BoardEffects::advance(Millis time) {
  for (auto& effect : recent_) effect.age += time;
  std::erase_if(recent_, [](const auto& effect) { return effect.age >= clear_time; });
  if (announcement_) announcement_->age += time;
  if (announcement_ && announcement_->age >= callout_time) announcement_.reset();
}

void BoardEffects::decorate(view::Board& board, const Rules& rules, const Style& style) const {
  if (!style.motion) return;
  for (const auto& [event, age] : recent_) {
    const auto* const locked = std::get_if<event::Locked>(&event);
    if (locked == nullptr) {
      if (age < trail_time)
        add_trail(board, rules, style, std::get<event::HardDropped>(event), fraction(age, trail_time));
    } else if (locked->rows.any()) {
      add_collapse(board, locked->rows, fraction(age, clear_time));
    } else if (age < flash_time) {
      add_flash(board, rules, locked->piece, fraction(age, flash_time));
    }
  }
}

view::Callout BoardEffects::callout(const Translator& tr, const Rules& rules) const {
  if (!announcement_) return {};
  const auto& [locked, new_level, age] = *announcement_;
  const Clear& clear = locked.clear;
  const char letter = rules.letter(locked.piece.kind);
  view::Callout callout{.name = name_of_clear(tr, clear.lines), .age = fraction(age, callout_time)};
  if (clear.spin == Spin::full) callout.lead = tr("{}-spin", letter);
  if (clear.spin == Spin::mini) callout.lead = tr("{}-spin mini", letter);
  if (clear.all_clear && !rules.scoring.all_clear.empty()) callout.notes.push_back(tr("All clear"));
  if (clear.back_to_back > 0) callout.notes.push_back(tr("B2B ×{}", clear.back_to_back));
  if (rules.attack.surge_chain > 0 && clear.broken_chain >= rules.attack.surge_chain)
    callout.notes.push_back(tr("Surge"));
  if (clear.combo > 0 && rules.scoring.combo > 0) callout.notes.push_back(tr("Combo ×{}", clear.combo));
  if (new_level) callout.notes.push_back(tr("Level {}", *new_level));
  return callout;
}

MatchEffects::MatchEffects(const Replay& replay, const Settings& settings, std::vector<Cue>& cues)
    : MatchEffects(*replay.set, settings, cues) {
  for (const RecordedSeat& seat : std::span(replay.seats).subspan(1))
    boards_.push_back({{}, FadingStack(*replay.set), seat.player.is_person()});
}

view::Board MatchEffects::board(const Playfield& field, Seat seat) const {
  view::Board board = board_view(field, style_);
  boards_.at(ordinal(seat)).stack.hide(board, field);
  of_board(seat).decorate(board, field.rules(), style_);
  return board;
}

bool MatchEffects::running() const {
  return std::ranges::any_of(
      boards_, [](const BoardState& board) { return board.effects.running() || board.stack.running(); });
}

void MatchEffects::end_effects() {
  for (BoardState& board : boards_) board.effects = {};
}

void MatchEffects::jump() {
  end_effects();
  for (BoardState& board : boards_) board.stack.forget();
}

void MatchEffects::show(Seat seat, std::span<const Event> events) {
  BoardState& board = boards_.at(ordinal(seat));
  CueCollector collector{*cues_, seat == Seat::first};
  for (const Event& event : events) {
    board.effects.on_event(event);
    board.stack.on_event(event);
    if (board.heard && !muted_) std::visit(collector, event);
  }
}

void MatchEffects::advance(Millis time) {
  for (BoardState& board : boards_) {
    board.effects.advance(time);
    board.stack.advance(time);
  }
}

}  // namespace minowell
