#pragma once

#include "app/view.hpp"
#include "window/canvas.hpp"

namespace minowell::window {

void paint_stage(Canvas& canvas, const view::Stage& stage, const Box& room);
void paint_duel(Canvas& canvas, const view::Duel& duel, Box room);

}  // namespace minowell::window
