#include <algorithm>
#include <cmath>
#include <vector>

#include "terminal/draw.hpp"

// A duel has two stages side by side. A free-for-all has the player's stage on the left, and the rivals as
// miniatures on the right.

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

/// Draws a rival, and returns where its board is.
Rect draw_rival(Grid& grid, Hotspots& hotspots, const view::Rival& rival, Rect room) {
  const view::Board& board = rival.board;
  const Cell scale{divided_up(board.columns, room.width - 1), divided_up(board.rows, 2 * (room.height - 1))};
  const Cell size{divided_up(board.columns, scale.x), divided_up(divided_up(board.rows, scale.y), 2)};
  const Pen name = rival.targeted ? Pen{palette::accent, {}, Weight::inverse}
                                  : Pen{rival.attacking ? palette::bad : palette::quiet};
  hotspots.push_back({room, {.seat = rival.seat}});
  std::string label = rival.name + (rival.attacking ? "!" : "");
  // Where "Bot A" does not fit, its first word goes.
  if (grid.width_of(label) >= room.width && label.size() - label.find(' ') <= 4)
    label.erase(0, label.find(' ') + 1);
  grid.text(room.cut_top(1).cut_left(room.width - 1), label, name);
  const Rect picture = room.cut_top(size.y).cut_left(size.x);
  draw_miniature(grid, board, picture, scale,
                 board.danger ? mixed(palette::card, palette::bad, 0.25) : palette::card);
  for (int row = 0; row < std::min(size.y, divided_up(board.garbage.value_or(0), 2 * scale.y)); ++row)
    grid.put({picture.right(), picture.bottom() - 1 - row}, grid.pick(U"▌", U"|"), {palette::bad});
  // The name's colour already says who attacks whom. Any other note goes below the board, or else over its
  // top.
  if (!rival.targeted && !rival.attacking)
    grid.text({picture.x, room.height > 0 ? room.y : picture.y, room.width - 1, 1}, rival.note,
              {palette::text});
  if (board.banner.text.empty()) return picture;
  const Rect line = Rect{picture.x, picture.y + size.y / 3, std::max(size.x, room.width), 1};
  grid.text(Rect{line}.cut_left(std::max(size.x, grid.width_of(board.banner.text))), board.banner.text,
            {board.banner.colour, palette::backdrop, Weight::bold}, Align::centre);
  return picture;
}

/// Returns a mark for each round that it takes to win, which is filled if it has been won.
std::string pips_of(const Grid& grid, const view::Contender& contender) {
  constexpr int most_pips = 4;
  if (contender.goal > most_pips || !grid.capabilities().graphics)
    return std::to_string(contender.wins) + " / " + std::to_string(contender.goal);
  std::string pips;
  for (int round = 0; round < contender.goal; ++round)
    pips.append(round > 0 ? " " : "").append(round < contender.wins ? "●" : "○");
  return pips;
}

/// Draws a player's stage, and returns where its board is. A terminal has few lines, so the figures go beside
/// the board, and the name goes over its left panels.
Rect draw_side(Grid& grid, view::Stage stage, const view::Contender& contender,
               const std::vector<view::Figure>& more, Rect room, Cell gutters) {
  stage.left.insert(stage.left.end(), contender.figures.begin(), contender.figures.end());
  stage.right.emplace_back(view::Gap{});
  stage.right.insert(stage.right.end(), more.begin(), more.end());
  stage.left.insert(stage.left.begin(), view::Figure{" ", " "});
  const Rect board = draw_narrow_stage(grid, stage, room, gutters);
  // The name may run on over the corner of the board, where no piece spawns.
  const int left = std::max(room.x, board.x - 8 - gutters.x);
  const int width = stage.board.hidden_rows_shown > 0 ? 14 : 8;
  std::string name = contender.name;
  if (grid.width_of(name) > width)
    name.erase(0, name.find(", ") == std::string::npos ? 0 : name.find(", ") + 2);
  grid.text({left, board.y, width, 1}, name, {palette::text, {}, Weight::bold});
  if (contender.goal > 1) grid.text({left, board.y + 1, 8, 1}, pips_of(grid, contender), {palette::accent});
  return board;
}

/// Draws the attacks that fly between the boards, which are given in the order of their seats. They keep to
/// the line of the floors, where they hide nothing.
void draw_flights(Grid& grid, const std::vector<view::Flight>& flights, const std::vector<Rect>& boards) {
  for (const view::Flight& flight : flights) {
    const Rect& from = boards.at(ordinal(flight.from));
    const Rect& to = boards.at(ordinal(flight.to));
    const std::string text = ' ' + flight.text() + ' ';
    const int start = flight.cancels() ? from.x : from.x + from.width / 2;
    const auto x = static_cast<int>(std::lerp(start, to.x, std::min(1.0, flight.age / 0.8)));
    grid.text({x, boards.front().bottom() - 1, grid.width_of(text), 1}, text,
              {flight.colour(), {}, Weight::inverse});
  }
}

}  // namespace

void draw_duel(Grid& grid, const view::Duel& duel, Rect room) {
  // Each scale gets the width that its two stages need, and no more.
  const int scale =
      std::max(1, std::min(room.width / 80, (room.height - 3) / (duel.sides[0].board.rows + 2)));
  room = room.centred(std::min(room.width, 12 + 80 * scale), room.height);
  // The panels of the two sides must not run together. At 80 columns, the gap has to come from their gutters.
  const int half = room.width / 2 - 1;
  const int gutter = half < 40 ? 0 : 1;
  const std::string indent(1 - gutter, ' ');
  const view::Figure clock{indent + duel.clock.label, indent + duel.clock.value};
  const Rect own =
      draw_side(grid, duel.sides[0], duel.contenders[0], {clock}, room.cut_left(half), {1, gutter});
  const Rect other =
      draw_side(grid, duel.sides[1], duel.contenders[1], {}, room.cut_right(half), {1, gutter});
  draw_flights(grid, duel.flights, {own, other});
}

void draw_arena(Grid& grid, Hotspots& hotspots, const view::Arena& arena, Rect room) {
  const int stage_width = room.height >= 2 * (arena.own.board.rows + 4) && room.width >= 130 ? 66 : 42;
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
  // The clock's label says how many are left, which is too long for a narrow panel.
  const view::Figure clock{"", arena.clock.value};
  std::vector<Rect> boards{
      draw_side(grid, arena.own, arena.contender, {clock}, room.cut_left(room.width - 1), {1, 1})};
  for (int index = 0; index < count; ++index) {
    boards.push_back(draw_rival(
        grid, hotspots, arena.rivals[index],
        {grid_room.x + index % columns * slot.x, grid_room.y + index / columns * slot.y, slot.x, slot.y}));
  }
  draw_flights(grid, arena.flights, boards);
}

}  // namespace minowell::terminal
