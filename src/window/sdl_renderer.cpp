#include "window/sdl_renderer.hpp"

#include <algorithm>
#include <cmath>

namespace minowell::window {
namespace {

Uint8 alpha_byte(paint::Paint paint) {
  return static_cast<Uint8>(std::lround(255 * std::clamp(paint.alpha, 0.0, 1.0)));
}

SDL_Rect sdl_rect(const paint::Rect& rect) {
  return {rect.x, rect.y, rect.w, rect.h};
}

class SdlImage : public paint::Image {
 public:
  SdlImage(SDL_Renderer* renderer, const Surface& surface)
      : renderer_(renderer),
        texture_(checked(SDL_CreateTextureFromSurface(renderer, surface.get()))),
        size_{surface->w, surface->h} {
    SDL_SetTextureBlendMode(texture_.get(), SDL_BLENDMODE_BLEND);
  }

  paint::Size size() const override { return size_; }

  void draw(const paint::Rect& part, int x, int y, paint::Paint tint) const override {
    const SDL_Rect from = sdl_rect(part);
    const SDL_Rect to{x, y, part.w, part.h};
    SDL_SetTextureColorMod(texture_.get(), tint.colour.red, tint.colour.green, tint.colour.blue);
    SDL_SetTextureAlphaMod(texture_.get(), alpha_byte(tint));
    SDL_RenderCopy(renderer_, texture_.get(), &from, &to);
  }

 private:
  SDL_Renderer* renderer_;
  Texture texture_;
  paint::Size size_;
};

}  // namespace

Surface surface_of(const paint::Bitmap& bitmap) {
  const auto [width, height] = bitmap.size;
  constexpr Uint32 format = SDL_PIXELFORMAT_ARGB8888;
  Surface surface(checked(SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, format)));
  SDL_ConvertPixels(width, height, format, bitmap.pixels.data(), 4 * width, format, surface->pixels,
                    surface->pitch);
  return surface;
}

paint::Size SdlRenderer::size() const {
  paint::Size size;
  SDL_GetRendererOutputSize(renderer_, &size.width, &size.height);
  return size;
}

void SdlRenderer::clip(const std::optional<paint::Rect>& rect) {
  const SDL_Rect limit = sdl_rect(rect.value_or(paint::Rect{}));
  SDL_RenderSetClipRect(renderer_, rect ? &limit : nullptr);
}

void SdlRenderer::fill(const paint::Rect& rect, paint::Paint paint) {
  const SDL_Rect area = sdl_rect(rect);
  SDL_SetRenderDrawBlendMode(renderer_, paint.alpha < 1 ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
  SDL_SetRenderDrawColor(renderer_, paint.colour.red, paint.colour.green, paint.colour.blue,
                         alpha_byte(paint));
  SDL_RenderFillRect(renderer_, &area);
}

std::unique_ptr<paint::Image> SdlRenderer::image_of(const paint::Bitmap& bitmap) {
  return std::make_unique<SdlImage>(renderer_, surface_of(bitmap));
}

paint::TextMetrics SdlRenderer::measure(const std::string& text, paint::Face face, int font_size) {
  TTF_Font* const font = fonts_.font_for(text, face, font_size);
  paint::TextMetrics metrics{.ascent = TTF_FontAscent(font)};
  TTF_SizeUTF8(font, text.c_str(), &metrics.width, nullptr);
  return metrics;
}

std::unique_ptr<paint::Image> SdlRenderer::image_of(const std::string& text, paint::Face face,
                                                    int font_size) {
  TTF_Font* const font = fonts_.font_for(text, face, font_size);
  const Surface surface(TTF_RenderUTF8_Blended(font, text.c_str(), {255, 255, 255, 255}));
  return surface ? std::make_unique<SdlImage>(renderer_, surface) : nullptr;
}

}  // namespace minowell::window
