#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/colour.hpp"

// This header is the seam between painting and a graphics library. A front end that implements the two
// classes here gets every screen painted. All lengths are in pixels, and y grows downwards.

namespace minowell::paint {

struct Paint {
  Colour colour;
  double alpha = 1;
};

struct Size {
  int width = 0;
  int height = 0;
};

struct Rect {
  int x = 0;
  int y = 0;
  int w = 0;
  int h = 0;
};

struct Bitmap {
  Size size;
  /// The pixels go row by row from the top. Each is 0xAARRGGBB, and its colour is not multiplied by its
  /// alpha.
  std::vector<std::uint32_t> pixels;
};

enum class Face : std::uint8_t { regular, bold, fixed };

struct TextMetrics {
  int width = 0;
  /// The baseline lies this far below the top of the text's image.
  int ascent = 0;
};

/// An image is a picture that a renderer holds ready to draw. It must not outlive its renderer.
class Image {
 public:
  virtual ~Image() = default;

  virtual Size size() const = 0;
  /// Draws a part of the image without scaling it, with its colours multiplied by `tint`.
  virtual void draw(const Rect& part, int x, int y, Paint tint) const = 0;
};

class Renderer {
 public:
  virtual ~Renderer() = default;

  virtual Size size() const = 0;
  /// Limits all drawing to a rectangle, or lifts the limit.
  virtual void clip(const std::optional<Rect>& rect) = 0;
  virtual void fill(const Rect& rect, Paint paint) = 0;
  virtual std::unique_ptr<Image> image_of(const Bitmap& bitmap) = 0;

  virtual TextMetrics measure(const std::string& text, Face face, int font_size) = 0;
  /// Returns one line of text in white, or null if no font can draw it.
  virtual std::unique_ptr<Image> image_of(const std::string& text, Face face, int font_size) = 0;
};

}  // namespace minowell::paint
