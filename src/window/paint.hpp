#pragma once

#include "view/view.hpp"
#include "window/easel.hpp"

namespace minowell::window {

/// Paints a whole frame.
void paint(Easel& easel, const view::View& view);

}  // namespace minowell::window
