#pragma once

#include "view/view.hpp"
#include "window/easel.hpp"

namespace minowell::window {

inline constexpr double timeline_height = 36;

void paint_timeline(Easel& easel, const view::Timeline& timeline, Box box);

}  // namespace minowell::window
