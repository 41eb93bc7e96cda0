#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "terminal/draw.hpp"
#include "view/view.hpp"

namespace minowell::terminal {

/// This class measures a list of key prompts once, and draws them side by side or one to a line.
class Prompts {
 public:
  Prompts(const Grid& grid, const std::vector<view::Prompt>& prompts);

  /// Returns how many lines of that width the prompts take side by side.
  int lines(int width) const { return lines_of(entries_, width); }
  /// Draws the prompts side by side, and leaves out those that do not fit.
  void draw_lines(Grid& grid, Hotspots& hotspots, Rect rect, Align align) const;

  Cell column_size() const { return {widest_keys_ + 1 + widest_label_, static_cast<int>(entries_.size())}; }
  void draw_column(Grid& grid, Hotspots& hotspots, Rect rect, Colour keys, Colour labels) const;

 private:
  struct Entry {
    std::string keys;
    std::string_view label;
    std::optional<Key> on_click;
    int keys_width = 0;
    int width = 0;
  };

  /// Takes as many entries off the front as fit a line, but at least one, and returns them with their width.
  static std::pair<std::span<const Entry>, int> take_line(std::span<const Entry>& entries, int room);
  static int lines_of(std::span<const Entry> entries, int width);

  std::vector<Entry> entries_;
  int widest_keys_ = 0;
  int widest_label_ = 0;
};

}  // namespace minowell::terminal
