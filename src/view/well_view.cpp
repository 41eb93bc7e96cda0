#include "view/well_view.hpp"

#include <algorithm>

namespace minowell {

using Role = view::Tile::Role;

std::vector<view::Tile> loose_tiles(const Rules& rules, const Style& style, Deal deal, Role role) {
  const Shape& shape = rules.shape(deal);
  const char letter = rules.letter(deal.kind);
  std::vector<view::Tile> tiles;
  tiles.reserve(shape.cells().size());
  for (const Cell cell : shape.cells()) {
    tiles.push_back({cell - shape.low(), style.colour_of(letter, role), letter, role});
  }
  return tiles;
}

view::Well well_view(const Playfield& field, const Style& style) {
  const Rules& rules = field.rules();
  const Board& board = field.board();
  const Look& look = style.look;
  view::Well well{.skin = style.skin,
                  .columns = rules.well.width,
                  .rows = rules.well.height,
                  .sky_rows = look.sky_rows,
                  .danger = !field.ending() && board.height() * 5 > rules.well.height * 4,
                  .focus = {rules.well.width / 2, board.height()}};
  for (int y = 0; y < board.height(); ++y) {
    for (int x = 0; x < board.columns(); ++x) {
      const char letter = board.at({x, y});
      if (letter != Board::empty_cell)
        well.tiles.push_back({{x, y}, style.colour_of(letter, Role::locked), letter});
    }
  }
  const auto add = [&](const Piece& piece, Role role) {
    const Shape& shape = rules.shape(piece);
    const char letter = rules.letter(piece.kind);
    for (const Cell cell : shape.cells()) {
      well.tiles.push_back({piece.at + cell, style.colour_of(letter, role), letter, role});
    }
    well.focus = piece.at + shape.low();
    // Where there is a sky at all, it opens as far as the piece climbs.
    if (look.sky_rows > 0)
      well.sky_rows = std::max(well.sky_rows, piece.at.y + shape.high().y + 1 - well.rows);
  };
  if (field.piece() && look.ghost) add(field.landing(), Role::ghost);
  if (field.piece()) add(*field.piece(), Role::falling);
  if (field.stuck_piece()) add(*field.stuck_piece(), Role::stuck);
  std::erase_if(well.tiles, [&](const view::Tile& tile) { return tile.at.y >= well.rows + well.sky_rows; });
  return well;
}

view::Well well_with(const Playfield& field, const Style& style, const Piece& piece) {
  view::Well well = well_view(field, style);
  std::erase_if(well.tiles, [](const view::Tile& tile) { return tile.role != Role::locked; });
  for (view::Tile& tile : well.tiles) tile = {tile.at, palette::garbage};
  const char letter = field.rules().letter(piece.kind);
  for (const Cell cell : field.rules().cells(piece))
    well.tiles.push_back({cell, style.colour_of(letter, Role::falling), letter, Role::falling});
  well.focus = piece.at;
  well.danger = false;
  return well;
}

void outline(view::Well& well, const Rules& rules, const Piece& piece) {
  for (const Cell cell : rules.cells(piece)) {
    // The falling piece stays in sight over it.
    const auto falling = std::ranges::find(well.tiles, Role::falling, &view::Tile::role);
    well.tiles.insert(falling, {cell, palette::accent, rules.letter(piece.kind), Role::outline});
  }
}

}  // namespace minowell
