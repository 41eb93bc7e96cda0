#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "terminal/draw.hpp"

namespace minowell::terminal {

void draw_bar(Grid& grid, const Rect& line, double fraction, Colour lit) {
  for (int x = 0; x < line.width; ++x) {
    const bool done = x < std::lround(fraction * line.width);
    grid.put({line.x + x, line.y}, done ? grid.pick(U"━", U"=") : grid.pick(U"─", U"-"),
             {done ? lit : palette::garbage});
  }
}

void draw_chart(Grid& grid, const view::Chart& chart, Rect rect) {
  if (rect.height < 3) return;
  grid.text(rect.cut_top(1), capitals(chart.title), {palette::logo});
  if (!chart.remark.empty() && rect.height > 2) {
    rect = rect.cut_top(9);
    grid.text(rect.cut_bottom(1), chart.remark, {palette::accent});
  }
  if (chart.points.empty()) {
    for (const std::string& line : grid.lines_of(chart.placeholder, rect.width)) {
      grid.text(rect.cut_top(1), line, {palette::quiet});
    }
    return;
  }
  rect = rect.cut_top(8);
  Rect labels = rect.cut_left(grid.width_of(chart.scale.back()));
  grid.text(labels.cut_top(1), chart.scale.back(), {palette::quiet}, Align::right);
  grid.text(labels.cut_bottom(1), chart.scale.front(), {palette::quiet}, Align::right);
  rect.cut_left(1);

  // If there are more points than bars, the earliest are left out.
  const int count = static_cast<int>(chart.points.size());
  const int bars = std::clamp(rect.width, 1, count);
  const std::span<const double> points = std::span(chart.points).last(bars);
  const double* const marked = &points[std::max(0, chart.marked.value_or(count - 1) - (count - bars))];
  const int step = std::clamp(rect.width / bars, 1, 3);
  const std::u32string_view eighths = grid.pick(U" ▁▂▃▄▅▆▇█", U" ___===##");
  for (const double& fraction : points) {
    const Rect bar = rect.cut_left(step).cut_left(std::max(1, step - 1));
    const Pen pen{&fraction == marked ? palette::accent : palette::graph};
    int left = 1 + static_cast<int>(std::lround(fraction * (8 * bar.height - 1)));
    for (int y = bar.bottom() - 1; left > 0; --y, left -= 8) {
      grid.put({bar.x, y}, std::u32string(bar.width, eighths[std::min(left, 8)]), pen);
    }
  }
}

}  // namespace minowell::terminal
