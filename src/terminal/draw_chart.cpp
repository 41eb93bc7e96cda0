#include "terminal/draw_chart.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "app/wrap.hpp"
#include "formats/text.hpp"

namespace minowell::terminal {

void draw_chart(Grid& grid, const view::Chart& chart, Rect rect) {
  if (rect.height < 3) return;
  grid.text(rect.cut_top(1), capitals(chart.title), {palette::logo});
  if (chart.points.empty()) {
    for (const std::string& line :
         wrapped(chart.excuse, [&](const auto& part) { return grid.width_of(part) <= rect.width; })) {
      grid.text(rect.cut_top(1), line, {palette::quiet});
    }
    return;
  }
  rect = rect.cut_top(8);
  Rect labels = rect.cut_left(grid.width_of(chart.scale.back()));
  grid.text(labels.cut_top(1), chart.scale.back(), {palette::quiet}, Align::right);
  grid.text(labels.cut_bottom(1), chart.scale.front(), {palette::quiet}, Align::right);
  rect.cut_left(1);

  const auto points = std::span(chart.points).last(std::min<std::size_t>(chart.points.size(), rect.width));
  const int step = std::clamp(rect.width / std::max(1, static_cast<int>(points.size())), 1, 3);
  const std::u32string_view eighths = grid.pick(U" ▁▂▃▄▅▆▇█", U" ___===##");
  for (const double& share : points) {
    const Rect bar = rect.cut_left(step).cut_left(std::max(1, step - 1));
    const Pen pen{&share == &points.back() ? palette::accent : palette::graph};
    int left = 1 + static_cast<int>(std::lround(share * (8 * bar.height - 1)));
    for (int y = bar.bottom() - 1; left > 0; --y, left -= 8) {
      grid.put({bar.x, y}, std::u32string(bar.width, eighths[std::min(left, 8)]), pen);
    }
  }
}

}  // namespace minowell::terminal
