#include "window/paint.hpp"

#include <algorithm>
#include <utility>

#include "app/wrap.hpp"
#include "window/paint_page.hpp"
#include "window/paint_stage.hpp"
#include "window/paint_timeline.hpp"

namespace minowell::window {
namespace {

void paint_backdrop(Canvas& canvas, const Box& whole) {
  constexpr int bands = 16;  // As many as there are shades between the two colours.
  for (int band = 0; band < bands; ++band) {
    canvas.fill({0, whole.height * band / bands, whole.width, whole.height / bands},
                {mixed(palette::backdrop_top, palette::backdrop, band / (bands - 1.0))});
  }
}

/// Returns the width that the hints take, and paints them if there is somewhere to.
double set_hints(Canvas& canvas, const std::vector<view::Hint>& hints, double scale,
                 std::optional<Box> line) {
  const Type cap{12 * scale, Face::bold, palette::text, Align::centre};
  const Type label{13 * scale, Face::regular, palette::quiet};
  double x = 0;
  const auto next_box = [&](double width, double gap) {
    const Box box = line.value_or(Box{}).centred(0, 21 * scale);
    return Box{line.value_or(Box{}).x + std::exchange(x, x + width + gap * scale), box.y, width, box.height};
  };
  for (const view::Hint& hint : hints) {
    for (const std::string& key : hint.keys) {
      const Box box = next_box(std::max(21 * scale, canvas.width_of(key, cap) + 12 * scale), 4);
      if (!line) continue;
      canvas.fill_round(box, 5, {palette::raised});
      canvas.text(box, key, cap);
    }
    x += 3 * scale;
    const Box box = next_box(canvas.width_of(hint.label, label), 17);
    if (line) canvas.text(box, hint.label, label);
  }
  return x - 17 * scale;
}

void paint_hints(Canvas& canvas, const std::vector<view::Hint>& hints, Box line, bool centred) {
  double scale = 1;
  while (scale > 0.6 && set_hints(canvas, hints, scale, std::nullopt) > line.width) scale -= 0.04;
  if (centred) line = line.centred(set_hints(canvas, hints, scale, std::nullopt), line.height);
  set_hints(canvas, hints, scale, line);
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
  Box hints = room.cut_bottom(24);
  room.cut_bottom(12);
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
    paint_duel(easel.canvas, *duel, room);
  } else {
    paint_stage(easel, std::get<view::Stage>(view.body), room);
  }
  if (view.dialog) {
    easel.canvas.fill(whole, {palette::backdrop, 0.74});
    paint_dialog(easel, *view.dialog, room);
  }

  paint_hints(easel.canvas, hints_of(view), hints, page == nullptr);
  if (!view.notice.empty()) paint_notice(easel.canvas, view.notice, whole);
}

}  // namespace minowell::window
