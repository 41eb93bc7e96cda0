#pragma once

#include <optional>
#include <vector>

#include "view/input.hpp"
#include "view/view_of_play.hpp"
#include "window/canvas.hpp"

namespace minowell::window {

struct Hotspot {
  Box box;
  Click click;
};

/// One frame being painted: the canvas, and where the mouse can click.
struct Easel {
  Canvas& canvas;
  std::optional<Click> hovered;
  /// Later ones lie over earlier ones.
  std::vector<Hotspot> hotspots{};
  Box text_field{};

  /// Lets a hint be clicked in that box, if it can be at all. Says whether the mouse is on it.
  bool offer(const view::Hint& hint, const Box& box) {
    if (!hint.on_click) return false;
    hotspots.push_back({box, Click::on_hint(*hint.on_click)});
    return hovered == hotspots.back().click;
  }
};

}  // namespace minowell::window
