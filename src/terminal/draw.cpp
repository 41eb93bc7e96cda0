#include "terminal/draw.hpp"

#include <algorithm>
#include <ranges>

#include "terminal/prompts.hpp"
#include "view/wrap.hpp"

namespace minowell::terminal {
namespace {

/// Draws a notice on lines that it takes from the bottom of `room`. A running game can spare only one line.
void draw_notice(Grid& grid, Hotspots& hotspots, const std::string& notice, Rect& room, bool one_line) {
  if (notice.empty()) return;
  const Fits fits = [&](const std::string& part) { return grid.width_of(part) <= room.width - 2; };
  const auto lines = one_line ? std::vector{shortened(notice, "…", fits)} : wrapped(notice, fits);
  Rect banner = room.cut_bottom(std::min(3, static_cast<int>(lines.size())));
  grid.fill(banner, palette::accent);
  cover(hotspots, banner);
  for (const std::string& line : lines) grid.text(banner.cut_top(1).inset(1, 0), line, {black});
}

void draw_toast(Grid& grid, const std::string& toast) {
  Rect room = grid.area();
  const std::vector<std::string> lines = grid.lines_of(toast, room.width - 2);
  room = room.cut_bottom(static_cast<int>(lines.size()));
  for (const std::string& line : lines) {
    const Rect row = room.cut_top(1);
    grid.put({row.x, row.y}, std::u32string(row.width, U' '), {palette::accent});
    grid.text(row, ' ' + line + ' ', {palette::accent, {}, Weight::inverse}, Align::centre);
  }
}

char glyph_of(view::Timeline::Mark::Kind kind) {
  return enum_table<view::Timeline::Mark::Kind>('.', '+', '!', '|')[kind];
}

/// This visitor draws each kind of body with its prompts and notice, and returns the area on which to centre
/// a dialog.
struct Layout {
  Grid& grid;
  Hotspots& hotspots;
  const view::View& view;
  Prompts prompts{grid, view.prompts};
  Rect room = grid.area();

  bool shows_guide() const { return view.prompts.empty() && view.guide_opacity.value_or(1) > 0.5; }

  /// Draws a replay's title and legend on the top line, if the board can spare that.
  void draw_title() {
    constexpr int lines_for_a_board = 25;
    if (!view.timeline || room.height <= lines_for_a_board) return;
    Rect line = room.cut_top(1).inset(1, 0);
    for (const auto& [kind, label] : std::views::reverse(view.timeline->legend)) {
      if (kind != view::Timeline::Mark::Kind::clear &&
          line.width > grid.width_of(view.timeline->title + label) + 4)
        grid.text(line.cut_right(grid.width_of(label) + 4),
                  "  " + std::string(1, glyph_of(kind)) + ' ' + label, {view::Timeline::Mark{kind}.colour()});
    }
    grid.text(line, view.timeline->title, {palette::text, {}, Weight::bold});
  }

  /// Draws a replay's title to the right of the panels, if there is room for it there.
  void draw_title_in_corner(const Rect& board) {
    constexpr int panels_width = 16;
    Rect corner = Rect{room}.cut_right(room.right() - board.right() - panels_width).cut_top(4);
    if (corner.width < 18) return;
    for (const std::string& line : grid.lines_of(view.timeline->title, corner.width))
      grid.text(corner.cut_top(1), line, {palette::text, {}, Weight::bold});
  }

  Rect operator()(const view::Page& page) {
    draw_notice(grid, hotspots, view.notice, room, false);
    room = room.centred(std::min(room.width, 100), std::min(room.height, 36)).inset(1, 0);
    if (room.height > smallest_terminal.y + 2) room.cut_top(1);
    const Rect foot = room.cut_bottom(prompts.lines(room.width - 4));
    room.cut_bottom(1);
    draw_page(grid, hotspots, page, room);
    prompts.draw_lines(grid, hotspots, foot.inset(2, 0), Align::left);
    return grid.area();
  }

  Rect operator()(const view::Duel& duel) {
    return draw_match([&] { draw_duel(grid, duel, room); });
  }

  Rect operator()(const view::Arena& arena) {
    return draw_match([&] { draw_arena(grid, hotspots, arena, room); });
  }

  template <class DrawBoards>
  Rect draw_match(DrawBoards draw_boards) {
    draw_title();
    Rect line = room.cut_bottom(view.timeline ? 1 : 0);
    // Full-size cells need 23 lines. If that leaves none for the guide, it replaces the timeline's key
    // lights.
    const bool crowded = room.height == 23;
    const Rect foot = crowded ? line.cut_right(line.width - 36) : room.cut_bottom(1);
    if (std::optional<view::Timeline> timeline = view.timeline) {
      if (crowded) timeline->key_lights.clear();
      draw_timeline(grid, hotspots, *timeline, line);
    }
    draw_boards();
    if (!view.prompts.empty() || shows_guide())
      Prompts(grid, prompts_of(view)).draw_lines(grid, hotspots, foot, Align::centre);
    draw_notice(grid, hotspots, view.notice, room, !view.dialog);
    return grid.area();
  }

