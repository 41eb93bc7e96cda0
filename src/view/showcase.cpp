#include "view/showcase.hpp"

#include <limits>

#include "view/well_view.hpp"

namespace minowell {
namespace {

/// Lower is better: a piece should lie low, and cover no holes.
int untidiness(const Playfield& field) {
  const std::vector<Cell> cells = field.rules().cells(field.landing());
  int cost = 0;
  for (const Cell cell : cells) {
    const Cell below = cell + one_down;
    const bool hole = !field.board().blocked(below) && std::ranges::find(cells, below) == cells.end();
    cost += cell.y + (hole ? 12 : 0);
  }
  return cost;
}

/// The right-hand column stays open, so that the rows pile up.
Playfield with_piece_steered(Playfield field) {
  Playfield best = field;
  int lowest_cost = std::numeric_limits<int>::max();
  for (int turns = 0; turns < 4; ++turns, field.turn(Turn::cw, {})) {
    Playfield moved = field;
    while (moved.shift(-1, {})) {
    }
    for (Playfield ahead = moved; ahead.shift(1, {}); moved = ahead) {
      if (const int cost = untidiness(moved); cost < lowest_cost) {
        lowest_cost = cost;
        best = moved;
      }
    }
  }
  return best;
}

}  // namespace

Playfield tidy_position(const std::shared_ptr<const Rules>& rules) {
  Playfield field(Setup{.rules = rules, .seed = 11});
  const int height = rules->well.height;
  for (int pieces = 0; !field.ending(); ++pieces) {
    field.enter({});
    if (field.ending()) break;
    while (field.bottom() > height * 2 / 3 && field.fall()) {
    }
    if (field.board().height() > height / 4 || pieces == 40) break;
    field = with_piece_steered(field);
    field.drop({});
    field.lock({});
  }
  return field;
}

view::Well showcase(const Playfield& field, const Style& style) {
  view::Well well = well_view(field, style);
  // A small picture has no room for a sky, so a piece that enters there is shown just under it.
  well.sky_rows = 0;
  int above = 0;
  for (const view::Tile& tile : well.tiles) above = std::max(above, tile.at.y + 1 - well.rows);
  for (view::Tile& tile : well.tiles) {
    if (tile.role == view::Tile::Role::falling) tile.at.y -= above;
  }
  std::erase_if(well.tiles, [&](const view::Tile& tile) { return tile.at.y >= well.rows; });
  return well;
}

}  // namespace minowell
