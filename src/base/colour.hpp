#pragma once

#include <cstdint>

// This header defines an RGB colour and the little arithmetic that the game does with one.

namespace minowell {

struct Colour {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;

  bool operator==(const Colour&) const = default;
};

constexpr Colour rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U),
          static_cast<std::uint8_t>(hex)};
}

inline constexpr Colour black = rgb(0x000000);
inline constexpr Colour white = rgb(0xffffff);

/// Blends two colours. A `share` of 0 gives `from`, and 1 gives `to`.
constexpr Colour mixed(Colour from, Colour to, double share) {
  const auto mix = [share](int a, int b) { return static_cast<std::uint8_t>(a + (b - a) * share); };
  return {mix(from.red, to.red), mix(from.green, to.green), mix(from.blue, to.blue)};
}

/// Returns how bright a colour looks, roughly, from 0 to 255.
constexpr int brightness(Colour colour) {
  return (3 * colour.red + 6 * colour.green + colour.blue) / 10;
}

}  // namespace minowell