  Rect operator()(const view::Inside& inside) {
    // The key guide gets a second line from 22 lines on, and a third from 27.
    const int most_lines = std::clamp((room.height - 12) / 5, 1, 3);
    const Rect foot = room.cut_bottom(std::min(most_lines, Prompts(grid, inside.guide).lines(room.width)));
    draw_inside(grid, inside, room);
    Prompts(grid, prompts_of(view)).draw_lines(grid, hotspots, foot, Align::centre);
    draw_notice(grid, hotspots, view.notice, room, !view.dialog);
    return grid.area();
  }

  Rect operator()(const view::Study& study) {
    draw_study(grid, hotspots, study, prompts_of(view), room);
    draw_notice(grid, hotspots, view.notice, room, false);
    return grid.area();
  }

  Rect operator()(const view::Stage& stage) {
    draw_title();
    // A caption may come and go beside tools, and then the board must keep its size.
    const Rect last_line =
        room.cut_bottom(view.timeline || !view.caption.empty() || !stage.tools.empty() ? 1 : 0);
    if (!view.dialog) grid.text(last_line, view.caption, {palette::accent}, Align::centre);
    const Rect board = draw_stage(grid, hotspots, stage, room, shows_guide());
    if (view.timeline) draw_timeline(grid, hotspots, *view.timeline, last_line);
    if (view.timeline && room.y == 0) draw_title_in_corner(board);
    draw_notice(grid, hotspots, view.notice, room, !view.dialog);
    const Rect foot = room.cut_bottom(prompts.lines(room.width));
    grid.fill(foot, palette::backdrop);
    cover(hotspots, foot);
    prompts.draw_lines(grid, hotspots, foot, Align::centre);
    return board;
  }
};

}  // namespace

Hotspots draw(Grid& grid, const view::View& view) {
  Hotspots hotspots;
  const Rect middle = std::visit(Layout{grid, hotspots, view}, view.body);
  if (view.dialog) draw_dialog(grid, hotspots, *view.dialog, middle);
  if (!view.toast.empty()) draw_toast(grid, view.toast);
  return hotspots;
}

void draw_size_needed(Grid& grid, const Translator& tr) {
  const Rect area = grid.area();
  // The size comes first, as there may be room for nothing else.
  const std::string text =
      tr("{}x{} is needed, and this terminal is {}x{}. The game waits until it is larger.",
         smallest_terminal.x, smallest_terminal.y, area.width, area.height);
  const auto lines = grid.lines_of(text, area.width);
  Rect room = area.centred(area.width, std::min(area.height, static_cast<int>(lines.size())));
  for (const std::string& line : lines) grid.text(room.cut_top(1), line, {palette::accent}, Align::centre);
}

void draw_timeline(Grid& grid, Hotspots& hotspots, const view::Timeline& timeline, Rect line) {
  grid.fill(line, palette::card);
  line = line.centred(std::min(line.width, 110), 1).inset(1, 0);
  const Rect state = line.cut_left(std::max(9, grid.width_of(timeline.state) + 1));
  grid.text(state, timeline.state, {palette::accent, {}, Weight::bold});
  hotspots.push_back({state, {}});
  grid.text(line.cut_left(grid.width_of(timeline.clock) + 1), timeline.clock, {});
  for (const view::KeyLight& light : std::views::reverse(timeline.key_lights)) {
    grid.text(line.cut_right(grid.width_of(light.key)), light.key,
              light.lit ? Pen{palette::accent, {}, Weight::inverse} : Pen{palette::quiet});
    line.cut_right(1);
  }
  draw_bar(grid, line, timeline.fraction, palette::accent);
  for (const view::Timeline::Mark mark : timeline.marks) {
    const auto x = static_cast<int>(mark.fraction * (line.width - 1));
    // Plain clears would leave nothing of a short bar.
    if (mark.kind != view::Timeline::Mark::Kind::clear && line.width > 0)
      grid.put({line.x + x, line.y}, std::u32string(1, glyph_of(mark.kind)),
               {mark.colour(), {}, mark.fraction <= timeline.fraction ? Weight::bold : Weight::normal});
  }
  if (line.width > 0)
    grid.put({line.x + static_cast<int>(timeline.fraction * (line.width - 1)), line.y}, grid.pick(U"●", U"O"),
             {palette::accent});
  for (int x = 0; x < line.width; ++x) {
    hotspots.push_back({{line.x + x, line.y, 1, 1}, {.percent = 100 * x / std::max(1, line.width - 1)}});
  }
}

}  // namespace minowell::terminal
