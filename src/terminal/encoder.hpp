#pragma once

#include <string>
#include <vector>

#include "base/colour.hpp"
#include "terminal/grid.hpp"

namespace minowell::terminal {

/// The nearest of xterm's cube and greys, 16 to 255, which no theme changes.
int indexed_colour(Colour colour);

/// 0 to 15. It goes by hue, not by distance: themes change these, and pieces must stay apart.
int basic_colour(Colour colour);

/// Remembers what the terminal shows, so as to send only what has changed.
class Encoder {
 public:
  /// The bytes that turn the screen into `grid`; none if it is that already.
  std::string update(const Grid& grid);
  /// The screen may show anything now.
  void forget() { shown_.clear(); }

 private:
  std::vector<Glyph> shown_;
  int columns_ = 0;
};

/// OSC 52, which a terminal is free to ignore.
std::string to_clipboard(std::string_view text);

}  // namespace minowell::terminal
