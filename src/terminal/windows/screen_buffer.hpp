#pragma once

#include <string_view>

#include "platform/windows/win32.hpp"
#include "terminal/encoder.hpp"

namespace minowell::terminal {

/// The game draws in a console screen buffer of its own. The shell's buffer comes back when this object is
/// destroyed or the process ends.
class ScreenBuffer {
 public:
  ScreenBuffer();
  ScreenBuffer(const ScreenBuffer&) = delete;
  ScreenBuffer& operator=(const ScreenBuffer&) = delete;
  ~ScreenBuffer();

  const Capabilities& capabilities() const { return capabilities_; }
  /// Returns the size of the console's window, in columns and rows.
  Cell size() const;
  /// Makes the buffer as large as the window, so that nothing scrolls, and hides the cursor. The next `show`
  /// draws everything.
  void fit_window();
  void show(const Grid& grid);

 private:
  CONSOLE_SCREEN_BUFFER_INFO info() const;
  void write(std::string_view text) const;
  /// Writes the text, and returns how far that moved the cursor.
  int columns_of(std::string_view text) const;
  /// Shows the grid on a console that does not understand escape codes.
  void show_as_cells(const Grid& grid);

  win32::Handle buffer_;
  Capabilities capabilities_;
  bool takes_escape_codes_ = false;
  /// This is true if the console knows that some characters take two cells.
  bool pairs_cells_ = false;
  Encoder encoder_;
  std::vector<Glyph> cells_shown_;
};

}  // namespace minowell::terminal
