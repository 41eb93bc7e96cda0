#include "window/paint_chart.hpp"

#include <algorithm>

#include "formats/text.hpp"

namespace minowell::window {

void paint_chart(Canvas& canvas, const view::Chart& chart, Box box) {
  canvas.text(box.cut_top(18), capitals(chart.title), {12, Face::bold, palette::quiet});
  if (chart.points.size() < 2) {
    canvas.text(box, chart.excuse, {14, Face::regular, palette::quiet, Align::centre});
    return;
  }
  const Type type{11.5, Face::regular, palette::quiet, Align::right};
  double widest = 0;
  for (const std::string& label : chart.scale) widest = std::max(widest, canvas.width_of(label, type));
  box = box.inset(0, 10);
  const Box labels = box.cut_left(widest);
  box.cut_left(8);
  for (double step = 0; const std::string& label : chart.scale) {
    const double y = box.bottom() - box.height * step++ / static_cast<double>(chart.scale.size() - 1);
    canvas.fill({box.x, y, box.width, canvas.in_whole_pixels(1)}, {palette::raised});
    canvas.text({labels.x, y - 8, labels.width, 16}, label, type);
  }
  box = box.inset(5, 0);
  std::vector<Point> points;
  points.reserve(chart.points.size());
  for (const double share : chart.points) {
    const double across = static_cast<double>(points.size()) / static_cast<double>(chart.points.size() - 1);
    points.push_back({box.x + box.width * across, box.bottom() - box.height * share});
  }
  canvas.graph(points, points.size() > 50 ? 1.3 : 2, {palette::graph});
  const Point marked = chart.marked ? points.at(*chart.marked) : points.back();
  canvas.fill_round(Box{marked.x, marked.y}.centred(10, 10), 5, {palette::accent});
}

}  // namespace minowell::window
