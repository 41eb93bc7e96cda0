#pragma once

#include "view/view.hpp"
#include "window/easel.hpp"

namespace minowell::window {

void paint_page(Easel& easel, const view::Page& page, Box room);

/// In the middle of `room`, over whatever is there.
void paint_dialog(Easel& easel, const view::Dialog& dialog, const Box& room);

}  // namespace minowell::window
