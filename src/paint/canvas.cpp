#include "paint/canvas.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "view/wrap.hpp"

namespace minowell::paint {
namespace {

/// Figures that change keep adding lines of text to the cache, so the old ones go when it holds more than
/// this.
constexpr std::size_t max_lines = 400;
/// Capital letters are about this fraction of the font size tall.
constexpr double cap_height = 0.73;

}  // namespace

Box Canvas::begin(Point extra) {
  const Size size = renderer_.size();
  tall_ = size.height > size.width;
  const Point design = tall_ ? Point{tall_design_size.x, tall_design_size.y + extra.y}
                             : Point{design_size.x + extra.x, design_size.y};
  const double scale = std::max(0.1, std::min(size.width / design.x, size.height / design.y));
  if (std::exchange(scale_, scale) != scale) forget_images();
  if (lines_.size() > max_lines)
    std::erase_if(lines_, [this](const auto& line) { return line.second.last_frame < frame_; });
  ++frame_;
  texts_cut_ = 0;
  return {0, 0, size.width / scale_, size.height / scale_};
}

void Canvas::forget_images() {
  lines_.clear();
  rings_.clear();
  halos_.clear();
  tiles_.clear();
}

double Canvas::floor_to_pixels(double length) const {
  return std::max(1.0, std::floor(length * scale_)) / scale_;
}

int Canvas::pixels(double length) const {
  // The nudge keeps neighbours that lie exactly between two pixels from rounding apart.
  return static_cast<int>(std::floor(length * scale_ + 0.5001));
}

Rect Canvas::pixels(const Box& box) const {
  const int x = pixels(box.x);
  const int y = pixels(box.y);
  return {x, y, pixels(box.right()) - x, pixels(box.bottom()) - y};
}

void Canvas::clip(const std::optional<Box>& box) {
  renderer_.clip(box ? std::optional(pixels(*box)) : std::nullopt);
}

void Canvas::fill_pixels(const Rect& rect, Paint paint) {
  if (rect.w > 0 && rect.h > 0) renderer_.fill(rect, paint);
}

void Canvas::fill(const Box& box, Paint paint) {
  fill_pixels(pixels(box), paint);
}

void Canvas::fill_round(const Box& box, double radius, Paint paint) {
  const Rect rect = pixels(box);
  const int r = std::max(0, std::min({pixels(radius), rect.w / 2, rect.h / 2}));
  corners(rect, r, r, paint);
  fill_pixels({rect.x + r, rect.y, rect.w - 2 * r, r}, paint);
  fill_pixels({rect.x, rect.y + r, rect.w, rect.h - 2 * r}, paint);
  fill_pixels({rect.x + r, rect.y + rect.h - r, rect.w - 2 * r, r}, paint);
}

void Canvas::outline(const Box& box, double radius, double width, Paint paint) {
  const Rect rect = pixels(box);
  const int w = std::max(1, pixels(width));
  const int r = radius > 0 ? std::max(w, pixels(radius)) : 0;
  const int side_start = std::max(r, w);
  corners(rect, r, w, paint);
  for (const int y : {rect.y, rect.y + rect.h - w}) fill_pixels({rect.x + r, y, rect.w - 2 * r, w}, paint);
  for (const int x : {rect.x, rect.x + rect.w - w}) {
    fill_pixels({x, rect.y + side_start, w, rect.h - 2 * side_start}, paint);
  }
}

void Canvas::halo(const Box& box, double radius, double reach, Paint paint) {
  const Rect rect = pixels(box);
  const int r = std::max(0, std::min({pixels(radius), rect.w / 2, rect.h / 2}));
  const int far = std::max(1, pixels(reach));
  const auto strength_at = [far](double distance) {
    return std::pow(1 - distance * distance / far / far, 5);
  };
  std::unique_ptr<Image>& round = halos_[{r, far}];
  if (!round) {
    Bitmap bitmap{{2 * (r + far), 2 * (r + far)}, {}};
    for (int y = -r - far; y < r + far; ++y) {
      for (int x = -r - far; x < r + far; ++x) {
        const double distance = std::clamp<double>(std::hypot(x + 0.5, y + 0.5) - r, -1, far);
        const double alpha = distance < 0 ? 1 + distance : strength_at(distance);
        bitmap.pixels.push_back(static_cast<std::uint32_t>(std::lround(255 * alpha)) << 24U | 0xffffffU);
      }
    }
    round = renderer_.image_of(bitmap);
  }
  quarters(*round, {rect.x - far, rect.y - far, rect.w + 2 * far, rect.h + 2 * far}, paint);
  for (int out = 0; out < far; ++out) {
    const Paint band{paint.colour, paint.alpha * strength_at(out + 0.5)};
    if (band.alpha < 0.004) break;
    for (const int y : {rect.y - 1 - out, rect.y + rect.h + out})
      fill_pixels({rect.x + r, y, rect.w - 2 * r, 1}, band);
    for (const int x : {rect.x - 1 - out, rect.x + rect.w + out})
      fill_pixels({x, rect.y + r, 1, rect.h - 2 * r}, band);
  }
}

void Canvas::graph(std::span<const Point> points, double width, Paint paint) {
  const double reach = width * scale_ / 2;
  const auto height_at = [&](double column) {
    const auto to =
        std::ranges::upper_bound(points.begin() + 1, points.end() - 1, column / scale_, {}, &Point::x);
    const Point from = *std::prev(to);
    return scale_ *
           std::lerp(from.y, to->y, std::clamp((column / scale_ - from.x) / (to->x - from.x), 0.0, 1.0));
  };
  // Anti-aliasing works by coverage. Each column of pixels is cut into a few thin slices, and each slice adds
  // to the pixels that lie between the top and the bottom of the pen.
  constexpr int slices = 4;
  for (int x = pixels(points.front().x); x < pixels(points.back().x); ++x) {
    std::map<int, double> cover;
    for (int slice = 0; slice < slices; ++slice) {
      const double column = x + (slice + 0.5) / slices;
      const double middle = height_at(column);
      const double before = height_at(column - reach);
      const double after = height_at(column + reach);
      const double top = std::min({middle - reach, before, after});
      const double bottom = std::max({middle + reach, before, after});
      for (int y = static_cast<int>(top); y < bottom; ++y)
        cover[y] += (std::min(y + 1.0, bottom) - std::max<double>(y, top)) / slices;
    }
    for (const auto& [y, fraction] : cover) fill_pixels({x, y, 1, 1}, {paint.colour, paint.alpha * fraction});
  }
}

void Canvas::corners(const Rect& rect, int radius, int width, Paint paint) {
  if (radius == 0) return;
  std::unique_ptr<Image>& ring = rings_[{radius, width}];
  if (!ring) {
    ring = renderer_.image_of(shaded_square(2 * radius, [&](Point p) {
      const double depth = radius - std::hypot(p.x - radius, p.y - radius);
      return depth >= 0 && depth <= width ? Paint{white} : no_paint;
    }));
  }
  quarters(*ring, rect, paint);
}

void Canvas::quarters(const Image& image, const Rect& rect, Paint paint) {
  const int radius = image.size().width / 2;
  for (const int right : {0, 1}) {
    for (const int low : {0, 1}) {
      const Rect quarter{right * radius, low * radius, radius, radius};
      image.draw(quarter, rect.x + right * (rect.w - radius), rect.y + low * (rect.h - radius), paint);
    }
  }
}

void Canvas::tile(const Box& box, const TileArt& art, double alpha) {
  const int side = std::max(1, pixels(box.width));
  std::unique_ptr<Image>& image = tiles_[{side, cache_key(art)}];
  if (!image) image = renderer_.image_of(tile_picture(art, side, own_skin_));
  image->draw({0, 0, side, side}, pixels(box.x), pixels(box.y), {white, alpha});
}

void Canvas::symbol(const Box& box, const std::string& name, const std::function<bool(Point)>& shape,
                    Paint paint) {
  const int side = std::max(1, pixels(box.width));
  std::unique_ptr<Image>& image = tiles_[{side, name}];
  if (!image) {
    image = renderer_.image_of(shaded_square(side, [&](Point p) {
      return shape({2 * p.x / side - 1, 2 * p.y / side - 1}) ? Paint{white} : no_paint;
    }));
  }
  image->draw({0, 0, side, side}, pixels(box.x), pixels(box.y), paint);
}

void Canvas::set_own_skin(std::optional<TileStrip> strip) {
  own_skin_ = std::move(strip);
  tiles_.clear();
}

Canvas::Line& Canvas::line(const std::string& text, const TextStyle& style) {
  const int size = std::max(1, pixels(style.size));
  const auto [entry, fresh] = lines_.try_emplace({size, style.face, text});
  if (fresh) entry->second.metrics = renderer_.measure(text, style.face, size);
  entry->second.last_frame = frame_;
  return entry->second;
}

double Canvas::width_of(const std::string& text, const TextStyle& style) {
  return line(text, style).metrics.width / scale_;
}

std::vector<std::string> Canvas::lines_of(const std::string& text, const TextStyle& style, double width) {
  return wrapped(text, [&](const std::string& part) { return width_of(part, style) <= width; });
}

void Canvas::text(const Box& box, const std::string& text, TextStyle style) {
  if (text.empty() || style.alpha <= 0) return;
  const auto fits = [&](const std::string& attempt) {
    return width_of(attempt, style) <= box.width + pixel();
  };
  const double full_size = style.size;
  while (!fits(text) && style.size > full_size * 0.72) style.size *= 0.94;
  // A text that has to be cut anyway may as well be easy to read.
  if (!fits(text)) style.size = full_size * 0.9;
  const std::string shown = shortened(text, "…", fits);
  if (shown != text) ++texts_cut_;

  Line& cached = line(shown, style);
  if (cached.metrics.width == 0) return;
  if (!cached.image) cached.image = renderer_.image_of(shown, style.face, std::max(1, pixels(style.size)));
  if (!cached.image) return;  // A system font that cannot be drawn is no reason to end a game.
  const double spare = box.width - cached.metrics.width / scale_;
  const int x = pixels(box.x + spare * static_cast<int>(style.align) / 2);
  const int baseline = pixels(box.centre().y + style.size * cap_height / 2);
  const Size size = cached.image->size();
  cached.image->draw({0, 0, size.width, size.height}, x, baseline - cached.metrics.ascent,
                     {style.colour, style.alpha});
}

}  // namespace minowell::paint
