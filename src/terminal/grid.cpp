#include "terminal/grid.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <ranges>
#include <utility>

#include "base/text.hpp"
#include "view/wrap.hpp"

namespace minowell::terminal {
namespace {

int columns_of(char32_t point) {
  if (point < 0x7F) return point < U' ' ? 0 : 1;
  // Every key guide has these arrows, and utf8proc's tables are slow when they are not in the cache.
  if (point >= U'←' && point <= U'↓') return 1;
  return utf8proc_charwidth(static_cast<utf8proc_int32_t>(point));
}

int columns_of(std::u32string_view points) {
  return std::accumulate(points.begin(), points.end(), 0,
                         [](int sum, char32_t c) { return sum + columns_of(c); });
}

/// Returns an ASCII stand-in for a sign whose width terminals disagree on, and nothing for other characters.
std::u32string_view stand_in(char32_t point) {
  switch (point) {
    case U'←': return U"<-";
    case U'→': return U"->";
    case U'↑': return U"Up";
    case U'↓': return U"Dn";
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

Grid::Grid(int columns, int rows, const Capabilities& capabilities)
    : columns_(columns), rows_(rows), capabilities_(capabilities) {
  // A frame's time is input latency, and copying whole rows is far quicker than setting each glyph.
  const std::vector<Glyph> blank_row(columns, Glyph{.paper = palette::backdrop});
  glyphs_.reserve(blank_row.size() * rows);
  for (int y = 0; y < rows; ++y) glyphs_.insert(glyphs_.end(), blank_row.begin(), blank_row.end());
}

std::span<Glyph> Grid::overwritten(Cell at, int length) {
  const int first = std::max(at.x, 0);
  const int end = std::min(at.x + length, columns_);
  if (at.y < 0 || at.y >= rows_ || first >= end) return {};
  Glyph* const row = &glyphs_[static_cast<std::size_t>(at.y) * columns_];
  if (row[first].point == Glyph::covered) row[first - 1] = {.paper = row[first - 1].paper};
  if (row[end - 1].wide) row[end] = {.paper = row[end].paper};
  return {row + first, row + end};
}

template <class Points>
void Grid::write(Cell at, const Points& points, const Pen& pen) {
  const Glyph inked{.ink = pen.ink, .weight = pen.weight};
  // Blanks that look the same must compare equal, or the encoder would send them needlessly.
  const Glyph blank = pen.weight == Weight::inverse ? inked : Glyph{};
  for (int index = std::max(-at.x, 0); Glyph & glyph : overwritten(at, static_cast<int>(points.size()))) {
    const char32_t point = points[index++];
    const Colour paper = pen.paper.value_or(glyph.paper);
    glyph = point == U' ' ? blank : inked;
    glyph.point = point;
    glyph.paper = paper;
  }
}

void Grid::fill(const Rect& rect, Colour paper) {
  for (int y = rect.y; y < rect.bottom(); ++y)
    std::ranges::fill(overwritten({rect.x, y}, rect.width), Glyph{.paper = paper});
}

void Grid::put(Cell at, std::u32string_view points, const Pen& pen) {
  write(at, points, pen);
}

std::u32string Grid::printable(std::string_view text) const {
  std::u32string points = code_points(text);
  std::erase_if(points, [](char32_t point) { return columns_of(point) == 0; });
  if (capabilities_.graphics) return points;
  for (const char32_t point : std::exchange(points, {})) {
    if (!stand_in(point).empty()) {
      points += stand_in(point);
    } else {
      points += capabilities_.utf8 || point < 0x7F ? point : U'?';
    }
  }
  return points;
}

int Grid::width_of(std::string_view text) const {
  return is_ascii(text) ? static_cast<int>(text.size()) : columns_of(printable(text));
}

std::vector<std::string> Grid::lines_of(std::string_view text, int width) const {
  return wrapped(text, [&](const std::string& line) { return width_of(line) <= width; });
}

void Grid::text(const Rect& rect, std::string_view text, const Pen& pen, Align align) {
  if (text.empty() || rect.height <= 0 || rect.width <= 0 || !area().contains({0, rect.y})) return;
  const auto start = [&](int width) {
    return Cell{rect.x + (rect.width - width) * static_cast<int>(align) / 2, rect.y};
  };
  // This fast path takes nearly all text.
  if (std::ssize(text) <= rect.width && is_ascii(text)) {
    const auto shown = [](char c) { return c < ' ' ? U'?' : static_cast<char32_t>(c); };
    write(start(static_cast<int>(text.size())), text | std::views::transform(shown), pen);
    return;
  }
  std::u32string points = printable(text);
  if (columns_of(points) > rect.width) {
    ++texts_cut_;
    while (columns_of(points) >= rect.width) points.pop_back();
    points += pick(U"…", U"~");
  }
  Cell at = start(columns_of(points));
  for (const char32_t point : points) {
    const int width = columns_of(point);
    if (at.x >= 0 && at.x + width <= columns_) {
      const std::array halves{point, Glyph::covered};
      put(at, {halves.data(), static_cast<std::size_t>(width)}, pen);
      glyphs_[at.y * columns_ + at.x].wide = width == 2;
    }
    at.x += width;
  }
}

}  // namespace minowell::terminal
