#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/colour.hpp"
#include "engine/shape.hpp"
#include "harness/process.hpp"

namespace minowell::test {

struct Screenshot {
  /// The corners of a part of the picture; y grows downwards.
  struct Area {
    Cell low;
    Cell high;

    Cell centre() const { return {(low.x + high.x) / 2, (low.y + high.y) / 2}; }
    bool operator==(const Area&) const = default;
  };

  int width = 0;
  std::vector<Colour> pixels;

  /// Around all the pixels of exactly that colour, left of `right_edge`.
  std::optional<Area> area_of(Colour colour, int right_edge = 1 << 20) const;
  bool blank() const;
};

/// An Xvfb of its own, with a real keyboard and mouse as far as programs can tell.
class Desktop {
 public:
  Desktop();
  Desktop(const Desktop&) = delete;
  Desktop& operator=(const Desktop&) = delete;
  ~Desktop();

  /// The value for DISPLAY.
  const std::string& name() const { return name_; }

  /// Of the topmost window; empty if there is none.
  Screenshot screenshot() const;
  void focus(bool on_window) const;
  void resize(int width, int height) const;

  void set_screen_saver(int seconds) const;
  bool screen_saver_is_on() const;

  /// Keys go by their X names: "Left", "space", "Return".
  void hold(const std::string& key, bool down) const;
  void tap(const std::string& key) const;
  /// In the window's coordinates.
  void click(Cell at) const;

 private:
  struct Connection;

  std::optional<Process> server_;
  std::string name_;
  std::unique_ptr<Connection> connection_;
};

}  // namespace minowell::test
