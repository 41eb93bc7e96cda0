#pragma once

#include <string>
#include <vector>

#include "terminal/grid.hpp"

namespace minowell::terminal {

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
