#include "terminal/draw_timeline.hpp"

#include <algorithm>
#include <ranges>

#include "terminal/draw_chart.hpp"

namespace minowell::terminal {

void draw_timeline(Grid& grid, Hotspots& hotspots, const view::Timeline& timeline, Rect line) {
  grid.fill(line, palette::card);
  line = line.centred(std::min(line.width, 110), 1).inset(1, 0);
  const Rect state = line.cut_left(std::max(9, grid.width_of(timeline.state) + 1));
  grid.text(state, timeline.state, {palette::accent, {}, Weight::bold});
  hotspots.push_back({state, {}});
  grid.text(line.cut_left(grid.width_of(timeline.clock) + 1), timeline.clock, {});
  for (const view::Lamp& lamp : std::views::reverse(timeline.lamps)) {
    grid.text(line.cut_right(grid.width_of(lamp.key)), lamp.key,
              lamp.lit ? Pen{palette::accent, {}, Weight::inverse} : Pen{palette::quiet});
    line.cut_right(1);
  }
  draw_bar(grid, line, timeline.share, palette::accent);
  for (int x = 0; x < line.width; ++x) {
    hotspots.push_back({{line.x + x, line.y, 1, 1}, {.percent = 100 * x / std::max(1, line.width - 1)}});
  }
}

}  // namespace minowell::terminal
