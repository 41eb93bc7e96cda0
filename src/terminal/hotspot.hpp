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

/// What starts on the lines of something that is drawn over it can no longer be clicked.
inline void cover(Hotspots& hotspots, const Rect& rect) {
  std::erase_if(hotspots,
                [&](const Hotspot& spot) { return spot.rect.y >= rect.y && spot.rect.y < rect.bottom(); });
}

}  // namespace minowell::terminal
