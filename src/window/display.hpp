#pragma once

#include <chrono>
#include <optional>

#include "graphical/scene.hpp"
#include "window/geometry.hpp"
#include "window/sdl_renderer.hpp"

namespace minowell::window {

/// The display owns the window. It shows a scene there.
class Display {
 public:
  /// Opens the window, as near to the remembered geometry as the screens allow.
  explicit Display(const Geometry& remembered);

  void set_icon_and_least_size();

  /// Paints the view only if something has changed, and returns whether it did.
  bool show(view::View view);
  graphical::Scene& scene() { return scene_; }
  /// Tells the input method to show its candidates beside the text field that was painted last.
  void place_input_method() const;
  void toggle_full_screen();
  /// Looks at the window's geometry, and returns it if it has changed since the last look.
  std::optional<Geometry> changed_geometry();
  void hold_off_screen_saver(bool hold);

  /// Returns the time between two refreshes of the screen.
  std::chrono::nanoseconds frame_time() const;
  /// Returns whether `show` itself waits for the screen's refresh (vsync).
  bool has_vsync() const;

 private:
  /// SDL reports the mouse in points, of which a dense screen has fewer than pixels.
  double pixels_per_point() const;

  Geometry geometry_;
  Owned<SDL_Window, SDL_DestroyWindow> window_;
  Owned<SDL_Renderer, SDL_DestroyRenderer> renderer_;
  SdlRenderer sdl_renderer_{renderer_.get()};
  graphical::Scene scene_{sdl_renderer_};
  bool holds_off_screen_saver_ = false;
};

}  // namespace minowell::window
