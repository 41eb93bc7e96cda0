#include "present/board_effects.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

#include "engine/random.hpp"
#include "present/board_view.hpp"
#include "present/callout.hpp"

namespace minowell {
namespace {

constexpr Millis flash_time{160};
constexpr Millis trail_time{200};
constexpr Millis nudge_time{140};
constexpr Millis collapse_time{240};
constexpr Millis burst_time{750};
constexpr Millis aura_time{900};
constexpr Millis greying_time{500};
constexpr Millis callout_time{1600};

double fraction(Millis age, Millis lifetime) {
  return std::chrono::duration<double>(age) / lifetime;
}

template <class Effects>
void grow_older(Effects& effects, Millis time, Millis lifetime) {
  for (auto& effect : effects) effect.age += time;
  std::erase_if(effects, [&](const auto& effect) { return effect.age >= lifetime; });
}

/// Rises quickly from 0 to 1, and settles back to 0 as the age reaches 1.
double jolt(double age) {
  return std::sin(std::numbers::pi * std::sqrt(std::min(age, 1.0)));
}

/// Returns how much of an event a clear is, from 0.2 for a single up to 1.
double weight_of(const Clear& clear) {
  if (clear.all_clear || is_difficult_clear(clear.lines, clear.spin)) return 1;
  return std::min(0.8, 0.2 * clear.lines + 0.08 * clear.combo);
}

void add_trail(view::Board& board, const Rules& rules, const event::HardDropped& drop, view::Glow trail) {
  std::map<int, int> tops;
  for (const Cell cell : rules.cells(drop.piece)) tops[cell.x] = std::max(tops[cell.x], cell.y + 1);
  for (const auto& [x, top] : tops) {
    trail.at = {x, top};
    trail.size = {1, std::min(drop.rows, board.rows - top)};
    if (trail.size.y > 0) board.glows.push_back(trail);
  }
}

void add_collapse(view::Board& board, const RowSet& rows, double age) {
  // The stack hangs over the gap for a moment, and then falls with constant acceleration.
  const double fallen = std::max(0.0, age - 0.3) / 0.7;
  // This table says how far each row has fallen, and is indexed by the row's position after the clear.
  std::vector<int> rows_fallen;
  for (int y = 0; y < max_rows; ++y) {
    if (!rows[y]) rows_fallen.push_back(y - static_cast<int>(rows_fallen.size()));
  }
  // The ghost rides on the stack in one piece, so it is never drawn inside the cleared lines.
  int ghost_top = 0;
  for (const view::Tile& tile : board.tiles)
    ghost_top = std::max(ghost_top, tile.role == view::Tile::Role::ghost ? tile.at.y : 0);
  for (view::Tile& tile : board.tiles) {
    if (tile.role == view::Tile::Role::locked || tile.role == view::Tile::Role::ghost)
      tile.lift = at_or_last(rows_fallen, tile.role == view::Tile::Role::ghost ? ghost_top : tile.at.y) *
                  (1 - fallen * fallen);
  }
}

/// Adds the splinters of one cell. Each flies outwards and falls, on a path that depends only on the cell.
void add_splinters(view::Board& board, Cell cell, Colour colour, double force, double age) {
  Random random(static_cast<std::uint64_t>(cell.y) * max_columns + cell.x, Random::Stream::pieces);
  const auto between = [&](double low, double high) {
    return std::lerp(low, high, random.below(1000) / 1000.0);
  };
  const double outwards = (cell.x + 0.5) / board.columns - 0.5;
  const double flown = 1 - (1 - age) * (1 - age);
  for (int count = static_cast<int>(3 * force + between(0, 1)); count >= 1; --count) {
    const view::Offset reach{force * (outwards * between(5, 22) + between(-2, 2)), force * between(-1, 6)};
    const view::Offset at{cell.x + 0.5 + reach.x * flown, cell.y + 0.5 + reach.y * flown - 3 * age * age};
    // A splinter that stays on the board fades sooner, since the next piece has to be placed there.
    const bool on_board = at.x > 0 && at.x < board.columns;
    board.particles.push_back({at, between(0.16, 0.46) * (1 - age / 2), colour,
                               on_board ? std::pow(1 - age, 3) : std::min(1.0, 2 * (1 - age))});
  }
}

/// Turns the stack grey from the floor up, as far as that fraction of the board.
void add_greying(view::Board& board, double fraction) {
  const Colour grey = mixed(palette::garbage, board.skin.board, 0.3);
  for (view::Tile& tile : board.tiles) {
    if (tile.role == view::Tile::Role::locked &&
        tile.at.y < fraction * (board.rows + board.hidden_rows_shown)) {
      // A player's own skin chooses its tiles by letter.
      tile.letter = Board::garbage_cell;
      tile.colour = grey;
    }
  }
}

/// Returns -1 or 1 if the falling piece touches the left or the right wall, and otherwise 0.
int wall_touched(const Playfield& field) {
  if (!field.piece()) return 0;
  const Shape& shape = field.rules().shape(*field.piece());
  const int x = field.piece()->at.x;
  return (x + shape.high().x == field.board().columns() - 1 ? 1 : 0) - (x + shape.low().x == 0 ? 1 : 0);
}

}  // namespace

bool BoardEffects::allow_flash(bool is_clear) {
  // A plain lock leaves the last flash of the three for a clear.
  if (flashes_.size() >= (is_clear ? 3U : 2U)) return false;
  flashes_.emplace_back();
  return true;
}

void BoardEffects::on_lock(const event::Locked& locked, const Rules& rules) {
  const Clear& clear = locked.clear;
  const bool flashes = allow_flash(clear.lines > 0);
  lock_ = {{{locked, flashes}}};
  if (clear.lines > 0 || clear.spin != Spin::none) announcement_ = {{{locked}}};
  if (flashes && weight_of(clear) > 0.5) aura_ = {{clear}};
  if (!stack_) return;
  stack_->fill(rules.shape(locked.piece), locked.piece.at, rules.letter(locked.piece.kind));
  Burst burst{clear};
  for (int y = 0; y < stack_->height(); ++y) {
    for (int x = 0; locked.rows[y] && x < stack_->columns(); ++x)
      burst.cells.emplace_back(Cell{x, y}, stack_->at({x, y}));
  }
  stack_->clear_full_rows();
  if (clear.lines > 0) bursts_.push_back({std::move(burst)});
}

void BoardEffects::show(std::span<const Event> events, const Playfield& field) {
  for (const Event& event : events) {
    if (const auto* const locked = std::get_if<event::Locked>(&event)) {
      on_lock(*locked, field.rules());
    } else if (const auto* const drop = std::get_if<event::HardDropped>(&event)) {
      drops_.push_back({*drop});
    } else if (const auto* const ended = std::get_if<event::Ended>(&event)) {
      ending_ = {{ended->ending}};
    } else if (const auto* const level_up = std::get_if<event::LevelUp>(&event)) {
      for (auto& announcement : announcement_) announcement.what.new_level = level_up->level;
    } else if (std::holds_alternative<event::Moved>(event) && wall_touched(field) != 0) {
      nudge_ = {{wall_touched(field)}};
    } else if (std::holds_alternative<event::StackChanged>(event)) {
      // A flash or a collapse that is still under way no longer describes the stack.
      lock_.clear();
      stack_.reset();
    }
  }
}

void BoardEffects::advance(Millis time) {
  grow_older(drops_, time, trail_time);
  grow_older(bursts_, time, burst_time);
  grow_older(lock_, time, collapse_time);
  grow_older(announcement_, time, callout_time);
  grow_older(aura_, time, aura_time);
  grow_older(nudge_, time, nudge_time);
  grow_older(ending_, time, greying_time);
  grow_older(flashes_, time, Millis{1001});
}

void BoardEffects::end() {
  // The flashes still count, since the player has seen them.
  BoardEffects fresh;
  fresh.flashes_ = std::move(flashes_);
  *this = std::move(fresh);
}

bool BoardEffects::running() const {
  // A burst and an aura end before their announcement does.
  return !drops_.empty() || !lock_.empty() || !announcement_.empty() || !nudge_.empty() || !ending_.empty();
}

void BoardEffects::add_motion(view::Board& board, const Playfield& field, const Style& style) const {
  const Rules& rules = field.rules();
  const auto colour_of = [&](char letter) {
    return style.colour_of(letter, view::Tile::Role::falling, levels_up(field));
  };
  for (const auto& [drop, age] : drops_) {
    const double gone = fraction(age, trail_time);
    add_trail(
        board, rules, drop,
        {view::Glow::Kind::trail, {}, {}, colour_of(rules.letter(drop.piece.kind)), gone, style.effects});
    board.push.y = -0.2 * style.effects * jolt(gone);
  }
  for (const auto& [direction, age] : nudge_)
    board.push.x = 0.14 * direction * style.effects * jolt(fraction(age, nudge_time));
  for (const auto& [clear, age] : aura_) {
    const double left = 1 - fraction(age, aura_time);
    board.aura = {colour_of_clear(rules, clear).value_or(palette::quiet),
                  weight_of(clear) * style.effects * left * left};
  }
  for (const auto& [ending, age] : ending_) {
    const double gone = fraction(age, greying_time);
    if (ending != Ending::retired)
      board.aura = {is_win(ending) ? palette::good : palette::bad, style.effects * (1 - gone)};
    if (is_loss(ending)) board.push.y = -0.25 * style.effects * jolt(gone);
  }
  for (const auto& [burst, age] : bursts_) {
    const double force = style.effects * (0.25 + 0.75 * weight_of(burst.clear));
    for (const auto& [cell, letter] : burst.cells)
      add_splinters(board, cell, colour_of(letter), force, fraction(age, burst_time));
  }
}

void BoardEffects::decorate(view::Board& board, const Playfield& field, const Style& style,
                            const Translator& tr) const {
  const Rules& rules = field.rules();
  const bool moves = style.effects > 0;
  if (field.ending() && is_loss(*field.ending()))
    add_greying(board, moves && !ending_.empty() ? fraction(ending_.front().age, greying_time) : 1);
  if (!moves) return;
  if (!style.skin.text_screen) add_motion(board, field, style);
  for (const auto& [announcement, age] : announcement_) {
    if (counts_as_all_clear(rules, announcement.locked.clear))
      board.banner = {tr("All clear"), palette::accent, view::Banner::Kind::ribbon,
                      fraction(age, callout_time)};
  }
  add_lock(board, rules, style);
}

void BoardEffects::add_lock(view::Board& board, const Rules& rules, const Style& style) const {
  for (const auto& [lock, age] : lock_) {
    const auto& [piece, rows, clear] = lock.locked;
    const auto flash = [&, flashes = lock.flashes](view::Glow glow) {
      glow.strength = style.effects;
      if (flashes && glow.age < 1 && glow.at.y < board.rows + board.hidden_rows_shown)
        board.glows.push_back(glow);
    };
    const Colour light =
        mixed(board.skin.value, colour_of_clear(rules, clear).value_or(board.skin.value), 0.3);
    for (int y = 0; y < max_rows; ++y) {
      if (rows[y])
        flash({view::Glow::Kind::clear, {0, y}, {board.columns, 1}, light, fraction(age, collapse_time)});
    }
    if (rows.any()) {
      add_collapse(board, rows, style.skin.text_screen ? 0 : fraction(age, collapse_time));
    } else {
      for (const Cell cell : rules.cells(piece))
        flash({view::Glow::Kind::lock, cell, {1, 1}, white, fraction(age, flash_time)});
    }
  }
}

view::Callout BoardEffects::callout(const Translator& tr, const Playfield& field, const Style& style) const {
  view::Callout callout;
  for (const auto& [announcement, age] : announcement_) {
    callout = callout_for(tr, field.rules(), announcement.locked, style.effects > 0);
    if (announcement.new_level) callout.notes.push_back(tr("Level {}", *announcement.new_level));
    callout.age = style.effects > 0 ? fraction(age, callout_time) : view::Banner::steady;
  }
  callout.badge = back_to_back_badge(tr, field);
  return callout;
}

}  // namespace minowell
