#pragma once

#include <cstdint>
#include <optional>

#include "base/colour.hpp"

// `paint` and the terminal take their colours from here: the palette for menus and pages, and a skin for each
// board.
namespace minowell {

/// The palette colours everything around a game.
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
inline constexpr Colour garbage = rgb(0x666e84);
}  // namespace palette

/// A skin says how a board and its panels look. Each front end knows how to draw every kind of tile and
/// frame.
struct Skin {
  enum class Tiles : std::uint8_t { glossy, outlined, square, bevelled, neon, face, arcade, gem, flat, own };
  enum class Frame : std::uint8_t { rounded, thin, brackets, bevelled, glow, double_line, heavy, steel };
  enum class Empty : std::uint8_t { blank, grid, dots };

  Tiles tiles = Tiles::glossy;
  Frame frame = Frame::rounded;
  Empty empty = Empty::blank;
  /// If there is a sheet, it is painted behind the board and its panels.
  std::optional<Colour> sheet{};
  /// If there is a card, it is painted behind the pieces in a panel.
  std::optional<Colour> card{};
  Colour board = black;
  Colour wall = white;
  Colour corner = wall;
  Colour label = palette::quiet;
  Colour value = palette::text;
  Colour level = value;
  Colour score = value;
  Colour guide = label;
  /// If these colours are set, they replace the pieces' own.
  std::optional<Colour> falling{};
  std::optional<Colour> locked = falling;
  /// Locked cells are darkened by this much, so that the falling piece stands out even when it rests on them.
  double locked_shade = 0;
  bool fixed_pitch = false;
  /// A skin that imitates a text screen has no particles, does not glow, and never leaves its place.
  bool text_screen = false;
  /// An arcade tile gets this rim if it is too pale for the usual white highlight to show.
  Colour rim = rgb(0x2c62f0);
  /// Each kind of piece carries its own pattern, so that it can be recognised without its colour.
  bool patterns = false;

  bool is_light() const { return brightness(board) > 128; }
  bool shows_piece_colours() const { return !falling || !locked; }
  /// Returns the palette's accent, or the colour of values on a light skin, where the accent is hard to read.
  Colour accent() const { return is_light() ? value : palette::accent; }
  /// Returns a shade of the colour that can be read on this skin.
  Colour legible(Colour colour) const { return is_light() ? mixed(colour, black, 0.35) : colour; }
  /// Returns the colour of an outline that belongs to no piece, such as a cursor.
  Colour outline() const { return is_light() ? value : white; }

  bool operator==(const Skin&) const = default;
};

/// Returns an index from 0 to 6 into a table of seven colours or patterns. The standard pieces are numbered
/// in the order IOTSZJL, and any other letter shares an index with one of them.
constexpr std::size_t look_index(char letter) {
  constexpr std::string_view letters = "IOTSZJL";
  const std::size_t index = letters.find(letter);
  return index != std::string_view::npos ? index : letter % letters.size();
}

}  // namespace minowell
