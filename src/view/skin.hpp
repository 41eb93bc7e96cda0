#pragma once

#include <cstdint>
#include <optional>

#include "base/colour.hpp"

namespace minowell {

/// The colours of everything around a game, which both front ends share.
namespace palette {
inline constexpr Colour backdrop_top = rgb(0x151a28);
inline constexpr Colour backdrop = rgb(0x0d1018);
inline constexpr Colour card = rgb(0x1b2030);
inline constexpr Colour raised = rgb(0x29314a);
inline constexpr Colour text = rgb(0xe9ecf5);
inline constexpr Colour quiet = rgb(0x8f98b0);
inline constexpr Colour accent = rgb(0xffc857);
inline constexpr Colour good = rgb(0x62d07c);
inline constexpr Colour bad = rgb(0xf0606e);
inline constexpr Colour logo = rgb(0xb072e8);
inline constexpr Colour graph = rgb(0x42c8e2);
/// The rim of an arcade tile that is too pale to be seen by its own.
inline constexpr Colour arcade_rim = rgb(0x2c62f0);
inline constexpr Colour garbage = rgb(0x666e84);
}  // namespace palette

/// How a well and its panels look. Each front end knows how to draw each kind of tile and frame.
struct Skin {
  enum class Tiles : std::uint8_t { glossy, outlined, square, bevelled, neon, face, arcade };
  enum class Frame : std::uint8_t { rounded, thin, brackets, bevelled, glow, double_line, heavy };
  enum class Empty : std::uint8_t { blank, grid, dots };

  Tiles tiles = Tiles::glossy;
  Frame frame = Frame::rounded;
  Empty empty = Empty::blank;
  /// A surface of its own behind the well and the panels.
  std::optional<Colour> sheet{};
  /// Behind the pieces in a panel.
  std::optional<Colour> card{};
  Colour board = black;
  Colour wall = white;
  Colour corner = wall;
  Colour label = palette::quiet;
  Colour value = palette::text;
  Colour level = value;
  Colour score = value;
  Colour guide = label;
  /// In place of the pieces' own colours.
  std::optional<Colour> falling{};
  std::optional<Colour> locked = falling;
  bool fixed_pitch = false;
  /// Each kind of piece carries its own mark.
  bool patterns = false;

  bool is_light() const { return brightness(board) > 128; }
  /// The palette's accent, where that can be read.
  bool shows_piece_colours() const { return !falling || !locked; }
  Colour accent() const { return is_light() ? value : palette::accent; }
  /// Of a place that a piece should go to.
  Colour outline() const { return is_light() ? value : white; }

  bool operator==(const Skin&) const = default;
};

/// From 0 to 6, for looks that come in sevens: the place in IOTSZJL, or some place for any other letter.
constexpr std::size_t look_index(char letter) {
  constexpr std::string_view letters = "IOTSZJL";
  const std::size_t index = letters.find(letter);
  return index != std::string_view::npos ? index : letter % letters.size();
}

}  // namespace minowell
