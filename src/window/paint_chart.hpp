#pragma once

#include "view/view.hpp"
#include "window/canvas.hpp"

namespace minowell::window {

void paint_chart(Canvas& canvas, const view::Chart& chart, Box box);

}  // namespace minowell::window
