// Paints screens into memory.
#include "window/paint.hpp"

#include <gtest/gtest.h>

#include "support/player.hpp"

namespace minowell::test {
namespace {

class Paper {
 public:
  Paper(int width, int height)
      : surface_(SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888)),
        renderer_(SDL_CreateSoftwareRenderer(surface_.get())),
        canvas_(renderer_.get()) {}

  void expect_whole(Player& player) {
    window::Easel easel{canvas_, std::nullopt};
    window::paint(easel, player.app().view());
    EXPECT_EQ(canvas_.texts_cut(), 0);
    for (const window::Hotspot& hotspot : easel.hotspots) {
      EXPECT_LE(hotspot.box.right(), surface_->w * canvas_.pixel());
      EXPECT_LE(hotspot.box.bottom(), surface_->h * canvas_.pixel());
    }
  }

 private:
  window::Surface surface_;
  window::Owned<SDL_Renderer, SDL_DestroyRenderer> renderer_;
  window::Canvas canvas_;
};

TEST(Painting, NoTextIsCutShortAtAnySize) {
  for (const Cell size : {Cell{720, 456}, Cell{960, 608}, Cell{800, 1200}, Cell{2560, 1080}}) {
    Paper paper(size.x, size.y);
    Player player;
    player.open().keys("Enter");
    for (int game = 0; game < 7; ++game) {
      SCOPED_TRACE(testing::Message() << size.x << " wide, game " << game);
      for (const char* keys : {"", "Enter Space", "P", "R", "Esc Esc"}) paper.expect_whole(player.keys(keys));
      paper.expect_whole(player.lose());
      player.keys("Esc Down");
    }
  }
}

}  // namespace
}  // namespace minowell::test
