#include "terminal/grid.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <numeric>

#include "formats/text.hpp"

namespace minowell::terminal {
namespace {

int columns_of(char32_t point) {
  if (point < 0x7F) return point < U' ' ? 0 : 1;
  return utf8proc_charwidth(static_cast<utf8proc_int32_t>(point));
}

int columns_of(std::u32string_view points) {
  return std::accumulate(points.begin(), points.end(), 0,
                         [](int sum, char32_t c) { return sum + columns_of(c); });
}

/// For the signs whose width terminals disagree on.
std::u32string_view stand_in(char32_t point) {
  switch (point) {
    case U'←': return U"<";
    case U'→': return U">";
    case U'↑': return U"^";
    case U'↓': return U"v";
    case U'×': return U"x";
    case U'—':
    case U'·': return U"-";
    case U'…': return U"...";
    default: return {};
  }
}

}  // namespace

Rect Rect::cut_top(int size) {
  size = std::clamp(size, 0, std::max(0, height));
  y += size;
  height -= size;
  return {x, y - size, width, size};
}

Rect Rect::cut_bottom(int size) {
  size = std::clamp(size, 0, std::max(0, height));
  height -= size;
  return {x, bottom(), width, size};
}

Rect Rect::cut_left(int size) {
  size = std::clamp(size, 0, std::max(0, width));
  x += size;
  width -= size;
  return {x - size, y, size, height};
}

Rect Rect::cut_right(int size) {
  size = std::clamp(size, 0, std::max(0, width));
  width -= size;
  return {right(), y, size, height};
}

Grid::Grid(int columns, int rows, const Abilities& abilities)
    : columns_(columns),
      abilities_(abilities),
      glyphs_(static_cast<std::size_t>(columns) * rows, Glyph{.paper = palette::backdrop}) {}

void Grid::set(Cell at, char32_t point, const Pen& pen) {
  if (at.x < 0 || at.x >= columns_ || at.y < 0 || at.y * columns_ >= std::ssize(glyphs_)) return;
  const int index = at.y * columns_ + at.x;
  // Half of a wide character cannot stay.
  if (glyphs_[index].point == Glyph::covered && point != Glyph::covered) glyphs_[index - 1].point = U' ';
  if (at.x + 1 < columns_ && glyphs_[index + 1].point == Glyph::covered) glyphs_[index + 1].point = U' ';
  // Blanks that look the same must be the same, or they would be sent for nothing.
  const bool blank = point == U' ' && pen.weight != Weight::inverse;
  glyphs_[index] = {point, blank ? Colour{} : pen.ink, pen.paper.value_or(glyphs_[index].paper),
                    blank ? Weight::normal : pen.weight};
}

void Grid::fill(const Rect& rect, Colour paper) {
  const Pen pen{.paper = paper};
  for (int y = rect.y; y < rect.bottom(); ++y) {
    for (int x = rect.x; x < rect.right(); ++x) set({x, y}, U' ', pen);
  }
}

void Grid::put(Cell at, std::u32string_view points, const Pen& pen) {
  for (const char32_t point : points) set({at.x++, at.y}, point, pen);
}

std::u32string Grid::showable(std::string_view text) const {
  std::u32string points;
  for (const char32_t point : code_points(text)) {
    if (!abilities_.graphics && !stand_in(point).empty()) {
      points += stand_in(point);
    } else if (columns_of(point) > 0) {
      points += abilities_.utf8 || point < 0x7F ? point : U'?';
    }
  }
  return points;
}

int Grid::width_of(std::string_view text) const {
  return columns_of(showable(text));
}

void Grid::text(const Rect& rect, std::string_view text, const Pen& pen, Align align) {
  if (rect.height <= 0 || rect.width <= 0) return;
  std::u32string points = showable(text);
  if (columns_of(points) > rect.width) {
    ++texts_cut_;
    while (columns_of(points) >= rect.width) points.pop_back();
    points += pick(U"…", U"~");
  }
  Cell at{rect.x + (rect.width - columns_of(points)) * static_cast<int>(align) / 2, rect.y};
  for (const char32_t point : points) {
    const int width = columns_of(point);
    if (at.x >= 0 && at.x + width <= columns_) {
      set(at, point, pen);
      if (width == 2) set({at.x + 1, at.y}, Glyph::covered, pen);
    }
    at.x += width;
  }
}

}  // namespace minowell::terminal
