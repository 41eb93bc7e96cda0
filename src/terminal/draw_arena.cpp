#include <algorithm>
#include <vector>

#include "terminal/draw.hpp"

// A free-for-all has the player's stage on the left, and the rivals as miniatures on the right.

namespace minowell::terminal {
namespace {

int divided_up(int amount, int parts) {
  return (amount + parts - 1) / std::max(1, parts);
}

/// Draws a board with two pixels to a character. Where the room is too small for a pixel a cell, each pixel
/// stands for several cells, and is lit if any of them is filled.
void draw_miniature(Grid& grid, const view::Board& board, const Rect& rect, Cell cells_per_pixel,
                    Colour ground) {
  std::vector<std::optional<Colour>> pixels(static_cast<std::size_t>(rect.width) * rect.height * 2);
  for (const view::Tile& tile : board.tiles) {
    const Cell at{tile.at.x / cells_per_pixel.x, tile.at.y / cells_per_pixel.y};
    if (tile.role != view::Tile::Role::ghost && at.y < 2 * rect.height)
      pixels[at.y * rect.width + at.x] = tile.colour;
  }
  const bool coloured = grid.capabilities().colours > Colours::sixteen;
  for (int row = 0; row < rect.height; ++row) {
    for (int x = 0; x < rect.width; ++x) {
      const std::optional<Colour> lower = pixels[2 * row * rect.width + x];
      const std::optional<Colour> upper = pixels[(2 * row + 1) * rect.width + x];
      const Cell at{rect.x + x, rect.bottom() - 1 - row};
      if (!lower && !upper) {
        grid.put(at, coloured ? U" " : U".", coloured ? Pen{ground, ground} : Pen{palette::garbage});
      } else if (coloured && grid.capabilities().half_blocks()) {
        grid.put(at, U"▀", {upper.value_or(ground), lower.value_or(ground)});
      } else {
        grid.put(at, U"#", {lower.value_or(upper.value_or(ground))});
      }
    }
  }
}

void draw_rival(Grid& grid, Hotspots& hotspots, const view::Rival& rival, Rect room) {
  const view::Board& board = rival.board;
  const Cell scale{divided_up(board.columns, room.width - 1), divided_up(board.rows, 2 * (room.height - 1))};
  const Cell size{divided_up(board.columns, scale.x), divided_up(divided_up(board.rows, scale.y), 2)};
  const Pen name = rival.targeted ? Pen{palette::accent, {}, Weight::inverse}
                                  : Pen{rival.attacking ? palette::bad : palette::quiet};
  hotspots.push_back({room, {.seat = rival.seat}});
  std::string label = rival.name + (rival.attacking ? "!" : "");
  // Where "Bot A" does not fit, its first word goes.
  if (grid.width_of(label) >= room.width) label.erase(0, label.find(' ') + 1);
  grid.text(room.cut_top(1).cut_left(room.width - 1), label, name);
  const Rect picture = room.cut_top(size.y).cut_left(size.x);
  draw_miniature(grid, board, picture, scale,
                 board.danger ? mixed(palette::card, palette::bad, 0.25) : palette::card);
  for (int row = 0; row < std::min(size.y, divided_up(board.garbage.value_or(0), 2 * scale.y)); ++row)
    grid.put({picture.right(), picture.bottom() - 1 - row}, grid.pick(U"▌", U"|"), {palette::bad});
  if (board.banner.empty()) return;
  const Rect line = Rect{picture.x, picture.y + size.y / 3, std::max(size.x, room.width), 1};
  grid.text(Rect{line}.cut_left(std::max(size.x, grid.width_of(board.banner))), board.banner,
            {palette::accent, palette::backdrop, Weight::bold}, Align::centre);
}

}  // namespace

void draw_arena(Grid& grid, Hotspots& hotspots, const view::Arena& arena, Rect room) {
  constexpr int stage_width = 42;
  const int count = static_cast<int>(arena.rivals.size());
  const view::Board& board = arena.own.board;
  const int full_width = std::max(board.columns + 2, 8);
  const int spare = std::max(room.width / 3, room.width - stage_width);
  const int rows = count * full_width <= spare ? 1 : 2;
  const int columns = divided_up(count, rows);
  const Cell slot{std::min(full_width, spare / columns),
                  std::min(divided_up(board.rows, 2) + 2, room.height / rows)};
  room = room.centred(std::min(room.width, stage_width + 2 + columns * slot.x), room.height);
  const Rect grid_room = room.cut_right(columns * slot.x).centred(columns * slot.x, rows * slot.y);
  draw_narrow_stage(grid, arena.own, room.cut_left(room.width - 1));
  for (int index = 0; index < count; ++index) {
    draw_rival(
        grid, hotspots, arena.rivals[index],
        {grid_room.x + index % columns * slot.x, grid_room.y + index / columns * slot.y, slot.x, slot.y});
  }
}

}  // namespace minowell::terminal
