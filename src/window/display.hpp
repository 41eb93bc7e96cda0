#pragma once

#include <chrono>
#include <optional>
#include <vector>

#include "paint/paint.hpp"
#include "view/view.hpp"
#include "window/sdl_renderer.hpp"

namespace minowell::window {

/// The window itself: shows a view, and knows what is under the mouse.
class Display {
 public:
  Display();

  /// Paints only if something has changed, and says whether it did.
  bool show(view::View view);
  /// The next `show` paints in any case.
  void invalidate() { shown_.reset(); }
  void forget_images();

  /// In the window's own coordinates, as SDL reports the mouse.
  std::optional<Click> click_at(int x, int y) const;
  void hover(const std::optional<Click>& click);
  /// Has an input method show its candidates beside the text field that was painted last.
  void place_input_method() const;
  void toggle_full_screen();
  void hold_off_screen_saver(bool hold);

  std::chrono::nanoseconds frame_time() const;
  /// Whether `show` itself waits for the screen's refresh.
  bool synchronised() const;

 private:
  /// Returns the length, in design units, of one of the window's own coordinates.
  double point_size() const;

  Owned<SDL_Window, SDL_DestroyWindow> window_;
  Owned<SDL_Renderer, SDL_DestroyRenderer> renderer_;
  SdlRenderer sdl_renderer_{renderer_.get()};
  paint::Canvas canvas_{sdl_renderer_};
  std::optional<view::View> shown_;
  std::optional<Click> hovered_;
  std::vector<paint::Hotspot> hotspots_;
  paint::Box text_field_;
  bool holds_off_screen_saver_ = false;
};

}  // namespace minowell::window
