#include "window/paint_timeline.hpp"

#include <algorithm>
#include <ranges>

#include "window/paint_menu.hpp"

namespace minowell::window {

void paint_timeline(Easel& easel, const view::Timeline& timeline, Box box) {
  Canvas& canvas = easel.canvas;
  box = box.centred(std::min(box.width, 916.0), box.height);
  canvas.fill_round(box, 10, {palette::card});
  box = box.inset(14, 0);
  const Box state = box.cut_left(112);
  canvas.text(state, timeline.state, {15, Face::bold, palette::accent});
  easel.hotspots.push_back({state, {}});
  canvas.text(box.cut_left(124), timeline.clock, {14, Face::regular, palette::text, Align::right});
  for (const view::Lamp& lamp : std::views::reverse(timeline.lamps)) {
    const Type type{12, Face::bold, lamp.lit ? black : palette::quiet, Align::centre};
    const Box cap = box.cut_right(std::max(22.0, canvas.width_of(lamp.key, type) + 12)).inset(0, 7);
    canvas.fill_round(cap, 5, {lamp.lit ? palette::accent : palette::raised});
    canvas.text(cap, lamp.key, type);
    box.cut_right(4);
  }
  paint_slider(easel, timeline.share, {}, box.inset(10, 0), true);
}

}  // namespace minowell::window
