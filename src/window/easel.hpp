#pragma once

#include <optional>
#include <vector>

#include "view/input.hpp"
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
};

}  // namespace minowell::window
