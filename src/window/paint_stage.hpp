#pragma once

#include "view/view.hpp"
#include "window/easel.hpp"

namespace minowell::window {

void paint_stage(Easel& easel, const view::Stage& stage, const Box& room);
void paint_duel(Easel& easel, const view::Duel& duel, Box room);

}  // namespace minowell::window
