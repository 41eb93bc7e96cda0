#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/colour.hpp"
#include "engine/shape.hpp"
#include "harness/process.hpp"

// Tests of the real window run it on a virtual X11 desktop, where they press keys and take screenshots.

namespace minowell::test {

struct Screenshot {
  /// An area is a part of the picture, given by two corners. y grows downwards.
  struct Area {
    Cell low;
    Cell high;

    Cell centre() const { return {(low.x + high.x) / 2, (low.y + high.y) / 2}; }
    bool operator==(const Area&) const = default;
  };

  int width = 0;
  std::vector<Colour> pixels;

  /// Returns the bounding box of all the pixels of exactly that colour that are left of `right_edge`.
  std::optional<Area> area_of(Colour colour, int right_edge = 1 << 20) const;
  bool blank() const;
};

/// A desktop runs its own Xvfb server, with a keyboard and a mouse that programs cannot tell from real ones.
class Desktop {
 public:
  Desktop();
  Desktop(const Desktop&) = delete;
  Desktop& operator=(const Desktop&) = delete;
  ~Desktop();

  /// Returns the value for DISPLAY.
  const std::string& name() const { return name_; }

  /// Returns a picture of the topmost window, or an empty one if there is none.
  Screenshot screenshot() const;
  /// Returns whether the topmost window has drawn anything across its middle. This takes the same short time
  /// for a window of any size.
  bool has_drawn() const;
  void focus(bool on_window) const;
  void resize(int width, int height) const;

  void set_screen_saver(int seconds) const;
  bool screen_saver_is_on() const;

  /// Keys go by their X names: "Left", "space", "Return".
  void hold(const std::string& key, bool down) const;
  void tap(const std::string& key) const;
  /// Clicks at a point in the window's coordinates.
  void click(Cell at) const;

 private:
  struct Connection;

  std::optional<Process> server_;
  std::string name_;
  std::unique_ptr<Connection> connection_;
};

}  // namespace minowell::test
