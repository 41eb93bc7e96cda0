#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "terminal/draw.hpp"
#include "terminal/prompts.hpp"

// A terminal shows the effects that are worth their bytes: the sparks of a clear, and the banners.

namespace minowell::terminal {
namespace {

/// Returns the character in which a point of the board lies.
Cell character_at(const Rect& inside, int scale, view::Offset point) {
  const double rows_per_cell = scale == half_scale ? 0.5 : scale;
  return {inside.x + static_cast<int>(std::floor(2 * rows_per_cell * point.x)),
          inside.bottom() - 1 - static_cast<int>(std::floor(rows_per_cell * point.y))};
}

Rect banner_plate(const Grid& grid, const std::string& text, Rect inside) {
  return inside.cut_top(inside.height * 2 / 3)
      .centred(std::clamp(inside.width, grid.width_of(text), grid.width_of(text) + 6), 3);
}

}  // namespace

void draw_effects_behind(Grid& grid, const view::Board& board, const Rect& inside, int scale) {
  // Half blocks take their colours from what is behind them, so nothing else may be there.
  if (scale == half_scale) return;
  for (const view::Particle& particle : board.particles) {
    const Cell at = character_at(inside, scale, particle.at);
    if (inside.contains(at) && particle.size > 0.24)
      grid.put(at, particle.size > 0.33 ? U"*" : U"+", {particle.colour, {}, Weight::bold});
  }
  const view::Banner& banner = board.banner;
  if (banner.text.empty() || banner.kind == view::Banner::Kind::sign ||
      grid.width_of(banner.text) > inside.width)
    return;
  const Rect line = banner_plate(grid, banner.text, inside).inset(0, 1);
  const bool ribbon = banner.kind == view::Banner::Kind::ribbon;
  const Pen pen{board.skin.legible(banner.colour), {}, ribbon ? Weight::inverse : Weight::bold};
  if (ribbon) grid.put({inside.x, line.y}, std::u32string(inside.width, U' '), pen);
  grid.text({inside.x, line.y, inside.width, 1}, capitals(banner.text), pen, Align::centre);
}

void draw_effects_over(Grid& grid, const view::Board& board, Rect inside) {
  const view::Banner& banner = board.banner;
  const Rect for_sign = board.keys.empty() ? inside : inside.cut_top(inside.height / 3);
  if (!banner.text.empty() && banner.kind == view::Banner::Kind::sign) {
    const std::string text = capitals(banner.text);
    const Rect plate = banner_plate(grid, text, for_sign);
    grid.fill(plate, palette::raised);
    grid.text(plate.inset(0, 1), text, {banner.colour, {}, Weight::bold}, Align::centre);
  }
  const Prompts keys(grid, board.keys);
  const Cell size = keys.column_size();
  if (board.keys.empty() || size.x > inside.width || size.y > inside.height) return;
  const Rect list = inside.centred(size.x, inside.height).cut_top(size.y);
  Hotspots none;
  grid.fill(list, board.skin.board);
  keys.draw_column(grid, none, list, board.skin.value, board.skin.label);
}

}  // namespace minowell::terminal
