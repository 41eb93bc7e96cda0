#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <tuple>

#include "paint/renderer.hpp"
#include "paint/tile_art.hpp"

namespace minowell::paint {

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
  double size = 16;
  Face face = Face::regular;
  Colour colour = palette::text;
  Align align = Align::left;
  double alpha = 1;
};

/// Draws in design units. Everything is rasterised for the real pixels, and never stretched, so it
/// is sharp at any size and density.
class Canvas {
 public:
  /// The least room that the layouts need; a window of another shape gets more in one direction.
  static constexpr Point design_size{960, 608};

  explicit Canvas(Renderer& renderer) : renderer_(renderer) {}

  /// Starts a frame, and returns the whole area.
  Box begin();
  /// After the graphics card has lost its textures.
  void forget_images();

  /// The length of one pixel, and a length cut down to whole pixels, but at least one.
  double pixel() const { return 1 / scale_; }
  double in_whole_pixels(double length) const;

  void fill(const Box& box, Paint paint);
  void fill_round(const Box& box, double radius, Paint paint);
  /// A line of that width along the inside of the box.
  void outline(const Box& box, double radius, double width, Paint paint);
  /// A smooth line through points that go from left to right.
  void graph(std::span<const Point> points, double width, Paint paint);
  void tile(const Box& box, const TileArt& art, double alpha = 1);
  void clip(const std::optional<Box>& box);

  double width_of(const std::string& text, const TextStyle& type);
  /// One line, with its capitals centred in the box's height. If it is too long it is set a little
  /// smaller, and then cut short.
  void text(const Box& box, const std::string& text, TextStyle type);
  /// How many texts of this frame had to be cut short.
  int texts_cut() const { return texts_cut_; }

 private:
  struct Line {
    TextMetrics metrics;
    std::unique_ptr<Image> image;
  };

  Rect pixels(const Box& box) const;
  int pixels(double length) const;
  void fill_pixels(const Rect& rect, Paint paint);
  void corners(const Rect& rect, int radius, int width, Paint paint);

  Line& line(const std::string& text, const TextStyle& type);

  Renderer& renderer_;
  double scale_ = 1;
  int texts_cut_ = 0;

  std::map<std::tuple<int, Face, std::string>, Line> lines_;
  std::map<std::pair<int, int>, std::unique_ptr<Image>> rings_;
  std::map<std::pair<int, std::string>, std::unique_ptr<Image>> tiles_;
};

}  // namespace minowell::paint
