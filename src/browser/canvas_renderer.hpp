#pragma once

#include <emscripten/val.h>

#include "paint/renderer.hpp"

namespace minowell::browser {

/// The `CanvasRenderer` draws through the shell's `Renderer`, in web/renderer.ts, which holds a Canvas 2D
/// context.
class CanvasRenderer : public paint::Renderer {
 public:
  explicit CanvasRenderer(emscripten::val canvas) : canvas_(std::move(canvas)) {}

  paint::Size size() const override;
  void clip(const std::optional<paint::Rect>& rect) override;
  void fill(const paint::Rect& rect, paint::Paint paint) override;
  std::unique_ptr<paint::Image> image_of(const paint::Bitmap& bitmap) override;
  paint::TextMetrics measure(const std::string& text, paint::Face face, int font_size) override;
  std::unique_ptr<paint::Image> image_of(const std::string& text, paint::Face face, int font_size) override;

 private:
  emscripten::val canvas_;
};

}  // namespace minowell::browser
