#include "window/sprite.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace minowell::window {
namespace {

/// A rotated grid: no two samples share a row or a column.
constexpr std::array<Point, 8> samples{{{0.56, 0.31},
                                        {0.44, 0.69},
                                        {0.81, 0.56},
                                        {0.31, 0.19},
                                        {0.19, 0.81},
                                        {0.06, 0.44},
                                        {0.69, 0.94},
                                        {0.94, 0.06}}};

Uint32 shaded_pixel(int x, int y, const Shader& shader) {
  double red = 0;
  double green = 0;
  double blue = 0;
  double alpha = 0;
  for (const Point sample : samples) {
    const Paint paint = shader({x + sample.x, y + sample.y});
    red += paint.colour.red * paint.alpha;
    green += paint.colour.green * paint.alpha;
    blue += paint.colour.blue * paint.alpha;
    alpha += paint.alpha;
  }
  if (alpha <= 0) return 0;
  const auto byte = [](double value) { return static_cast<Uint32>(std::lround(value)); };
  return byte(255 * alpha / samples.size()) << 24U | byte(red / alpha) << 16U | byte(green / alpha) << 8U |
         byte(blue / alpha);
}

}  // namespace

Surface shaded_square(int side, const Shader& shader) {
  Surface surface(checked(SDL_CreateRGBSurfaceWithFormat(0, side, side, 32, SDL_PIXELFORMAT_ARGB8888)));
  auto* const pixels = static_cast<Uint32*>(surface->pixels);
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) pixels[y * surface->pitch / 4 + x] = shaded_pixel(x, y, shader);
  }
  return surface;
}

double depth_in_round_square(Point from_centre, double half_side, double radius) {
  const double x = std::abs(from_centre.x) - half_side + radius;
  const double y = std::abs(from_centre.y) - half_side + radius;
  return radius - (x > 0 && y > 0 ? std::sqrt(x * x + y * y) : std::max(x, y));
}

}  // namespace minowell::window
