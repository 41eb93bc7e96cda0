#include "browser/canvas_renderer.hpp"

#include <algorithm>
#include <cmath>

#include "engine/types.hpp"

namespace minowell::browser {
namespace {

using emscripten::val;

/// Returns a colour as the number 0xRRGGBB.
int rgb_of(Colour colour) {
  return (colour.red * 256 + colour.green) * 256 + colour.blue;
}

double alpha_of(paint::Paint paint) {
  return std::clamp(paint.alpha, 0.0, 1.0);
}

/// The shell keeps the picture or the line of text, and lets go of it when this handle does.
class CanvasImage : public paint::Image {
 public:
  CanvasImage(val image, paint::Size size) : image_(std::move(image)), size_(size) {}

  paint::Size size() const override { return size_; }
  void draw(const paint::Rect& part, int x, int y, paint::Paint tint) const override {
    image_.call<void>("draw", x, y, rgb_of(tint.colour), alpha_of(tint), part.x, part.y, part.w, part.h);
  }

 private:
  val image_;
  paint::Size size_;
};

}  // namespace

paint::Size CanvasRenderer::size() const {
  return {canvas_["width"].as<int>(), canvas_["height"].as<int>()};
}

void CanvasRenderer::clip(const std::optional<paint::Rect>& rect) {
  canvas_.call<void>("unclip");
  if (rect) canvas_.call<void>("clip", rect->x, rect->y, rect->w, rect->h);
}

void CanvasRenderer::fill(const paint::Rect& rect, paint::Paint paint) {
  canvas_.call<void>("fill", rect.x, rect.y, rect.w, rect.h, rgb_of(paint.colour), alpha_of(paint));
}

std::unique_ptr<paint::Image> CanvasRenderer::image_of(const paint::Bitmap& bitmap) {
  std::vector<std::uint8_t> rgba;
  rgba.reserve(4 * bitmap.pixels.size());
  for (const std::uint32_t pixel : bitmap.pixels) {
    for (const unsigned shift : {16U, 8U, 0U, 24U}) rgba.push_back(static_cast<std::uint8_t>(pixel >> shift));
  }
  const val bytes(emscripten::typed_memory_view(rgba.size(), rgba.data()));
  return std::make_unique<CanvasImage>(canvas_.call<val>("picture", bytes, bitmap.size.width), bitmap.size);
}

// The browser draws text from its baseline, so the top of a text's image is taken to lie there.
paint::TextMetrics CanvasRenderer::measure(const std::string& text, paint::Face face, int font_size) {
  return {.width =
              static_cast<int>(std::ceil(canvas_.call<double>("measure", text, ordinal(face), font_size)))};
}

std::unique_ptr<paint::Image> CanvasRenderer::image_of(const std::string& text, paint::Face face,
                                                       int font_size) {
  return std::make_unique<CanvasImage>(canvas_.call<val>("text", text, ordinal(face), font_size),
                                       paint::Size{});
}

}  // namespace minowell::browser
