#include "paint/tile_art.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/enum_table.hpp"

namespace minowell::paint {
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

std::uint32_t shaded_pixel(int x, int y, const Shader& shader) {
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
  const auto byte = [](double value) { return static_cast<std::uint32_t>(std::lround(value)); };
  return byte(255 * alpha / samples.size()) << 24U | byte(red / alpha) << 16U | byte(green / alpha) << 8U |
         byte(blue / alpha);
}

/// A point of a tile. Widths are whole pixels, so that straight edges stay sharp at any size.
struct Spot {
  Point pixel;
  double side = 0;

  /// From -0.5 to 0.5.
  double x() const { return pixel.x / side - 0.5; }
  double y() const { return pixel.y / side - 0.5; }
  double width(double fraction) const { return std::max(1.0, std::round(side * fraction)); }
  /// In pixels, inside the tile with a gap around it.
  double depth(double gap, double roundness) const {
    return depth_in_round_square({x() * side, y() * side}, side / 2 - gap, side * roundness);
  }
};

Paint glossy(Spot spot, Colour colour) {
  const double depth = spot.depth(spot.side < 20 ? 0.5 : spot.width(0.03), 0.13);
  if (depth < 0) return no_paint;
  const Colour body =
      spot.y() < 0 ? mixed(colour, white, -spot.y() * 0.36) : mixed(colour, black, spot.y() * 0.24);
  const bool rim = depth < spot.width(0.05) && std::abs(spot.y()) > 0.36;
  return {rim ? mixed(body, spot.y() < 0 ? white : black, 0.22) : body};
}

Paint outlined(Spot spot, Colour colour) {
  return {spot.depth(0, 0) < spot.width(0.04) ? rgb(0xe6e6e6) : colour};
}

Paint square(Spot spot, Colour colour) {
  return spot.depth(spot.width(0.1), 0) < 0 ? no_paint : Paint{colour};
}

Paint bevelled(Spot spot, Colour colour) {
  if (spot.depth(0, 0) > spot.width(0.17)) return {colour};
  const bool level_edge = std::abs(spot.y()) > std::abs(spot.x());
  const bool lit = level_edge ? spot.y() < 0 : spot.x() < 0;
  return {mixed(colour, lit ? white : black, level_edge ? 0.5 : 0.3)};
}

Paint neon(Spot spot, Colour colour) {
  const double depth = spot.depth(spot.width(0.05), 0.24);
  if (depth < 0) return {colour, std::max(0.0, 0.35 + 3 * depth / spot.side)};
  if (depth < spot.width(0.08)) return {mixed(colour, white, 0.25)};
  return {colour, std::max(0.3, 0.72 - 1.6 * depth / spot.side)};
}

Paint face(Spot spot, Colour colour) {
  const bool eye = std::hypot(std::abs(spot.x()) - 0.16, (spot.y() + 0.11) * 0.75) < 0.07;
  const bool mouth = spot.y() > 0.1 && std::abs(std::hypot(spot.x(), spot.y() + 0.02) - 0.27) < 0.045;
  return spot.depth(spot.width(0.04), 0.42) < 0 || eye || mouth ? no_paint : Paint{colour};
}

/// Eight by eight fat pixels, with a glint. A pale tile gets a coloured rim, as it could not glint.
Paint arcade(Spot spot, Colour colour) {
  const int column = static_cast<int>(std::round(spot.pixel.x - 0.5) * 8 / spot.side);
  const int row = static_cast<int>(std::round(spot.pixel.y - 0.5) * 8 / spot.side);
  if (column == 7 || row == 7) return no_paint;
  if (column + row == 0) return {white};
  if (brightness(colour) > 220) return {column % 6 == 0 || row % 6 == 0 ? palette::arcade_rim : colour};
  return {column > 0 && row > 0 && column + row <= 3 ? white : colour};
}

Paint ghost(Spot spot, Colour colour) {
  const double depth = spot.depth(spot.width(0.05), 0.13);
  return depth < 0 ? no_paint : Paint{colour, depth < spot.width(0.055) ? 0.75 : 0.16};
}

bool in_pattern(Spot spot, char letter) {
  const double x = std::abs(spot.x());
  const double y = std::abs(spot.y());
  if (std::max(x, y) > 0.27) return false;

  const std::array marks{y < 0.075,
                         std::abs(std::hypot(x, y) - 0.19) < 0.06,
                         std::min(x, y) < 0.065,
                         std::abs(spot.x() + spot.y()) < 0.11,
                         std::abs(x - y) < 0.085,
                         std::hypot(x, y) < 0.16,
                         x < (spot.y() + 0.25) / 2 && spot.y() < 0.21};
  return marks.at(look_index(letter));
}

}  // namespace

Bitmap shaded_square(int side, const Shader& shader) {
  Bitmap bitmap{{side, side}, {}};
  bitmap.pixels.reserve(static_cast<std::size_t>(side) * side);
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) bitmap.pixels.push_back(shaded_pixel(x, y, shader));
  }
  return bitmap;
}

double depth_in_round_square(Point from_centre, double half_side, double radius) {
  const double x = std::abs(from_centre.x) - half_side + radius;
  const double y = std::abs(from_centre.y) - half_side + radius;
  return radius - (x > 0 && y > 0 ? std::sqrt(x * x + y * y) : std::max(x, y));
}

Bitmap tile_picture(const TileArt& art, int side) {
  constexpr auto styles = enum_table<Skin::Tiles>(glossy, outlined, square, bevelled, neon, face, arcade);
  const auto shade = art.ghost ? ghost : styles[art.style];
  const Paint ink{
      brightness(art.colour) > 110 && art.style != Skin::Tiles::neon ? mixed(art.colour, black, 0.7) : white};
  return shaded_square(side, [&](Point pixel) {
    const Spot spot{pixel, static_cast<double>(side)};
    return art.pattern != 0 && in_pattern(spot, art.pattern) ? ink : shade(spot, art.colour);
  });
}

}  // namespace minowell::paint
