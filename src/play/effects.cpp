#include "play/effects.hpp"

#include <algorithm>
#include <map>

namespace minowell {
namespace {

constexpr Millis flash_time{160};
constexpr Millis trail_time{200};
constexpr Millis clear_time{240};
constexpr Millis callout_time{1600};

double share(Millis age, Millis lifetime) {
  return std::chrono::duration<double>(age) / lifetime;
}

void add_trail(view::Well& well, const Rules& rules, const Style& style, const event::Dropped& drop,
               double age) {
  std::map<int, int> tops;
  for (const Cell cell : rules.cells(drop.piece)) tops[cell.x] = std::max(tops[cell.x], cell.y + 1);
  const Colour colour = style.colour_of(rules.letter(drop.piece.kind), view::Tile::Role::falling);
  for (const auto& [x, top] : tops) {
    const int length = std::min(drop.rows, well.rows - top);
    if (length > 0) well.glows.push_back({view::Glow::Kind::trail, {x, top}, {1, length}, colour, age});
  }
}

void add_flash(view::Well& well, const Rules& rules, const Piece& piece, double age) {
  for (const Cell cell : rules.cells(piece)) {
    if (cell.y < well.rows + well.sky_rows)
      well.glows.push_back({view::Glow::Kind::lock, cell, {1, 1}, white, age});
  }
}

void add_collapse(view::Well& well, const RowSet& rows, double age) {
  // The stack hangs for a moment over the flash, and then falls as a stone would.
  const double fallen = std::max(0.0, age - 0.3) / 0.7;
  std::vector<int> rows_fallen;  // By the row where a cell is now.
  for (int y = 0; y < max_rows; ++y) {
    if (!rows[y]) {
      rows_fallen.push_back(y - static_cast<int>(rows_fallen.size()));
    } else if (y < well.rows + well.sky_rows) {
      const Colour light = well.skin.value;
      well.glows.push_back({view::Glow::Kind::clear, {0, y}, {well.columns, 1}, light, age});
    }
  }
  for (view::Tile& tile : well.tiles) {
    if (tile.role == view::Tile::Role::locked)
      tile.lift = at_or_last(rows_fallen, tile.at.y) * (1 - fallen * fallen);
  }
}

std::string name_of_clear(const Translator& tr, int rows) {
  constexpr std::array kinds{wording("Single"), wording("Double"), wording("Triple"), wording("Four")};
  if (rows == 0) return "";
  return rows <= std::ssize(kinds) ? tr(kinds.at(rows - 1)) : tr("{} lines", rows);
}

}  // namespace

void Effects::notice(const Event& event) {
  const auto* const locked = std::get_if<event::Locked>(&event);
  if (locked != nullptr || std::holds_alternative<event::StackChanged>(event)) {
    // A flash or a collapse that is still under way no longer describes the stack.
    std::erase_if(recent_, [](const auto& old) { return std::holds_alternative<event::Locked>(old.event); });
  }
  if (locked != nullptr) {
    recent_.push_back({event});
    if (locked->clear.rows > 0 || locked->clear.spin != Spin::none) announced_ = Announcement{*locked};
  } else if (std::holds_alternative<event::Dropped>(event)) {
    recent_.push_back({event});
  } else if (const auto* const rose = std::get_if<event::LevelRose>(&event); rose != nullptr && announced_) {
    announced_->new_level = rose->level;
  }
}

void Effects::pass(Millis time) {
  for (auto& effect : recent_) effect.age += time;
  std::erase_if(recent_, [](const auto& effect) { return effect.age >= clear_time; });
  if (announced_) announced_->age += time;
  if (announced_ && announced_->age >= callout_time) announced_.reset();
}

void Effects::decorate(view::Well& well, const Rules& rules, const Style& style) const {
  if (!style.motion) return;
  for (const auto& [event, age] : recent_) {
    const auto* const locked = std::get_if<event::Locked>(&event);
    if (locked == nullptr) {
      if (age < trail_time)
        add_trail(well, rules, style, std::get<event::Dropped>(event), share(age, trail_time));
    } else if (locked->rows.any()) {
      add_collapse(well, locked->rows, share(age, clear_time));
    } else if (age < flash_time) {
      add_flash(well, rules, locked->piece, share(age, flash_time));
    }
  }
}

view::Callout Effects::callout(const Translator& tr, const Rules& rules) const {
  if (!announced_) return {};
  const auto& [locked, new_level, age] = *announced_;
  const Clear& clear = locked.clear;
  const char letter = rules.letter(locked.piece.kind);
  view::Callout callout{.name = name_of_clear(tr, clear.rows), .age = share(age, callout_time)};
  if (clear.spin == Spin::full) callout.lead = tr("{}-spin", letter);
  if (clear.spin == Spin::mini) callout.lead = tr("{}-spin mini", letter);
  if (clear.emptied_well && !rules.scoring.empty_well.empty()) callout.notes.push_back(tr("All clear"));
  if (clear.back_to_back > 0) callout.notes.push_back(tr("Back-to-back ×{}", clear.back_to_back));
  if (clear.combo > 0 && rules.scoring.combo > 0) callout.notes.push_back(tr("Combo ×{}", clear.combo));
  if (new_level) callout.notes.push_back(tr("Level {}", *new_level));
  return callout;
}

}  // namespace minowell
