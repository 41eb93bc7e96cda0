#include "terminal/colour_codes.hpp"

#include <algorithm>
#include <array>

namespace minowell::terminal {

int indexed_colour(Colour colour) {
  const auto step = [](int value) { return value < 48 ? 0 : std::max(1, (value - 35) / 40); };
  const auto level = [&](int value) { return step(value) == 0 ? 0 : 55 + 40 * step(value); };
  const auto distance = [&](int red, int green, int blue) {
    const auto square = [](int n) { return n * n; };
    return square(colour.red - red) + square(colour.green - green) + square(colour.blue - blue);
  };
  const int grey_step = std::clamp(((colour.red + colour.green + colour.blue) / 3 - 3) / 10, 0, 23);
  const int grey = 8 + 10 * grey_step;
  if (distance(grey, grey, grey) < distance(level(colour.red), level(colour.green), level(colour.blue))) {
    return 232 + grey_step;
  }
  return 16 + 36 * step(colour.red) + 6 * step(colour.green) + step(colour.blue);
}

int basic_colour(Colour colour) {
  const int red = colour.red;
  const int green = colour.green;
  const int blue = colour.blue;
  const auto [low, high] = std::minmax({red, green, blue});
  const int chroma = high - low;
  if (high < 80) return 0;
  if (chroma < 62) {
    if (high < 140) return 8;
    return high < 225 ? 7 : 15;
  }
  int hue = 240 + 60 * (red - green) / chroma;
  if (high == red) hue = (360 + 60 * (green - blue) / chroma) % 360;
  if (high == green) hue = 120 + 60 * (blue - red) / chroma;

  struct Sector {
    int end;
    int code;
  };
  // Orange takes the dark yellow.
  constexpr std::array<Sector, 8> sectors{
      {{15, 9}, {38, 3}, {75, 11}, {160, 10}, {205, 14}, {255, 12}, {335, 13}, {360, 9}}};
  const int code = std::ranges::find_if(sectors, [&](Sector sector) { return hue < sector.end; })->code;
  return high < 200 ? code % 8 : code;
}

}  // namespace minowell::terminal
