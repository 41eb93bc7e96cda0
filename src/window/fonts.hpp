#pragma once

#include <SDL_ttf.h>

#include <cstdint>
#include <map>
#include <span>
#include <string>

#include "base/embedded.hpp"
#include "paint/renderer.hpp"
#include "window/sdl.hpp"

namespace minowell {
/// assets/fonts, in the order of `paint::Face`.
std::span<const EmbeddedFile> font_files();
}  // namespace minowell

namespace minowell::window {

using paint::Face;

/// The bundled fonts, and the system's for a player's own text that they lack.
class Fonts {
 public:
  Fonts();
  Fonts(const Fonts&) = delete;
  Fonts& operator=(const Fonts&) = delete;
  ~Fonts();

  /// A font that has all of `text` if there is one, at that size. Good until the next call.
  TTF_Font* font_for(const std::string& text, Face face, int pixels);
  bool bundles(const std::string& text, Face face);

 private:
  struct Font {
    Owned<TTF_Font, TTF_CloseFont> handle;
    int pixels = 0;
  };

  Font& bundled(Face face);
  Font* from_system(const std::string& text);

  std::map<Face, Font> bundled_;
  std::map<std::pair<std::string, int>, Font> system_;
};

}  // namespace minowell::window
