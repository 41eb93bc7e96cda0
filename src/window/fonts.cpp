#include "window/fonts.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "window/window_system.hpp"

namespace minowell::window {
namespace {

/// Fonts are opened at this size, and resized before each use.
constexpr int any_size = 16;

bool covers(TTF_Font* font, const std::string& text) {
  return std::ranges::all_of(code_points(text),
                             [&](char32_t c) { return TTF_GlyphIsProvided32(font, c) != 0; });
}

}  // namespace

Fonts::Fonts() {
  if (TTF_Init() != 0) throw std::runtime_error(TTF_GetError());
}

Fonts::~Fonts() {
  bundled_.clear();
  system_.clear();
  TTF_Quit();
}

Fonts::Font& Fonts::bundled(Face face) {
  Font& font = bundled_[face];
  if (!font.handle) {
    const std::string_view bytes = font_files()[static_cast<std::size_t>(face)].bytes;
    SDL_RWops* const stream = SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()));
    font.handle.reset(checked(TTF_OpenFontRW(stream, 1, any_size)));
    TTF_SetFontHinting(font.handle.get(), TTF_HINTING_LIGHT_SUBPIXEL);
  }
  return font;
}

bool Fonts::has_bundled_glyphs(const std::string& text, Face face) {
  return covers(bundled(face).handle.get(), text);
}

Fonts::Font* Fonts::from_system(const std::string& text) {
  for (auto& [file, font] : system_) {
    if (font.handle && covers(font.handle.get(), text)) return &font;
  }
  Font* best = nullptr;
  for (const FontFile& file : system_fonts_for(code_points(text))) {
    Font& font = system_[{file.path, file.index}];
    if (!font.handle) font.handle.reset(TTF_OpenFontIndex(file.path.c_str(), any_size, file.index));
    if (!font.handle) continue;
    if (covers(font.handle.get(), text)) return &font;
    if (best == nullptr) best = &font;
  }
  return best;
}

TTF_Font* Fonts::font_for(const std::string& text, Face face, int pixels) {
  if (face == Face::fixed && !has_bundled_glyphs(text, face)) face = Face::bold;
  Font* font = has_bundled_glyphs(text, face) ? nullptr : from_system(text);
  if (font == nullptr) font = &bundled(face);
  if (std::exchange(font->pixels, pixels) != pixels) TTF_SetFontSize(font->handle.get(), pixels);
  return font->handle.get();
}

}  // namespace minowell::window
