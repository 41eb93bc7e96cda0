#include "window/paint.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "view/wrap.hpp"
#include "window/paint_page.hpp"
#include "window/paint_stage.hpp"
#include "window/paint_timeline.hpp"

namespace minowell::window {
namespace {

using Hints = std::span<const view::Hint>;

constexpr double hint_line = 25;

void paint_backdrop(Canvas& canvas, const Box& whole) {
  constexpr int bands = 16;  // As many as there are shades between the two colours.
  for (int band = 0; band < bands; ++band) {
    canvas.fill({0, whole.height * band / bands, whole.width, whole.height / bands},
                {mixed(palette::backdrop_top, palette::backdrop, band / (bands - 1.0))});
  }
}

/// Returns the width that the hints take, and paints them if there is somewhere to.
double set_hints(Easel& easel, Hints hints, double scale, std::optional<Box> line) {
  Canvas& canvas = easel.canvas;
  const Type cap{12 * scale, Face::bold, palette::text, Align::centre};
  Type label{13 * scale, Face::regular, palette::quiet};
  double x = 0;
  const auto next_box = [&](double width, double gap) {
    const Box box = line.value_or(Box{}).centred(0, 21 * scale);
    return Box{line.value_or(Box{}).x + std::exchange(x, x + width + gap * scale), box.y, width, box.height};
  };
  for (const view::Hint& hint : hints) {
    const double start = x;
    for (const std::string& key : hint.keys) {
      const Box box = next_box(std::max(21 * scale, canvas.width_of(key, cap) + 12 * scale), 4);
      if (!line) continue;
      canvas.fill_round(box, 5, {palette::raised});
      canvas.text(box, key, cap);
    }
    x += 3 * scale;
    const Box box = next_box(canvas.width_of(hint.label, label), 17);
    if (!line) continue;
    const Box whole{line->x + start, line->y, box.right() - line->x - start, line->height};
    label.colour = easel.offer(hint, whole) ? palette::accent : palette::quiet;
    canvas.text(box, hint.label, label);
  }
  return x - 17 * scale;
}

/// One, unless the type would have to shrink too far.
std::vector<Hints> lines_of(Easel& easel, Hints hints, double width) {
  const auto fit_at = [&](double scale) { return set_hints(easel, hints, scale, std::nullopt) <= width; };
  // The full size is measured anyway, and each other size has its glyphs loaded anew.
  if (fit_at(1) || fit_at(0.85)) return {hints};
  return {hints.first(hints.size() / 2), hints.subspan(hints.size() / 2)};
}

void paint_hints(Easel& easel, Hints hints, Box line, bool centred) {
  double scale = 1;
  while (scale > 0.6 && set_hints(easel, hints, scale, std::nullopt) > line.width) scale -= 0.04;
  if (centred) line = line.centred(set_hints(easel, hints, scale, std::nullopt), line.height);
  set_hints(easel, hints, scale, line);
}

void paint_notice(Canvas& canvas, const std::string& notice, Box room) {
  const Type type{14, Face::regular, black, Align::centre};
  const auto lines =
      wrapped(notice, [&](auto& line) { return canvas.width_of(line, type) <= room.width - 40; });
  Box box = room.cut_top(20 * static_cast<double>(lines.size()) + 6);
  canvas.fill(box, {palette::accent});
  box.cut_top(3);
  for (const std::string& line : lines) canvas.text(box.cut_top(20), line, type);
}

}  // namespace

void paint(Easel& easel, const view::View& view) {
  const Box whole = easel.canvas.begin();
  paint_backdrop(easel.canvas, whole);
  Box room = whole.inset(22, 14);
  const std::vector<Hints> hint_lines = lines_of(easel, hints_of(view), room.width);
  // A well keeps its size while a dialog's hints stand in for its own.
  const auto* const stage = std::get_if<view::Stage>(&view.body);
  const std::size_t lines_kept = stage != nullptr ? lines_of(easel, stage->guide, room.width).size() : 1;
  Box hints = room.cut_bottom(hint_line * static_cast<double>(std::max(lines_kept, hint_lines.size())));
  room.cut_bottom(11);
  if (view.timeline) {
    paint_timeline(easel, *view.timeline, room.cut_bottom(timeline_height));
    room.cut_bottom(10);
  }
  if (!view.caption.empty())
    easel.canvas.text(room.cut_bottom(30).cut_bottom(22), view.caption,
                      {16, Face::regular, palette::accent, Align::centre});
  const auto* const page = std::get_if<view::Page>(&view.body);
  if (page != nullptr) {
    paint_page(easel, *page, room);
    hints = hints.centred(std::min(hints.width, 1080.0), hints.height).inset(16, 0);
  } else if (const auto* const duel = std::get_if<view::Duel>(&view.body)) {
    paint_duel(easel, *duel, room);
  } else {
    paint_stage(easel, *stage, room);
  }
  if (view.dialog) {
    easel.canvas.fill(whole, {palette::backdrop, 0.86});
    paint_dialog(easel, *view.dialog, Box{whole}.cut_top(whole.height - 35));
  }

  hints = hints.cut_bottom(hint_line * static_cast<double>(hint_lines.size()));
  for (const Hints line : hint_lines) paint_hints(easel, line, hints.cut_top(hint_line), page == nullptr);
  if (!view.notice.empty()) paint_notice(easel.canvas, view.notice, whole);
}

}  // namespace minowell::window
