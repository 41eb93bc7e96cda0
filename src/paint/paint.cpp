#include "paint/paint.hpp"

#include <algorithm>
#include <ranges>

#include "paint/prompts.hpp"
#include "paint/touch.hpp"

namespace minowell::paint {
namespace {

void paint_backdrop(Canvas& canvas, const Box& whole) {
  constexpr int bands = 16;  // There are this many shades between the two colours.
  for (int band = 0; band < bands; ++band) {
    canvas.fill({0, whole.height * band / bands, whole.width, whole.height / bands},
                {mixed(palette::backdrop_top, palette::backdrop, band / (bands - 1.0))});
  }
}

constexpr TextStyle notice_style{14, Face::regular, black, Align::centre};

double notice_height(Canvas& canvas, const std::string& notice, const Box& room) {
  return 20 * static_cast<double>(canvas.lines_of(notice, notice_style, room.width - 40).size()) + 6;
}

void paint_notice(Canvas& canvas, const std::string& notice, Box room) {
  Box box = room.cut_top(notice_height(canvas, notice, room));
  canvas.fill(box, {palette::accent});
  box.cut_top(3);
  for (const std::string& line : canvas.lines_of(notice, notice_style, room.width - 40))
    canvas.text(box.cut_top(20), line, notice_style);
}

/// Paints a toast over the key guide, where it hides no piece. A finger has buttons there, and gets it at the
/// top.
void paint_toast(Canvas& canvas, const std::string& toast, Box room) {
  const TextStyle style{14, Face::bold, palette::text, Align::centre};
  const std::vector<std::string> lines = canvas.lines_of(toast, style, room.width - 60);
  double width = 0;
  for (const std::string& line : lines) width = std::max(width, canvas.width_of(line, style));
  const double height = 20 * static_cast<double>(lines.size());
  Box box =
      (canvas.touched() ? room.cut_top(height + 32) : room.cut_bottom(height + 32)).centred(width, height);
  canvas.fill_round(box.inset(-18, -9), 12, {palette::raised});
  canvas.outline(box.inset(-18, -9), 12, 1.5, {palette::accent});
  for (const std::string& line : lines) canvas.text(box.cut_top(20), line, style);
}

void paint_mark(Canvas& canvas, view::Timeline::Mark mark, const Box& track) {
  using Kind = view::Timeline::Mark::Kind;
  // Clears stand above the track and faults hang below it, and the start of a round crosses it.
  constexpr auto tops = enum_table<Kind>(-9.0, -13.0, 4.0, -13.0);
  constexpr auto heights = enum_table<Kind>(5.0, 9.0, 6.0, 23.0);
  canvas.fill(
      {track.x + track.width * mark.fraction - 1, track.centre().y + tops[mark.kind], 2, heights[mark.kind]},
      {mark.colour()});
}

/// Paints a replay's timeline at the bottom of `room`, and cuts its height off that.
void paint_timeline(PaintContext& context, const view::Timeline& timeline, Box& room) {
  Canvas& canvas = context.canvas;
  Box box = room.cut_bottom(canvas.tall() ? 106 : 66);
  room.cut_bottom(8);
  box = box.centred(std::min(box.width, 916.0), box.height);
  canvas.fill_round(box, 10, {palette::card});
  box = box.inset(14, 4);
  Box line = box.cut_bottom(32);
  Box title = box.cut_top(canvas.tall() ? 22 : 26);
  Box state = canvas.tall() ? box.cut_top(22) : line.cut_left(226);
  Box legend = canvas.tall() ? box : title.cut_right(270);
  context.hotspots.push_back({state, {}});
  canvas.text(state.cut_right(124), timeline.clock, {14, Face::regular, palette::text, Align::right});
  canvas.text(state, timeline.state, {15, Face::bold, palette::accent});
  for (const view::KeyLight& light : std::views::reverse(timeline.key_lights)) {
    if (canvas.tall()) break;
    paint_keycap(canvas, light.key, line.cut_right(keycap_width(canvas, light.key)),
                 light.lit ? palette::accent : palette::raised);
    line.cut_right(4);
  }
  for (const auto& [kind, label] : std::views::reverse(timeline.legend)) {
    const TextStyle style{11.5, Face::regular, palette::quiet};
    canvas.text(legend.cut_right(canvas.width_of(label, style)), label, style);
    canvas.fill(legend.cut_right(8).centred(3, 10), {view::Timeline::Mark{kind}.colour()});
    legend.cut_right(10);
  }
  canvas.text(title, timeline.title, {14, Face::bold});
  line = line.inset(canvas.tall() ? -6 : 10, 0);
  for (const view::Timeline::Mark mark : timeline.marks) paint_mark(canvas, mark, line.inset(8, 0));
  paint_slider(context, timeline.fraction, {}, line, true);
}

/// Returns the prompts that the body has of its own. They keep their room while a dialog's prompts replace
/// them, so the board keeps its size.
Prompts own_guide(const Canvas& canvas, const view::Body& body) {
  // A tall stage has no room for a guide among its panels.
  const auto* const stage = std::get_if<view::Stage>(&body);
  if (stage != nullptr && canvas.tall() && !guide_panel_of(*stage).empty()) return guide_panel_of(*stage);
  return std::visit(
      []<class Body>(const Body& shown) -> Prompts {
        if constexpr (std::is_same_v<Body, view::Page>) {
          return {};
        } else {
          return shown.guide;
        }
      },
      body);
}

void paint_body(PaintContext& context, const view::View& view, const Box& room) {
  if (const auto* const page = std::get_if<view::Page>(&view.body)) {
    paint_page(context, *page, room);
  } else if (const auto* const duel = std::get_if<view::Duel>(&view.body)) {
    paint_duel(context, *duel, room);
  } else if (const auto* const arena = std::get_if<view::Arena>(&view.body)) {
    paint_arena(context, *arena, room);
  } else if (const auto* const study = std::get_if<view::Study>(&view.body)) {
    paint_study(context, *study, room);
  } else if (const auto* const inside = std::get_if<view::Inside>(&view.body)) {
    paint_inside(context.canvas, *inside, room);
  } else {
    paint_stage(context, std::get<view::Stage>(view.body), view, room);
  }
}

/// Paints the view with a line of key prompts at its foot.
void paint_for_keys(PaintContext& context, const view::View& view, const Box& whole, Box room) {
  Canvas& canvas = context.canvas;
  const bool is_page = std::holds_alternative<view::Page>(view.body);
  Prompts guide = own_guide(canvas, view.body);
  // A tall screen can spare only two lines for a guide that will fade. The pause has all the keys.
  while (canvas.tall() && view.guide_opacity && prompt_lines(canvas, guide, room.width).size() > 2)
    guide = guide.first(guide.size() - 1);
  const std::vector<Prompts> lines =
      prompt_lines(canvas, view.prompts.empty() ? guide : view.prompts, room.width);
  const std::size_t lines_kept = is_page ? std::max<std::size_t>(lines.size(), canvas.tall() ? 2 : 1)
                                         : prompt_lines(canvas, guide, room.width).size();
  Box foot = Box{room}.cut_bottom(prompt_line * static_cast<double>(lines.size()));
  // Even with no guide, a wide screen keeps a line free for the prompts of a dialog.
  room.cut_bottom(prompt_line *
                      static_cast<double>(std::max<std::size_t>(lines_kept, canvas.tall() ? 0 : 1)) +
                  (canvas.tall() ? 4 : 11));
  if (view.timeline) paint_timeline(context, *view.timeline, room);
  paint_body(context, view, room);
  if (is_page && !canvas.tall()) foot = foot.centred(std::min(foot.width, 1080.0), foot.height).inset(16, 0);
  if (view.dialog) {
    canvas.fill(whole, {palette::backdrop, 0.86});
    canvas.fill(Box{whole}.cut_bottom(whole.bottom() - foot.y), {palette::backdrop});
    paint_dialog(context, *view.dialog, Box{whole}.cut_top(foot.y).inset(12, 6));
  }
  const double alpha = view.prompts.empty() ? view.guide_opacity.value_or(1) : 1;
  for (const Prompts line : lines) {
    // A toast takes the place of the last line.
    if (alpha > 0 && (view.toast.empty() || line.data() != lines.back().data()))
      paint_prompt_line(context, line, foot.cut_top(prompt_line), !is_page || canvas.tall(), alpha);
  }
}

/// Paints the view with buttons in place of its prompts.
void paint_for_touch(PaintContext& context, const view::View& view, const Box& whole, Box room) {
  Canvas& canvas = context.canvas;
  const view::Touch& touch = *view.touch;
  Box for_dialog = room;
  paint_touch_buttons(context, touch, room);
  if (touch.gestures) {
    const Box line = room.cut_bottom(prompt_line + 2);
    paint_prompt_line(context, touch.help, line, true, view.guide_opacity.value_or(1));
  }
  const Prompts prompts = view.dialog || view.prompts.empty() ? own_guide(canvas, view.body) : view.prompts;
  paint_prompt_buttons(context, prompts, touch.buttons.empty() ? 3 : 1, room);
  if (view.timeline) paint_timeline(context, *view.timeline, room);
  paint_body(context, view, room);
  if (!view.dialog) return;
  canvas.fill(whole, {palette::backdrop, 0.86});
  // A keyboard on the screen covers the lower half, so a dialog with a field keeps to the upper one.
  if (view.dialog->field) for_dialog.height *= canvas.tall() ? 0.5 : 0.62;
  Box foot = for_dialog.cut_bottom(canvas.tall() ? 48 : 60);
  if (!view.dialog->field) canvas.fill(Box{whole}.cut_bottom(whole.bottom() - foot.y), {palette::backdrop});
  paint_dialog(context, *view.dialog, for_dialog);
  paint_prompt_buttons(context, view.prompts, 1, foot);
}

}  // namespace

void paint(PaintContext& context, const view::View& view) {
  Canvas& canvas = context.canvas;
  const Box whole = canvas.begin(room_for_touch(view));
  canvas.set_touched(view.touch.has_value());
  paint_backdrop(canvas, whole);
  Box room = canvas.tall() ? whole.inset(12, 10) : whole.inset(22, 14);
  const bool has_title =
      std::holds_alternative<view::Page>(view.body) || std::holds_alternative<view::Study>(view.body);
  if (has_title && !view.notice.empty()) room.cut_top(notice_height(canvas, view.notice, whole) - 6);
  (view.touch ? paint_for_touch : paint_for_keys)(context, view, whole, room);
  if (!view.toast.empty()) paint_toast(canvas, view.toast, whole);
  if (!view.notice.empty()) paint_notice(canvas, view.notice, whole);
}

}  // namespace minowell::paint
