#include "window/canvas.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "view/wrap.hpp"

namespace minowell::window {
namespace {

/// Changing figures keep making new lines; past this many, all are made afresh.
constexpr std::size_t most_lines = 600;
constexpr double cap_height = 0.73;

Uint8 alpha_byte(Paint paint) {
  return static_cast<Uint8>(std::lround(255 * std::clamp(paint.alpha, 0.0, 1.0)));
}

}  // namespace

Box Canvas::begin() {
  SDL_Point size{};
  SDL_GetRendererOutputSize(renderer_, &size.x, &size.y);
  const double scale = std::max(0.1, std::min(size.x / design_size.x, size.y / design_size.y));
  if (std::exchange(scale_, scale) != scale || lines_.size() > most_lines) forget_pictures();
  texts_cut_ = 0;
  return {0, 0, size.x / scale_, size.y / scale_};
}

void Canvas::forget_pictures() {
  lines_.clear();
  rings_.clear();
  tiles_.clear();
}

double Canvas::in_whole_pixels(double length) const {
  return std::max(1.0, std::floor(length * scale_)) / scale_;
}

int Canvas::pixels(double length) const {
  // The nudge keeps neighbours that lie exactly between two pixels from rounding apart.
  return static_cast<int>(std::floor(length * scale_ + 0.5001));
}

SDL_Rect Canvas::pixels(const Box& box) const {
  const int x = pixels(box.x);
  const int y = pixels(box.y);
  return {x, y, pixels(box.right()) - x, pixels(box.bottom()) - y};
}

void Canvas::clip(const std::optional<Box>& box) {
  const SDL_Rect rect = pixels(box.value_or(Box{}));
  SDL_RenderSetClipRect(renderer_, box ? &rect : nullptr);
}

void Canvas::fill_pixels(const SDL_Rect& rect, Paint paint) {
  if (rect.w <= 0 || rect.h <= 0) return;
  SDL_SetRenderDrawBlendMode(renderer_, paint.alpha < 1 ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
  SDL_SetRenderDrawColor(renderer_, paint.colour.red, paint.colour.green, paint.colour.blue,
                         alpha_byte(paint));
  SDL_RenderFillRect(renderer_, &rect);
}

void Canvas::fill(const Box& box, Paint paint) {
  fill_pixels(pixels(box), paint);
}

void Canvas::fill_round(const Box& box, double radius, Paint paint) {
  const SDL_Rect rect = pixels(box);
  const int r = std::max(0, std::min({pixels(radius), rect.w / 2, rect.h / 2}));
  corners(rect, r, r, paint);
  fill_pixels({rect.x + r, rect.y, rect.w - 2 * r, r}, paint);
  fill_pixels({rect.x, rect.y + r, rect.w, rect.h - 2 * r}, paint);
  fill_pixels({rect.x + r, rect.y + rect.h - r, rect.w - 2 * r, r}, paint);
}

void Canvas::outline(const Box& box, double radius, double width, Paint paint) {
  const SDL_Rect rect = pixels(box);
  const int w = std::max(1, pixels(width));
  const int r = radius > 0 ? std::max(w, pixels(radius)) : 0;
  const int side_start = std::max(r, w);
  corners(rect, r, w, paint);
  for (const int y : {rect.y, rect.y + rect.h - w}) fill_pixels({rect.x + r, y, rect.w - 2 * r, w}, paint);
  for (const int x : {rect.x, rect.x + rect.w - w}) {
    fill_pixels({x, rect.y + side_start, w, rect.h - 2 * side_start}, paint);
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
  // Each column of pixels is covered from the top to the bottom of the pen, in a few thin slices.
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
    for (const auto& [y, share] : cover) fill_pixels({x, y, 1, 1}, {paint.colour, paint.alpha * share});
  }
}

void Canvas::corners(const SDL_Rect& rect, int radius, int width, Paint paint) {
  if (radius == 0) return;
  Picture& ring = rings_[{radius, width}];
  if (!ring.texture) {
    ring = upload(shaded_square(2 * radius, [&](Point p) {
      const double depth = radius - std::hypot(p.x - radius, p.y - radius);
      return depth >= 0 && depth <= width ? Paint{white} : no_paint;
    }));
  }
  for (const int right : {0, 1}) {
    for (const int low : {0, 1}) {
      const SDL_Rect quarter{right * radius, low * radius, radius, radius};
      stamp(ring, &quarter,
            {rect.x + right * (rect.w - radius), rect.y + low * (rect.h - radius), radius, radius}, paint);
    }
  }
}

void Canvas::tile(const Box& box, const TileArt& art, double alpha) {
  const int side = std::max(1, pixels(box.width));
  const std::string key{static_cast<char>(art.style),
                        static_cast<char>(art.ghost),
                        art.pattern,
                        static_cast<char>(art.colour.red),
                        static_cast<char>(art.colour.green),
                        static_cast<char>(art.colour.blue)};
  Picture& picture = tiles_[{side, key}];
  if (!picture.texture) picture = upload(tile_picture(art, side));
  stamp(picture, nullptr, {pixels(box.x), pixels(box.y), side, side}, {white, alpha});
}

Canvas::Picture Canvas::upload(const Surface& surface) {
  Picture picture{Texture(checked(SDL_CreateTextureFromSurface(renderer_, surface.get()))),
                  {surface->w, surface->h}};
  SDL_SetTextureBlendMode(picture.texture.get(), SDL_BLENDMODE_BLEND);
  return picture;
}

void Canvas::stamp(const Picture& picture, const SDL_Rect* part, const SDL_Rect& to, Paint tint) {
  SDL_SetTextureColorMod(picture.texture.get(), tint.colour.red, tint.colour.green, tint.colour.blue);
  SDL_SetTextureAlphaMod(picture.texture.get(), alpha_byte(tint));
  SDL_RenderCopy(renderer_, picture.texture.get(), part, &to);
}

Canvas::Line& Canvas::line(const std::string& text, const Type& type) {
  const int size = std::max(1, pixels(type.size));
  const auto [entry, fresh] = lines_.try_emplace({size, type.face, text});
  if (fresh) {
    TTF_Font* const font = fonts_.font_for(text, type.face, size);
    TTF_SizeUTF8(font, text.c_str(), &entry->second.width, nullptr);
    entry->second.ascent = TTF_FontAscent(font);
  }
  return entry->second;
}

double Canvas::width_of(const std::string& text, const Type& type) {
  return line(text, type).width / scale_;
}

void Canvas::text(const Box& box, const std::string& text, Type type) {
  const auto fits = [&](const std::string& attempt) {
    return width_of(attempt, type) <= box.width + pixel();
  };
  for (const double least = type.size * 0.72; !fits(text) && type.size > least;) type.size *= 0.94;
  const std::string shown = shortened(text, "…", fits);
  if (shown != text) ++texts_cut_;

  Line& set = line(shown, type);
  if (set.width == 0) return;
  if (!set.picture.texture) {
    TTF_Font* const font = fonts_.font_for(shown, type.face, std::max(1, pixels(type.size)));
    const Surface surface(TTF_RenderUTF8_Blended(font, shown.c_str(), {255, 255, 255, 255}));
    if (!surface) return;  // A system font that cannot be drawn is no reason to end a game.
    set.picture = upload(surface);
  }
  const double spare = box.width - set.width / scale_;
  const int x = pixels(box.x + spare * static_cast<int>(type.align) / 2);
  const int baseline = pixels(box.centre().y + type.size * cap_height / 2);
  stamp(set.picture, nullptr, {x, baseline - set.ascent, set.picture.size.x, set.picture.size.y},
        {type.colour, type.alpha});
}

}  // namespace minowell::window
