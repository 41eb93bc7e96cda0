// These tests look at the pixels of single tiles, and read the player's own skin from files.
#include <gmock/gmock.h>

#include "base/error.hpp"
#include "graphical/skin_file.hpp"
#include "paint/tile_art.hpp"
#include "support/skin_png.hpp"
#include "support/temporary_folder.hpp"

namespace minowell::test {
namespace {

int alpha_at(const paint::Bitmap& bitmap, int x, int y) {
  return static_cast<int>(bitmap.pixels.at(y * bitmap.size.width + x) >> 24U);
}

TEST(FlatTiles, MeetTheirJoinedNeighboursWithNoSeamAndLeaveAGapToOthers) {
  for (const bool ghost : {false, true}) {
    for (const int side : {9, 24, 55}) {
      paint::TileArt left{Skin::Tiles::flat, white, ghost};
      paint::TileArt right = left;
      left.joins.add({1, 0});
      right.joins.add({-1, 0});
      const paint::Bitmap first = paint::tile_picture(left, side);
      const paint::Bitmap second = paint::tile_picture(right, side);
      for (int y = 0; y < side; ++y) {
        EXPECT_EQ(alpha_at(first, side - 1, y), alpha_at(first, side / 2, y));
        EXPECT_EQ(alpha_at(second, 0, y), alpha_at(first, side / 2, y));
        EXPECT_EQ(alpha_at(first, 0, y), 0);
      }
      EXPECT_GT(alpha_at(first, side - 1, side / 2), 0);
    }
  }
}

TEST(GhostTiles, AreFilledInByTheirFill) {
  const auto middle = [](double fill) {
    return alpha_at(paint::tile_picture({.colour = white, .ghost = true, .fill = fill}, 20), 10, 10);
  };
  EXPECT_EQ(middle(0), 41);
  EXPECT_GT(middle(1), 170);
}

class OwnSkin : public testing::Test {
 protected:
  paint::TileStrip read(const std::string& bytes) const {
    return graphical::read_skin(folder.write("skin.png", bytes));
  }
  std::string refusal(const std::string& bytes) const try {
    read(bytes);
    return "";
  } catch (const InputError& error) {
    return error.what();
  }

  TemporaryFolder folder;
};

TEST_F(OwnSkin, HasTheOrderOfJstrisAndNoTileBleedsIntoAnotherAtAnySize) {
  const paint::TileStrip strip = read(skin_png(288, 32));
  for (int place = 1; const char letter : std::string("XZLOSIJT")) {
    for (const int side : {1, 13, 32, 70}) {
      const paint::Bitmap tile =
          paint::tile_picture({.style = Skin::Tiles::own, .letter = letter}, side, strip);
      EXPECT_THAT(tile.pixels, testing::Each(testing::ResultOf(rgb, strip_colour(place)))) << letter << side;
    }
    ++place;
  }
}

TEST_F(OwnSkin, IsScaledSmoothlyAndTransparentPixelsLeaveNoFringe) {
  paint::Bitmap stripes{{18, 2}, {}};
  for (int i = 0; i < 36; ++i) stripes.pixels.push_back(i % 2 == 0 ? 0xffff0000 : 0x0000ff00);
  const paint::TileStrip strip(stripes);
  EXPECT_EQ(strip.tile('T', 1).pixels.front(), 0x80ff0000);
  const paint::Bitmap large = strip.tile('T', 8);
  for (int x = 2; x < 7; ++x) EXPECT_LT(alpha_at(large, x, 0), alpha_at(large, x - 1, 0));
}

TEST_F(OwnSkin, IsGlossyWithoutAStrip) {
  EXPECT_EQ(paint::tile_picture({Skin::Tiles::own, palette::logo}, 20).pixels,
            paint::tile_picture({Skin::Tiles::glossy, palette::logo}, 20).pixels);
}

TEST_F(OwnSkin, AWrongFileIsRefusedWithItsNameAndTheCause) {
  using testing::HasSubstr;
  EXPECT_THAT([&] { graphical::read_skin(folder.path() / "skin.png"); },
              testing::ThrowsMessage<InputError>(HasSubstr("skin.png: No such file")));
  EXPECT_THAT(refusal("GIF89a"), HasSubstr("skin.png: it is not a PNG file"));
  EXPECT_THAT(refusal(skin_png(372, 30)), HasSubstr("372 x 30 pixels, but must be a row of 9 squares"));
  EXPECT_THAT(refusal(skin_png(2313, 257).substr(0, 100)), HasSubstr("the limit is 2304 x 256"))
      << "the size is checked before the pixels";
  EXPECT_EQ(refusal(skin_png(2304, 256)), "");
  const std::string good = skin_png(288, 32);
  EXPECT_THAT(refusal(good + std::string(4U << 20U, ' ')), HasSubstr("limit of 4 MiB"));
  for (const std::size_t length : {std::size_t{8}, std::size_t{20}, good.size() - 30})
    EXPECT_THAT(refusal(good.substr(0, length)), HasSubstr("damaged")) << length;
}

}  // namespace
}  // namespace minowell::test
