// These tests paint screens into memory.
#include "paint/paint.hpp"

#include <gtest/gtest.h>

#include <deque>

#include "platform/system.hpp"
#include "support/tour.hpp"
#include "window/sdl_renderer.hpp"

namespace minowell::test {
namespace {

class OffscreenCanvas {
 public:
  OffscreenCanvas(int width, int height)
      : surface_(SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888)),
        renderer_(SDL_CreateSoftwareRenderer(surface_.get())) {}

  int width() const { return surface_->w; }

  void expect_whole(const view::View& view) {
    paint::PaintContext context{canvas_, std::nullopt};
    paint::paint(context, view);
    EXPECT_EQ(canvas_.texts_cut(), 0);
    for (const paint::Hotspot& hotspot : context.hotspots) {
      EXPECT_LE(hotspot.box.right(), surface_->w * canvas_.pixel());
      EXPECT_LE(hotspot.box.bottom(), surface_->h * canvas_.pixel());
    }
  }

  /// Returns the keys of the prompts that can be clicked, with spaces between them.
  std::string clickable_keys(const view::View& view) {
    paint::PaintContext context{canvas_, std::nullopt};
    paint::paint(context, view);
    std::string keys;
    for (const paint::Hotspot& hotspot : context.hotspots) {
      if (hotspot.click.key) keys.append(keys.empty() ? "" : " ").append(hotspot.click.key->name());
    }
    return keys;
  }

  /// Saves a screenshot for a person to look at, if MINOWELL_SCREENSHOTS names a folder.
  void save_screenshot(const std::string& name) const {
    const std::string folder = platform::environment("MINOWELL_SCREENSHOTS");
    SDL_RenderFlush(renderer_.get());
    if (!folder.empty()) SDL_SaveBMP(surface_.get(), fmt::format("{}/{}.bmp", folder, name).c_str());
  }

 private:
  window::Surface surface_;
  window::Owned<SDL_Renderer, SDL_DestroyRenderer> renderer_;
  window::SdlRenderer sdl_renderer_{renderer_.get()};
  paint::Canvas canvas_{sdl_renderer_};
};

TEST(Painting, TheBundledFontsHaveEveryCharacterOfEveryLanguage) {
  window::Fonts fonts;
  for (const paint::Face face : {paint::Face::regular, paint::Face::bold}) {
    for (const Language language : language_codes.values()) {
      EXPECT_TRUE(fonts.has_bundled_glyphs(std::string(language_names[language]) + "←→↑↓‹›×…—", face));
      for (const auto& [english, text] : phrases_of(language)) {
        EXPECT_TRUE(fonts.has_bundled_glyphs(fmt::format("{}{}{}", english, text, capitals(text)), face))
            << text;
      }
    }
    EXPECT_FALSE(fonts.has_bundled_glyphs("龘", face));
  }
}

TEST(Painting, AGuideCanBeClickedExceptForItsMoves) {
  OffscreenCanvas offscreen(960, 608);
  Player player;
  EXPECT_EQ(offscreen.clickable_keys(player.play("modern").app().view()), "P R Esc");
  EXPECT_EQ(offscreen.clickable_keys(player.keys("P").app().view()), "Enter P");
  EXPECT_EQ(offscreen.clickable_keys(player.keys("P").lose().choose("Watch the replay").app().view()),
            "Space T V S Esc");
}

class EveryLanguage : public testing::TestWithParam<Language> {};

TEST_P(EveryLanguage, NoTextIsCutShortOnAWideOrATallScreen) {
  std::deque<OffscreenCanvas> windows;
  for (const Cell size : {Cell{720, 456}, Cell{960, 608}, Cell{360, 640}, Cell{600, 700}})
    windows.emplace_back(size.x, size.y);
  std::deque<OffscreenCanvas> phones;
  for (const Cell size : {Cell{844, 390}, Cell{390, 664}}) phones.emplace_back(size.x, size.y);
  // A browser has all the screens of the window, and each of them once more for touch.
  const FrontEnd browser{.has_touch = true, .can_quit = false, .hides_files = true, .address = "page"};
  tour(GetParam(), browser, [&](const std::string& name, const view::View& view) {
    for (OffscreenCanvas& screen : view.touch ? phones : windows) {
      const std::string picture = fmt::format("{}-{}-{}", screen.width(), language_codes[GetParam()], name);
      SCOPED_TRACE(picture);
      screen.expect_whole(view);
      screen.save_screenshot(picture);
    }
  });
}

INSTANTIATE_TEST_SUITE_P(Painting, EveryLanguage, testing::ValuesIn(language_codes.values()),
                         [](const auto& test) { return std::string(language_codes[test.param]); });

}  // namespace
}  // namespace minowell::test
