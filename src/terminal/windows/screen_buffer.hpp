#pragma once

#include <string_view>

#include "platform/windows/win32.hpp"
#include "terminal/encoder.hpp"

namespace minowell::terminal {

/// A screen of our own in the console. The shell's comes back when this goes, or its process does.
class ScreenBuffer {
 public:
  ScreenBuffer();
  ScreenBuffer(const ScreenBuffer&) = delete;
  ScreenBuffer& operator=(const ScreenBuffer&) = delete;
  ~ScreenBuffer();

  const Capabilities& capabilities() const { return capabilities_; }
  /// Of the console's window.
  Cell size() const;
  /// Makes the buffer as large as the window, so that nothing scrolls, and hides the cursor. The next `show`
  /// draws everything.
  void fit_window();
  void show(const Grid& grid);

 private:
  CONSOLE_SCREEN_BUFFER_INFO info() const;
  void write(std::string_view text) const;
  /// How far writing it moves the cursor.
  int columns_of(std::string_view text) const;
  /// For a console that knows no escape codes.
  void show_as_cells(const Grid& grid);

  win32::Handle buffer_;
  Capabilities capabilities_;
  bool takes_escape_codes_ = false;
  /// Whether it knows that some characters take two cells.
  bool pairs_cells_ = false;
  Encoder encoder_;
  std::vector<Glyph> cells_shown_;
};

}  // namespace minowell::terminal
