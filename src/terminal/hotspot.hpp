#pragma once

#include <vector>

#include "terminal/grid.hpp"
#include "view/input.hpp"

namespace minowell::terminal {

/// Where the mouse can click, and what that click is.
struct Hotspot {
  Rect rect;
  Click click;
};

/// Later ones lie over earlier ones.
using Hotspots = std::vector<Hotspot>;

}  // namespace minowell::terminal
