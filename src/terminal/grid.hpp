#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/shape.hpp"
#include "terminal/capabilities.hpp"
#include "view/skin.hpp"

namespace minowell::terminal {

/// In columns and rows; y grows downwards.
struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  int right() const { return x + width; }
  int bottom() const { return y + height; }
  bool holds(Cell at) const { return at.x >= x && at.x < right() && at.y >= y && at.y < bottom(); }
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
  /// Whatever is there already, if left out.
  std::optional<Colour> paper{};
  Weight weight = Weight::normal;
};

struct Glyph {
  /// The right half of a wide character.
  static constexpr char32_t covered = 0;

  char32_t point = U' ';
  Colour ink{};
  Colour paper{};
  Weight weight = Weight::normal;
  bool wide = false;

  bool operator==(const Glyph&) const = default;
};

enum class Align : std::uint8_t { left, centre, right };

/// A screenful of characters. Whatever is put outside it is dropped.
class Grid {
 public:
  Grid(int columns, int rows, const Capabilities& capabilities);

  const Capabilities& capabilities() const { return capabilities_; }
  Rect area() const { return {0, 0, columns_, rows_}; }
  const std::vector<Glyph>& glyphs() const { return glyphs_; }
  const Glyph& at(Cell place) const { return glyphs_[place.y * columns_ + place.x]; }

  void fill(const Rect& rect, Colour paper);
  /// Characters that are one column each, as they are.
  void put(Cell at, std::u32string_view points, const Pen& pen);
  /// The first if the terminal has line and block characters, and otherwise the second.
  std::u32string_view pick(std::u32string_view graphic, std::u32string_view plain) const {
    return capabilities_.graphics ? graphic : plain;
  }

  /// Any text, with stand-ins for what the terminal cannot show.
  int width_of(std::string_view text) const;
  /// On the first row of `rect`, cut short if need be.
  void text(const Rect& rect, std::string_view text, const Pen& pen, Align align = Align::left);
  /// How many texts had to be cut short.
  int texts_cut() const { return texts_cut_; }

 private:
  std::u32string showable(std::string_view text) const;
  void set(Cell at, char32_t point, const Pen& pen);

  int columns_;
  int rows_;
  Capabilities capabilities_;
  std::vector<Glyph> glyphs_;
  int texts_cut_ = 0;
};

}  // namespace minowell::terminal
