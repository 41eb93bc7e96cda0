#include "terminal/draw_hints.hpp"

#include <algorithm>

namespace minowell::terminal {
namespace {

constexpr int hint_gap = 3;

std::string keys_of(const view::Hint& hint) {
  std::string keys;
  for (const std::string& key : hint.keys) keys += (keys.empty() ? "" : " ") + key;
  return keys;
}

int width_of(const Grid& grid, const view::Hint& hint) {
  return grid.width_of(keys_of(hint)) + 1 + grid.width_of(hint.label);
}

/// Takes as many hints off the front as fit a line, but at least one, and says how wide they are.
std::pair<std::span<const view::Hint>, int> take_line(const Grid& grid, std::span<const view::Hint>& hints,
                                                      int room) {
  std::size_t count = 1;
  int width = width_of(grid, hints.front());
  while (count < hints.size() && width + hint_gap + width_of(grid, hints[count]) <= room) {
    width += hint_gap + width_of(grid, hints[count++]);
  }
  const std::span<const view::Hint> line = hints.first(count);
  hints = hints.subspan(count);
  return {line, width};
}

int widest_keys(const Grid& grid, std::span<const view::Hint> hints) {
  int width = 0;
  for (const view::Hint& hint : hints) width = std::max(width, grid.width_of(keys_of(hint)));
  return width;
}

}  // namespace

int lines_for_hints(const Grid& grid, std::span<const view::Hint> hints, int width) {
  int lines = 0;
  for (; !hints.empty(); ++lines) take_line(grid, hints, width);
  return lines;
}

void draw_hint_lines(Grid& grid, std::span<const view::Hint> hints, Rect rect, Align align) {
  while (!hints.empty() && rect.height > 0) {
    const auto [taken, width] = take_line(grid, hints, rect.width);
    Rect line = rect.cut_top(1);
    if (align == Align::centre) line.cut_left((line.width - width) / 2);
    for (const view::Hint& hint : taken) {
      const std::string keys = keys_of(hint);
      grid.text(line.cut_left(grid.width_of(keys) + 1), keys, {palette::text, {}, Weight::bold});
      grid.text(line.cut_left(grid.width_of(hint.label) + hint_gap), hint.label, {palette::quiet});
    }
  }
}

int width_of_hint_column(const Grid& grid, std::span<const view::Hint> hints) {
  int labels = 0;
  for (const view::Hint& hint : hints) labels = std::max(labels, grid.width_of(hint.label));
  return widest_keys(grid, hints) + 1 + labels;
}

void draw_hint_column(Grid& grid, std::span<const view::Hint> hints, Rect rect, Colour keys, Colour labels) {
  const int key_width = widest_keys(grid, hints) + 1;
  for (const view::Hint& hint : hints) {
    Rect line = rect.cut_top(1);
    grid.text(line.cut_left(key_width), keys_of(hint), {keys, {}, Weight::bold});
    grid.text(line, hint.label, {labels});
  }
}

}  // namespace minowell::terminal
