#pragma once

#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/shape.hpp"
#include "terminal/capabilities.hpp"
#include "view/skin.hpp"

// Each frame is first drawn into a grid of characters in memory, and only then sent to the terminal.
// Throughout this folder, "ink" is a character's foreground colour and "paper" is its background.

namespace minowell::terminal {

/// A rectangle is measured in columns and rows, and y grows downwards.
struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  int right() const { return x + width; }
  int bottom() const { return y + height; }
  bool contains(Cell at) const { return at.x >= x && at.x < right() && at.y >= y && at.y < bottom(); }
  Rect inset(int dx, int dy) const { return {x + dx, y + dy, width - 2 * dx, height - 2 * dy}; }
  Rect centred(int w, int h) const { return {x + (width - w) / 2, y + (height - h) / 2, w, h}; }

  // Each of these cuts a strip off this rectangle, as far as it goes, and returns the strip.
  Rect cut_top(int size);
  Rect cut_bottom(int size);
  Rect cut_left(int size);
  Rect cut_right(int size);
};

enum class Weight : std::uint8_t { normal, bold, inverse };

struct Pen {
  Colour ink = palette::text;
  /// If this is left out, the background stays as it is.
  std::optional<Colour> paper{};
  Weight weight = Weight::normal;
};

struct Glyph {
  /// This code point marks the right half of a wide character.
  static constexpr char32_t covered = 0;

  char32_t point = U' ';
  Colour ink{};
  Colour paper{};
  Weight weight = Weight::normal;
  bool wide = false;

  bool operator==(const Glyph& other) const { return std::memcmp(this, &other, sizeof other) == 0; }
};

static_assert(std::has_unique_object_representations_v<Glyph>, "glyphs are compared as bytes");

enum class Align : std::uint8_t { left, centre, right };

/// A grid holds one screenful of characters. Whatever is put outside it is dropped.
class Grid {
 public:
  Grid(int columns, int rows, const Capabilities& capabilities);

  const Capabilities& capabilities() const { return capabilities_; }
  Rect area() const { return {0, 0, columns_, rows_}; }
  const std::vector<Glyph>& glyphs() const { return glyphs_; }
  const Glyph& at(Cell place) const { return glyphs_[place.y * columns_ + place.x]; }

  void fill(const Rect& rect, Colour paper);
  /// Writes characters exactly as they are given. Each must be one column wide.
  void put(Cell at, std::u32string_view points, const Pen& pen);
  /// Returns `graphic` if the terminal has line and block characters, and otherwise `plain`.
  std::u32string_view pick(std::u32string_view graphic, std::u32string_view plain) const {
    return capabilities_.graphics ? graphic : plain;
  }

  /// Returns the columns that a text takes, once stand-ins have replaced what the terminal cannot show.
  int width_of(std::string_view text) const;
  /// Wraps a text into lines of at most that many columns.
  std::vector<std::string> lines_of(std::string_view text, int width) const;
  /// Writes any text on the first row of `rect`, and cuts it short if need be.
  void text(const Rect& rect, std::string_view text, const Pen& pen, Align align = Align::left);
  /// Returns how many texts had to be cut short.
  int texts_cut() const { return texts_cut_; }

 private:
  std::u32string printable(std::string_view text) const;
  /// Returns the part of a run of glyphs that is inside the grid. A wide character of which the run has only
  /// one half loses the other half.
  std::span<Glyph> overwritten(Cell at, int length);
  template <class Points>
  void write(Cell at, const Points& points, const Pen& pen);

  int columns_;
  int rows_;
  Capabilities capabilities_;
  std::vector<Glyph> glyphs_;
  int texts_cut_ = 0;
};

}  // namespace minowell::terminal
