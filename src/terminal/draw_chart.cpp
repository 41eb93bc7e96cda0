#include "terminal/draw_chart.hpp"

#include <algorithm>
#include <cmath>

#include "formats/text.hpp"
#include "view/wrap.hpp"

namespace minowell::terminal {

void draw_bar(Grid& grid, const Rect& line, double share, Colour lit) {
  for (int x = 0; x < line.width; ++x) {
    const bool done = x < std::lround(share * line.width);
    grid.put({line.x + x, line.y}, done ? grid.pick(U"━", U"=") : grid.pick(U"─", U"-"),
             {done ? lit : palette::garbage});
  }
}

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

  // Several points share a bar where the peaks matter, and otherwise the earliest are left out.
  const int count = static_cast<int>(chart.points.size());
  const int bars = std::clamp(rect.width, 1, count);
  const auto bar_of = [&](int point) {
    return chart.peaks ? static_cast<int>(std::int64_t{point} * bars / count) : point - (count - bars);
  };
  std::vector<double> points(bars);
  for (int point = chart.peaks ? 0 : count - bars; point < count; ++point)
    points[bar_of(point)] = std::max(points[bar_of(point)], chart.points[point]);
  const double* const marked = &points[std::max(0, bar_of(chart.marked.value_or(count - 1)))];
  const int step = std::clamp(rect.width / bars, 1, 3);
  const std::u32string_view eighths = grid.pick(U" ▁▂▃▄▅▆▇█", U" ___===##");
  for (const double& share : points) {
    const Rect bar = rect.cut_left(step).cut_left(std::max(1, step - 1));
    const Pen pen{&share == marked ? palette::accent : palette::graph};
    int left = 1 + static_cast<int>(std::lround(share * (8 * bar.height - 1)));
    for (int y = bar.bottom() - 1; left > 0; --y, left -= 8) {
      grid.put({bar.x, y}, std::u32string(bar.width, eighths[std::min(left, 8)]), pen);
    }
  }
}

}  // namespace minowell::terminal
