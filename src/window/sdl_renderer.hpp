#pragma once

#include "paint/renderer.hpp"
#include "window/fonts.hpp"
#include "window/sdl.hpp"

namespace minowell::window {

/// Returns a surface with a copy of the bitmap's pixels.
Surface surface_of(const paint::Bitmap& bitmap);

/// This class lets the painting layer draw through SDL. The `SDL_Renderer` must outlive it.
class SdlRenderer : public paint::Renderer {
 public:
  explicit SdlRenderer(SDL_Renderer* renderer) : renderer_(renderer) {}

  paint::Size size() const override;
  void clip(const std::optional<paint::Rect>& rect) override;
  void fill(const paint::Rect& rect, paint::Paint paint) override;
  std::unique_ptr<paint::Image> image_of(const paint::Bitmap& bitmap) override;

  paint::TextMetrics measure(const std::string& text, paint::Face face, int font_size) override;
  std::unique_ptr<paint::Image> image_of(const std::string& text, paint::Face face, int font_size) override;

 private:
  SDL_Renderer* renderer_;
  Fonts fonts_;
};

}  // namespace minowell::window
