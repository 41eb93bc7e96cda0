#include "view/skin.hpp"

#include <array>

namespace minowell {

const Skin& skin_named(SkinName name) {
  static constexpr std::array<Skin, skin_names.words.size()> skins{{
      // glossy
      {.empty = Skin::Empty::grid, .card = palette::card, .well = rgb(0x090b11), .wall = rgb(0x3a4466)},
      // outline
      {.tiles = Skin::Tiles::outlined,
       .frame = Skin::Frame::thin,
       .sheet = black,
       .label = rgb(0xc8c8c8),
       .level = rgb(0x2ee6e6),
       .score = rgb(0x8cb4ff),
       .guide = rgb(0x3cd05a)},
      // console
      {.tiles = Skin::Tiles::square,
       .frame = Skin::Frame::brackets,
       .empty = Skin::Empty::dots,
       .sheet = rgb(0x0c0c0c),
       .well = rgb(0x0c0c0c),
       .wall = rgb(0xcccccc),
       .label = rgb(0x9a9a9a),
       .value = rgb(0xf2f2f2),
       .falling = rgb(0xf2f2f2),
       .locked = rgb(0xbcbcbc),
       .fixed_pitch = true},
      // paper
      {.tiles = Skin::Tiles::bevelled,
       .frame = Skin::Frame::bevelled,
       .sheet = white,
       .well = white,
       .wall = rgb(0x8c96a6),
       .label = rgb(0x5c6678),
       .value = rgb(0x1c2230),
       .falling = rgb(0x3f7fd0)},
      // neon
      {.tiles = Skin::Tiles::neon,
       .frame = Skin::Frame::glow,
       .sheet = rgb(0x150c26),
       .card = rgb(0x22153c),
       .well = rgb(0x0b0616),
       .wall = rgb(0xa060ff),
       .label = rgb(0xb09cd8)},
      // text-mode
      {.tiles = Skin::Tiles::face,
       .frame = Skin::Frame::double_line,
       .sheet = black,
       .wall = rgb(0xc0c0c0),
       .corner = rgb(0xff4040),
       .label = rgb(0xffff55),
       .value = white,
       .falling = rgb(0xff4040),
       .locked = white,
       .fixed_pitch = true},
      // arcade
      {.tiles = Skin::Tiles::arcade,
       .frame = Skin::Frame::heavy,
       .sheet = rgb(0x2a2d36),
       .card = black,
       .wall = rgb(0xa4e4fc),
       .label = rgb(0xa4e4fc),
       .value = white,
       .fixed_pitch = true},
  }};
  return skins.at(static_cast<std::size_t>(name));
}

}  // namespace minowell
