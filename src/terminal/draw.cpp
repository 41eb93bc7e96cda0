#include "terminal/draw.hpp"

#include <algorithm>

#include "app/wrap.hpp"
#include "terminal/draw_page.hpp"
#include "terminal/draw_stage.hpp"
#include "terminal/hints.hpp"

namespace minowell::terminal {
namespace {

void draw_notice(Grid& grid, const std::string& notice) {
  Rect room = grid.area();
  for (const std::string& line :
       wrapped(notice, [&](auto& part) { return grid.width_of(part) <= room.width - 2; })) {
    const Rect row = room.cut_top(1);
    grid.fill(row, palette::accent);
    grid.text(row.inset(1, 0), line, {black});
  }
}

}  // namespace

Hotspots draw(Grid& grid, const view::View& view) {
  Hotspots hotspots;
  const Hints hints(grid, view.hints);
  Rect room = grid.area();
  Rect middle = room;
  if (const auto* const page = std::get_if<view::Page>(&view.body)) {
    room = room.centred(std::min(room.width, 100), std::min(room.height, 32)).inset(1, 0);
    if (room.height > smallest_terminal.y + 2) room.cut_top(1);
    const Rect foot = room.cut_bottom(hints.lines(room.width - 4));
    room.cut_bottom(1);
    draw_page(grid, hotspots, *page, room);
    hints.draw_lines(grid, foot.inset(2, 0), Align::left);
  } else {
    middle = draw_stage(grid, std::get<view::Stage>(view.body), view.hints.empty());
    const Rect foot = room.cut_bottom(hints.lines(room.width));
    grid.fill(foot, palette::backdrop);
    hints.draw_lines(grid, foot, Align::centre);
  }
  if (view.dialog) draw_dialog(grid, hotspots, *view.dialog, middle);
  if (!view.notice.empty()) draw_notice(grid, view.notice);
  return hotspots;
}

void draw_size_needed(Grid& grid, const Translator& tr) {
  const Rect area = grid.area();
  // The size comes first, as there may be room for nothing else.
  const std::string text =
      tr("{}x{} is needed, and this terminal is {}x{}. The game waits until it is larger.",
         smallest_terminal.x, smallest_terminal.y, area.width, area.height);
  const auto lines =
      wrapped(text, [&](const std::string& line) { return grid.width_of(line) <= area.width; });
  Rect room = area.centred(area.width, std::min(area.height, static_cast<int>(lines.size())));
  for (const std::string& line : lines) grid.text(room.cut_top(1), line, {palette::accent}, Align::centre);
}

}  // namespace minowell::terminal
