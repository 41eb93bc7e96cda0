#include "paint/paint.hpp"

#include <algorithm>
#include <ranges>
#include <span>
#include <utility>

#include "view/wrap.hpp"

namespace minowell::paint {
namespace {

using Prompts = std::span<const view::Prompt>;

constexpr double prompt_line = 25;
constexpr double timeline_height = 36;

void paint_backdrop(Canvas& canvas, const Box& whole) {
  constexpr int bands = 16;  // There are this many shades between the two colours.
  for (int band = 0; band < bands; ++band) {
    canvas.fill({0, whole.height * band / bands, whole.width, whole.height / bands},
                {mixed(palette::backdrop_top, palette::backdrop, band / (bands - 1.0))});
  }
}

/// Lays out key prompts side by side, and returns their width. It paints them too if `line` is given, so that
/// measuring and painting cannot disagree.
double lay_out_prompts(PaintContext& context, Prompts prompts, double scale, std::optional<Box> line) {
  Canvas& canvas = context.canvas;
  const TextStyle cap{12 * scale, Face::bold, palette::text, Align::centre};
  TextStyle label{13 * scale, Face::regular, palette::quiet};
  double x = 0;
  const auto next_box = [&](double width, double gap) {
    const Box box = line.value_or(Box{}).centred(0, 21 * scale);
    return Box{line.value_or(Box{}).x + std::exchange(x, x + width + gap * scale), box.y, width, box.height};
  };
  for (const view::Prompt& prompt : prompts) {
    const double start = x;
    for (const std::string& key : prompt.keys) {
      const Box box = next_box(std::max(21 * scale, canvas.width_of(key, cap) + 12 * scale), 4);
      if (!line) continue;
      canvas.fill_round(box, 5, {palette::raised});
      canvas.text(box, key, cap);
    }
    x += 3 * scale;
    const Box box = next_box(canvas.width_of(prompt.label, label), 17);
    if (!line) continue;
    const Box whole{line->x + start, line->y, box.right() - line->x - start, line->height};
    label.colour = context.add_prompt_hotspot(prompt, whole) ? palette::accent : palette::quiet;
    canvas.text(box, prompt.label, label);
  }
  return x - 17 * scale;
}

/// Returns the prompts as one line, or as two if one line would make the text too small.
std::vector<Prompts> lines_of(PaintContext& context, Prompts prompts, double width) {
  const auto fit_at = [&](double scale) {
    return lay_out_prompts(context, prompts, scale, std::nullopt) <= width;
  };
  // The full size is tried first because it is measured anyway, whereas any other size must load its glyphs
  // anew.
  if (fit_at(1) || fit_at(0.85)) return {prompts};
  return {prompts.first(prompts.size() / 2), prompts.subspan(prompts.size() / 2)};
}

void paint_prompts(PaintContext& context, Prompts prompts, Box line, bool centred) {
  double scale = 1;
  while (scale > 0.6 && lay_out_prompts(context, prompts, scale, std::nullopt) > line.width) scale -= 0.04;
  if (centred) line = line.centred(lay_out_prompts(context, prompts, scale, std::nullopt), line.height);
  lay_out_prompts(context, prompts, scale, line);
}

void paint_notice(Canvas& canvas, const std::string& notice, Box room) {
  const TextStyle style{14, Face::regular, black, Align::centre};
  const auto lines =
      wrapped(notice, [&](auto& line) { return canvas.width_of(line, style) <= room.width - 40; });
  Box box = room.cut_top(20 * static_cast<double>(lines.size()) + 6);
  canvas.fill(box, {palette::accent});
  box.cut_top(3);
  for (const std::string& line : lines) canvas.text(box.cut_top(20), line, style);
}

void paint_timeline(PaintContext& context, const view::Timeline& timeline, Box box) {
  Canvas& canvas = context.canvas;
  box = box.centred(std::min(box.width, 916.0), box.height);
  canvas.fill_round(box, 10, {palette::card});
  box = box.inset(14, 0);
  const Box state = box.cut_left(112);
  canvas.text(state, timeline.state, {15, Face::bold, palette::accent});
  context.hotspots.push_back({state, {}});
  canvas.text(box.cut_left(124), timeline.clock, {14, Face::regular, palette::text, Align::right});
  for (const view::KeyLight& light : std::views::reverse(timeline.key_lights)) {
    const TextStyle style{12, Face::bold, light.lit ? black : palette::quiet, Align::centre};
    const Box cap = box.cut_right(std::max(22.0, canvas.width_of(light.key, style) + 12)).inset(0, 7);
    canvas.fill_round(cap, 5, {light.lit ? palette::accent : palette::raised});
    canvas.text(cap, light.key, style);
    box.cut_right(4);
  }
  paint_slider(context, timeline.fraction, {}, box.inset(10, 0), true);
}

}  // namespace

void paint(PaintContext& context, const view::View& view) {
  const Box whole = context.canvas.begin();
  paint_backdrop(context.canvas, whole);
  Box room = whole.inset(22, 14);
  const std::vector<Prompts> prompt_lines = lines_of(context, prompts_of(view), room.width);
  // The stage's own guide keeps its room while a dialog's prompts replace it, so the board keeps its size.
  const auto* const stage = std::get_if<view::Stage>(&view.body);
  const auto* const inside = std::get_if<view::Inside>(&view.body);
  Prompts guide;
  if (stage != nullptr) guide = stage->guide;
  if (inside != nullptr) guide = inside->guide;
  const std::size_t lines_kept = lines_of(context, guide, room.width).size();
  Box prompts = room.cut_bottom(prompt_line * static_cast<double>(std::max(lines_kept, prompt_lines.size())));
  room.cut_bottom(11);
  if (view.timeline) {
    paint_timeline(context, *view.timeline, room.cut_bottom(timeline_height));
    room.cut_bottom(10);
  }
  if (!view.caption.empty())
    context.canvas.text(room.cut_bottom(30).cut_bottom(22), view.caption,
                        {16, Face::regular, palette::accent, Align::centre});
  const auto* const page = std::get_if<view::Page>(&view.body);
  if (page != nullptr) {
    paint_page(context, *page, room);
    prompts = prompts.centred(std::min(prompts.width, 1080.0), prompts.height).inset(16, 0);
  } else if (const auto* const duel = std::get_if<view::Duel>(&view.body)) {
    paint_duel(context, *duel, room);
  } else if (const auto* const arena = std::get_if<view::Arena>(&view.body)) {
    paint_arena(context, *arena, room);
  } else if (inside != nullptr) {
    paint_inside(context.canvas, *inside, room);
  } else {
    paint_stage(context, *stage, room);
  }
  if (view.dialog) {
    context.canvas.fill(whole, {palette::backdrop, 0.86});
    paint_dialog(context, *view.dialog, Box{whole}.cut_top(whole.height - 35));
  }

  prompts = prompts.cut_bottom(prompt_line * static_cast<double>(prompt_lines.size()));
  for (const Prompts line : prompt_lines)
    paint_prompts(context, line, prompts.cut_top(prompt_line), page == nullptr);
  if (!view.notice.empty()) paint_notice(context.canvas, view.notice, whole);
}

}  // namespace minowell::paint
