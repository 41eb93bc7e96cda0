#pragma once

#include <functional>

#include "formats/colour.hpp"
#include "window/box.hpp"
#include "window/sdl.hpp"

namespace minowell::window {

struct Paint {
  Colour colour;
  double alpha = 1;
};

inline constexpr Paint no_paint{black, 0};

/// The paint at a point of a square picture, in pixels from its top-left corner.
using Shader = std::function<Paint(Point)>;

/// Samples each pixel several times, which smooths the edges.
Surface shaded_square(int side, const Shader& shader);

/// How far inside a centred square with round corners a point lies; negative outside it.
double depth_in_round_square(Point from_centre, double half_side, double radius);

}  // namespace minowell::window
