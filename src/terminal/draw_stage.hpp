#pragma once

#include "terminal/hotspot.hpp"
#include "view/view.hpp"

namespace minowell::terminal {

/// The guide keeps its room even while it is not shown, so that nothing jumps at a pause. Returns where
/// the well is.
Rect draw_stage(Grid& grid, Hotspots& hotspots, const view::Stage& stage, Rect room, bool show_guide);
void draw_duel(Grid& grid, const view::Duel& duel, Rect room);

}  // namespace minowell::terminal
