#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <tuple>
#include <vector>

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

/// The canvas draws shapes, tiles and text in design units, and scales them to fill the renderer. Everything
/// is rasterised for the real pixels, and never stretched, so it is sharp at any size and density. The images
/// that it makes are cached until the scale changes.
class Canvas {
 public:
  /// The layouts need at least this much room. A window of another shape gets more in one direction.
  static constexpr Point design_size{960, 608};
  /// A window that is taller than it is wide gets layouts of one column, which need this much.
  static constexpr Point tall_design_size{400, 700};

  explicit Canvas(Renderer& renderer) : renderer_(renderer) {}

  /// Starts a frame, and returns the whole area. The frame may ask for more than the design size: `extra.x`
  /// if the canvas is wide, and `extra.y` if it is tall.
  Box begin(Point extra = {});
  /// Empties the caches. Call it when the graphics card has lost its textures.
  void forget_images();

  bool tall() const { return tall_; }
  /// Says whether the player is using a finger, for which the rows of a wide layout must be higher.
  void set_touched(bool touched) { touched_ = touched; }
  bool touched() const { return touched_; }
  /// Returns the length of one pixel in design units.
  double pixel() const { return 1 / scale_; }
  /// Rounds a length down to a whole number of pixels, but to no less than one.
  double floor_to_pixels(double length) const;

  void fill(const Box& box, Paint paint);
  void fill_round(const Box& box, double radius, Paint paint);
  /// Draws a border of that width along the inside of the box.
  void outline(const Box& box, double radius, double width, Paint paint);
  /// Surrounds a box that has corners of that radius with a light, which fades out over `reach`.
  void halo(const Box& box, double radius, double reach, Paint paint);
  /// Draws an anti-aliased line through two or more points, which must go from left to right.
  void graph(std::span<const Point> points, double width, Paint paint);
  void tile(const Box& box, const TileArt& art, double alpha = 1);
  /// Fills a square with a shape, which says whether a point lies within it. The square runs from -1 to 1,
  /// and the name tells the shape from all others.
  void symbol(const Box& box, const std::string& name, const std::function<bool(Point)>& shape, Paint paint);
  /// Sets the strip from which the player's own skin is drawn. Without one, that skin has glossy tiles.
  void set_own_skin(std::optional<TileStrip> strip);
  void clip(const std::optional<Box>& box);

  double width_of(const std::string& text, const TextStyle& style);
  /// Wraps a text into lines that are no wider than that.
  std::vector<std::string> lines_of(const std::string& text, const TextStyle& style, double width);
  /// Draws one line of text, with its capitals centred in the box's height. A text that is too long is
  /// first set a little smaller, and then cut short with an ellipsis.
  void text(const Box& box, const std::string& text, TextStyle style);
  /// Returns how many texts of this frame had to be cut short.
  int texts_cut() const { return texts_cut_; }

 private:
  /// A cached line of text is measured at once, but gets its image only when it is first drawn.
  struct Line {
    TextMetrics metrics;
    std::unique_ptr<Image> image;
    std::int64_t last_frame = 0;
  };

  Rect pixels(const Box& box) const;
  int pixels(double length) const;
  void fill_pixels(const Rect& rect, Paint paint);
  /// Draws the quarters of a square image into the corners of `rect`.
  static void quarters(const Image& image, const Rect& rect, Paint paint);
  /// Draws four rounded corners as the quarters of one cached ring. A ring as wide as its radius is a disc.
  void corners(const Rect& rect, int radius, int width, Paint paint);

  Line& line(const std::string& text, const TextStyle& style);

  Renderer& renderer_;
  double scale_ = 1;
  bool tall_ = false;
  bool touched_ = false;
  std::int64_t frame_ = 0;
  int texts_cut_ = 0;

  std::map<std::tuple<int, Face, std::string>, Line> lines_;
  std::map<std::pair<int, int>, std::unique_ptr<Image>> rings_;
  std::map<std::pair<int, int>, std::unique_ptr<Image>> halos_;
  std::map<std::pair<int, std::string>, std::unique_ptr<Image>> tiles_;
  std::optional<TileStrip> own_skin_;
};

}  // namespace minowell::paint
