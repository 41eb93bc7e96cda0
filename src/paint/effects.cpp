#include "paint/effects.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "paint/prompts.hpp"

namespace minowell::paint {
namespace {

/// Paints a vertical gradient from `paint` at one end to transparent at the other.
void paint_fade(Canvas& canvas, const Box& box, Paint paint, bool strong_at_top) {
  constexpr int bands = 24;
  for (int band = 0; band < bands; ++band) {
    const double strength = (strong_at_top ? bands - band : band + 1.0) / bands;
    canvas.fill({box.x, box.y + box.height * band / bands, box.width, box.height / bands},
                {paint.colour, paint.alpha * strength * strength});
  }
}

void paint_glow(Canvas& canvas, const view::Glow& glow, const BoardLayout& layout) {
  const Box box = layout.box_of(glow.at, glow.size);
  const double strength = glow.strength * (1 - glow.age);
  switch (glow.kind) {
    case view::Glow::Kind::trail: paint_fade(canvas, box, {glow.colour, 0.32 * strength}, false); break;
    case view::Glow::Kind::lock:
      canvas.fill_round(box, layout.cell * 0.12, {glow.colour, 0.6 * strength});
      break;
    case view::Glow::Kind::clear:
      // A line burns down to a bright bar, which shoots out past the walls.
      canvas.fill(box, {glow.colour, 0.5 * strength * strength});
      canvas.fill_round(
          box.centred(box.width + 2 * layout.cell * std::sqrt(glow.age), layout.cell * 0.5 * (1 - glow.age)),
          layout.cell, {glow.colour, std::min(1.0, 2 * strength)});
      break;
  }
}

Face banner_face(const Skin& skin) {
  return skin.fixed_pitch ? Face::fixed : Face::bold;
}

/// Returns the line of the board on which a banner stands, which is clear of both a new piece and a low
/// stack.
Box banner_line(const BoardLayout& layout, double height) {
  return Box{layout.inside}.cut_top(layout.inside.height * 0.64).centred(layout.inside.width, height);
}

void paint_ribbon(Canvas& canvas, const view::Board& board, const BoardLayout& layout) {
  const view::Banner& banner = board.banner;
  // It rushes in from the left, drifts across the middle, and rushes out to the right.
  const double off_centre = 2 * banner.age - 1;
  const double across = 0.5 * std::pow(off_centre, 21) + 0.03 * off_centre;
  const double alpha = std::min(1.0, 6 * (1 - std::abs(off_centre)));
  const double size = layout.inside.width / 6;
  const Box band = banner_line(layout, size * 2);
  const Colour colour = board.skin.legible(banner.colour);
  canvas.fill(band, {colour, 0.16 * alpha});
  for (const double y : {band.y - 2, band.bottom()}) canvas.fill({band.x, y, band.width, 2}, {colour, alpha});
  canvas.clip(band);
  canvas.text(band.inset(6, 0).moved(across * band.width, 0), capitals(banner.text),
              {size, banner_face(board.skin), colour, Align::centre, alpha});
  canvas.clip(std::nullopt);
}

void paint_flourish(Canvas& canvas, const view::Board& board, const BoardLayout& layout) {
  const view::Banner& banner = board.banner;
  const double size = layout.inside.width / (banner.text.size() > 3 ? 5.5 : 3.2);
  const double leaving = std::max(0.0, 2 * banner.age - 1);
  canvas.text(banner_line(layout, size).moved(0, -layout.cell * leaving * leaving), capitals(banner.text),
              {size, banner_face(board.skin), board.skin.legible(banner.colour), Align::centre, 1 - leaving});
}

/// Paints a word in a dark band across the board, or a number of the countdown in a ring.
void paint_sign(Canvas& canvas, const view::Board& board, const BoardLayout& layout) {
  const std::string text = capitals(board.banner.text);
  TextStyle style{layout.inside.width / 3.6, Face::bold, board.banner.colour, Align::centre};
  if (text.size() > 1) {
    // A board that is only a few cells wide lets the band stick out.
    const double width = std::max(layout.inside.width, std::min(layout.inside.height / 2, 200.0));
    while (canvas.width_of(text, style) > width * 0.88) style.size *= 0.9;
    const Box band = banner_line(layout, 0).centred(width, style.size * 1.7);
    canvas.halo(band, 0, style.size, {style.colour, 0.25});
    canvas.fill(band, {palette::backdrop, 0.9});
    for (const double y : {band.y, band.bottom() - 2})
      canvas.fill({band.x, y, band.width, 2}, {style.colour});
    canvas.text(band, text, style);
    return;
  }
  // The ring makes room for any keys that are listed under it.
  const double side = style.size * 1.45;
  const Box line =
      board.keys.empty() ? banner_line(layout, side) : Box{layout.inside}.cut_top(layout.inside.width * 0.76);
  const Box ring = line.centred(side, side);
  canvas.halo(ring, side, style.size * 0.6, {style.colour, 0.28});
  canvas.fill_round(ring, side, {palette::backdrop, 0.94});
  canvas.outline(ring, side / 2, 2, {style.colour});
  canvas.text(ring, text, style);
}

}  // namespace

void paint_aura(Canvas& canvas, const view::Board& board, const BoardLayout& layout) {
  if (board.aura.strength > 0) {
    canvas.halo(layout.inside, 0, layout.cell * 7, {board.aura.colour, 0.2 * board.aura.strength});
    canvas.halo(layout.inside, 0, layout.cell, {board.aura.colour, 0.5 * board.aura.strength});
  }
}

void paint_effects_behind(Canvas& canvas, const view::Board& board, const BoardLayout& layout) {
  const Skin& skin = board.skin;
  if (board.danger)
    paint_fade(canvas, Box{layout.inside}.cut_top(layout.inside.height / 3), {palette::bad, 0.22}, true);
  if (board.banner.text.empty()) {
    const double size = layout.inside.width / 2.3;
    canvas.text(banner_line(layout, size), board.watermark,
                {size, banner_face(skin), mixed(skin.board, skin.value, 0.12), Align::centre});
  }
  for (const view::Glow& glow : board.glows) {
    if (glow.kind != view::Glow::Kind::lock) paint_glow(canvas, glow, layout);
  }
  for (const view::Particle& particle : board.particles) {
    const Box at{layout.inside.x + particle.at.x * layout.cell,
                 layout.inside.bottom() - particle.at.y * layout.cell};
    canvas.fill(at.centred(particle.size * layout.cell, particle.size * layout.cell),
                {particle.colour, particle.opacity});
  }
  if (board.banner.text.empty()) return;
  if (board.banner.kind == view::Banner::Kind::ribbon) paint_ribbon(canvas, board, layout);
  if (board.banner.kind == view::Banner::Kind::flourish) paint_flourish(canvas, board, layout);
}

void paint_effects_over(Canvas& canvas, const view::Board& board, const BoardLayout& layout) {
  for (const view::Glow& glow : board.glows) {
    if (glow.kind == view::Glow::Kind::lock) paint_glow(canvas, glow, layout);
  }
  if (!board.banner.text.empty() && board.banner.kind == view::Banner::Kind::sign)
    paint_sign(canvas, board, layout);
  if (board.keys.empty()) return;
  Box room = Box{layout.inside}.cut_bottom(layout.inside.height - layout.inside.width * 0.68).inset(3, 2);
  room.height = std::min(room.height, (prompt_line + 1) * static_cast<double>(board.keys.size()));
  canvas.fill(room, {board.skin.board, 0.8});
  paint_prompt_list(canvas, board.keys, room, board.skin.value);
}

}  // namespace minowell::paint
