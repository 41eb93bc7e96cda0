#include <algorithm>

#include "terminal/draw.hpp"

namespace minowell::terminal {
namespace {

using Role = view::Tile::Role;

/// These characters make up a board's frame. The corners go clockwise from the top left.
struct FrameArt {
  std::array<std::u32string_view, 4> corners;
  std::u32string_view left;
  std::u32string_view right;
  std::u32string_view lid;
  std::u32string_view floor = lid;
};

FrameArt frame_art(const Grid& grid, Skin::Frame frame) {
  if (frame == Skin::Frame::brackets) return {{U"", U"", U"->", U"<-"}, U"<|", U"|>", U"", U"-"};
  if (!grid.capabilities().graphics) {
    return {{U"+", U"+", U"+", U"+"}, U"|", U"|", frame == Skin::Frame::double_line ? U"=" : U"-"};
  }
  switch (frame) {
    case Skin::Frame::thin: return {{U"┌", U"┐", U"┘", U"└"}, U"│", U"│", U"─"};
    case Skin::Frame::double_line: return {{U"╔", U"╗", U"╝", U"╚"}, U"║", U"║", U"═"};
    case Skin::Frame::steel: return {{U"╓", U"╖", U"╜", U"╙"}, U"║", U"║", U"─"};
    case Skin::Frame::heavy:
    case Skin::Frame::glow: return {{U"┏", U"┓", U"┛", U"┗"}, U"┃", U"┃", U"━"};
    default: return {{U"▗", U"▖", U"▘", U"▝"}, U"▐", U"▌", U"▄", U"▀"};
  }
}

bool has_lid(const view::Board& board, const FrameArt& art) {
  return board.hidden_rows_shown == 0 && !art.lid.empty();
}

bool has_few_colours(const Grid& grid) {
  return grid.capabilities().colours <= Colours::sixteen;
}

/// Returns the colour of a tile, which blends into the board as it fades if the terminal has the colours.
Colour colour_of(const Grid& grid, const Skin& skin, const view::Tile& tile) {
  return tile.opacity < 1 && !has_few_colours(grid) ? mixed(skin.board, tile.colour, tile.opacity)
                                                    : tile.colour;
}

/// A full-size tile is two characters, written with one pen.
struct TileArt {
  std::u32string_view glyphs;
  Pen pen;
};

TileArt tile_art(const Grid& grid, Skin::Tiles style, Colour colour, Weight weight) {
  const bool colourless = grid.capabilities().colours == Colours::none;
  if (style == Skin::Tiles::face) return {grid.pick(U"☻ ", U":)"), {colour, {}, weight}};
  if (style == Skin::Tiles::square) return {grid.pick(U"■ ", U"[]"), {colour}};
  if (colourless) return {U"[]", {colour, {}, Weight::inverse}};
  switch (style) {
    case Skin::Tiles::outlined: return {U"[]", {brightness(colour) > 180 ? black : white, colour}};
    case Skin::Tiles::bevelled: return {U"_|", {mixed(colour, black, 0.65), colour}};
    case Skin::Tiles::neon:
      return {U"[]", {colour, mixed(colour, black, has_few_colours(grid) ? 1 : 0.6), Weight::bold}};
    case Skin::Tiles::gem: return {U"<>", {mixed(colour, white, 0.55), colour}};
    case Skin::Tiles::arcade:
      return {grid.pick(U"▘ ", U"  "), {brightness(colour) > 220 ? palette::arcade_rim : white, colour}};
    default: return {U"  ", {white, colour}};
  }
}

void draw_tile(Grid& grid, const Skin& skin, const view::Tile& tile, Cell at) {
  const Colour colour = colour_of(grid, skin, tile);
  if (tile.role == Role::ghost) {
    grid.put(at, U"::", {has_few_colours(grid) ? colour : mixed(colour, skin.board, 0.2)});
  } else if (tile.role == Role::outline) {
    const bool on_light = grid.area().contains(at) && brightness(grid.at(at).paper) > 128;
    grid.put(at, U"()", {on_light ? black : white, {}, Weight::bold});
  } else if (tile.role == Role::stuck) {
    grid.put(at, U"><", {white, palette::bad, Weight::bold});
  } else if (skin.patterns) {
    const Weight weight = grid.capabilities().colours == Colours::none ? Weight::inverse : Weight::normal;
    grid.put(at, std::u32string{static_cast<char32_t>(tile.letter), U' '},
             {brightness(colour) > 110 ? black : white, colour, weight});
  } else {
    const TileArt art =
        tile_art(grid, skin.tiles, colour, tile.role == Role::falling ? Weight::bold : Weight::normal);
    grid.put(at, art.glyphs, art.pen);
  }
}

/// Draws a tile as half of a character, and keeps the colour of the other half.
void draw_half(Grid& grid, const Skin& skin, const view::Tile& tile, Cell at, bool upper) {
  if (!grid.area().contains(at)) return;
  Colour colour = tile.role == Role::stuck ? white : colour_of(grid, skin, tile);
  if (tile.role == Role::outline) colour = skin.outline();
  if (tile.role == Role::ghost)
    colour = has_few_colours(grid) ? palette::garbage : mixed(colour, skin.board, 0.62);
  // The upper half is the ink, and the lower the paper.
  const Glyph& there = grid.at(at);
  const Colour above = there.point == U'▀' ? there.ink : there.paper;
  grid.put(at, U"▀", upper ? Pen{colour} : Pen{above, colour});
}

void draw_frame(Grid& grid, const view::Board& board, const FrameArt& art, const Rect& inside,
                int open_rows) {
  const Skin& skin = board.skin;
  Pen wall{board.danger ? palette::bad : skin.wall};
  if (has_few_colours(grid) && brightness(wall.ink) < 110) wall.ink = palette::garbage;
  const Pen corner{skin.corner == skin.wall ? wall.ink : skin.corner};
  const int left = inside.x - static_cast<int>(art.left.size());
  for (int y = inside.y + open_rows; y < inside.bottom(); ++y) {
    grid.put({left, y}, art.left, wall);
    grid.put({inside.right(), y}, art.right, wall);
  }
  for (int x = inside.x; x < inside.right(); ++x) {
    grid.put({x, inside.bottom()}, art.floor, wall);
    if (has_lid(board, art)) grid.put({x, inside.y - 1}, art.lid, wall);
  }
  grid.put({inside.right(), inside.bottom()}, art.corners[2], corner);
  grid.put({left, inside.bottom()}, art.corners[3], corner);
  if (!has_lid(board, art)) return;
  grid.put({left, inside.y - 1}, art.corners[0], corner);
  grid.put({inside.right(), inside.y - 1}, art.corners[1], corner);
}

/// Draws the garbage meter, which takes the place of the left wall.
void draw_garbage_meter(Grid& grid, int rows, const Rect& walled, bool halves) {
  for (int row = 0; row < std::min(walled.height, characters_for({0, rows}, halves).y); ++row)
    grid.put({walled.x - 1, walled.bottom() - 1 - row}, grid.pick(U"█", U"#"), {palette::bad});
}

void draw_empty_cells(Grid& grid, const Skin& skin, const Rect& walled) {
  if (skin.empty == Skin::Empty::blank) return;
  const bool faint = skin.empty == Skin::Empty::grid && !has_few_colours(grid);
  const Pen dot{faint ? mixed(skin.board, skin.value, 0.14) : palette::garbage};
  for (int y = walled.y; y < walled.bottom(); ++y) {
    for (int x = walled.x; x < walled.right(); x += 2) grid.put({x, y}, grid.pick(U"·", U"."), dot);
  }
}

/// Returns the tiles that flash in a line clear. The other effects are not worth their bytes in a terminal.
std::vector<view::Tile> flash_of(const view::Board& board) {
  std::vector<view::Tile> flash;
  for (const view::Glow& glow : board.glows) {
    if (glow.kind != view::Glow::Kind::clear || glow.age > 0.4) continue;
    for (int x = 0; x < board.columns; ++x) flash.push_back({{x, glow.at.y}, glow.colour});
  }
  return flash;
}

void draw_banner(Grid& grid, const std::string& banner, Rect inside) {
  const Rect plate =
      inside.cut_top(inside.height * 2 / 3).centred(std::min(inside.width, grid.width_of(banner) + 6), 3);
  grid.fill(plate, palette::raised);
  grid.text(plate.inset(0, 1), banner, {palette::accent, {}, Weight::bold}, Align::centre);
}

/// Draws arrows on the frame where the board continues out of view.
void mark_hidden_parts(Grid& grid, const view::Board& board, const BoardFit& fit, Cell first,
                       const Rect& inside) {
  const Pen pen{palette::accent, {}, Weight::bold};
  const Rect middle = inside.centred(2, 1);
  if (first.y > 0) grid.put({middle.x, inside.bottom()}, U"vv", pen);
  if (first.x > 0) grid.put({inside.x - 1, middle.y}, U"<", pen);
  if (first.x + fit.shown.x < board.columns) grid.put({inside.right(), middle.y}, U">", pen);
}

/// A pane shows a part of the board in `rect`, with the cell `first` at its bottom left.
struct Pane {
  Rect rect;
  Cell first;
};

/// Returns one pane, or two while the piece is far above the stack. The rows between the two are left out, so
/// that both the piece and the stack are in view.
std::vector<Pane> panes_for(const view::Board& board, const BoardFit& fit, Rect inside, Cell first) {
  int stack_height = 0;
  for (const view::Tile& tile : board.tiles) {
    if (tile.role == Role::locked) stack_height = std::max(stack_height, tile.at.y + 1);
  }
  const int cells_a_row = fit.halves ? 2 : 1;
  const int lower_rows = inside.height / 3;
  const int lower_first = std::max(0, stack_height + 2 - lower_rows * cells_a_row);
  if (first.y <= lower_first || lower_rows < 3) return {{inside, first}};
  const Pane lower{inside.cut_bottom(lower_rows), {first.x, lower_first}};
  inside.cut_bottom(1);
  return {{inside, {first.x, first.y + (lower_rows + 1) * cells_a_row}}, lower};
}

/// Returns a hotspot for each character. Where two cells share a character, a click reaches the lower one.
Hotspots cells_of(const std::vector<Pane>& panes, bool halves, int rows) {
  Hotspots hotspots;
  for (const auto& [rect, first] : panes) {
    for (int up = 0; up < rect.height; ++up) {
      for (int across = 0; across < rect.width; ++across) {
        const Cell cell = first + (halves ? Cell{across, 2 * up} : Cell{across / 2, up});
        if (cell.y < rows)
          hotspots.push_back({{rect.x + across, rect.bottom() - 1 - up, 1, 1}, {.cell = cell}});
      }
    }
  }
  return hotspots;
}

}  // namespace

Cell characters_for(Cell cells, bool halves) {
  return halves ? Cell{cells.x, (cells.y + 1) / 2} : Cell{2 * cells.x, cells.y};
}

BoardFit fit_board(const Grid& grid, const view::Board& board, Cell room) {
  const FrameArt art = frame_art(grid, board.skin.frame);
  const Cell frame{2 * static_cast<int>(art.left.size()), has_lid(board, art) ? 2 : 1};
  const Cell inside = room - frame;
  // At most two hidden rows count here, so that showing more does not shrink the cells in the middle of a
  // game.
  const bool whole =
      2 * board.columns <= inside.x && board.rows + std::min(board.hidden_rows_shown, 2) <= inside.y;
  const bool halves = !whole && grid.capabilities().half_blocks();
  const Cell shown{std::clamp(halves ? inside.x : inside.x / 2, 1, board.columns),
                   std::clamp(halves ? inside.y * 2 : inside.y, 1, board.rows + board.hidden_rows_shown)};
  return {halves, shown, characters_for(shown, halves) + frame};
}

void draw_tiles(Grid& grid, const Skin& skin, std::span<const view::Tile> tiles, const Rect& rect,
                bool halves, Cell first) {
  for (const view::Tile& tile : tiles) {
    const Cell cell = tile.at - first;
    const Cell at = halves ? Cell{rect.x + cell.x, rect.bottom() - 1 - cell.y / 2}
                           : Cell{rect.x + 2 * cell.x, rect.bottom() - 1 - cell.y};
    if (cell.y < 0 || !rect.contains(at)) continue;
    if (halves) {
      draw_half(grid, skin, tile, at, cell.y % 2 == 1);
    } else {
      draw_tile(grid, skin, tile, at);
    }
  }
}

Hotspots draw_board(Grid& grid, const view::Board& board, const BoardFit& fit, Cell top_left) {
  const Skin& skin = board.skin;
  const FrameArt art = frame_art(grid, skin.frame);
  const Cell size = characters_for(fit.shown, fit.halves);
  const Rect inside{top_left.x + static_cast<int>(art.left.size()),
                    top_left.y + (has_lid(board, art) ? 1 : 0), size.x, size.y};
  // The piece stays near the top of the view, since what matters is below it. The view does not give up the
  // floor for a third hidden row, unless the piece would otherwise be wholly out of sight.
  const int top = board.rows + std::min(board.hidden_rows_shown, std::max(2, board.focus.y + 1 - board.rows));
  const Cell first{std::clamp(board.focus.x + 2 - fit.shown.x / 2, 0, board.columns - fit.shown.x),
                   std::clamp(board.focus.y + 5 - fit.shown.y, 0, std::max(0, top - fit.shown.y))};
  const int hidden_rows = std::max(0, first.y + fit.shown.y - board.rows);
  Rect walled = inside;
  const int open_rows = walled.cut_top(characters_for({0, hidden_rows}, fit.halves).y).height;

  // A frame of lines runs through the middle of its characters, so the board's colour goes under it too.
  const bool lined = art.lid == art.floor && has_lid(board, art);
  grid.fill(lined ? walled.inset(-1, -1) : walled, skin.board);
  draw_frame(grid, board, art, inside, open_rows);
  draw_garbage_meter(grid, board.garbage.value_or(0), walled, fit.halves);
  if (!fit.halves) draw_empty_cells(grid, skin, walled);
  const std::vector<view::Tile> flash = flash_of(board);
  const std::vector<Pane> panes = panes_for(board, fit, inside, first);
  for (const Pane& pane : panes) {
    draw_tiles(grid, skin, board.tiles, pane.rect, fit.halves, pane.first);
    draw_tiles(grid, {.board = skin.board}, flash, pane.rect, fit.halves, pane.first);
  }
  if (panes.size() > 1)
    grid.put({inside.x, panes[0].rect.bottom()}, std::u32string(inside.width, U'~'), {palette::garbage});
  mark_hidden_parts(grid, board, fit, panes.back().first, inside);
  if (!board.banner.empty()) draw_banner(grid, board.banner, inside);
  return board.clickable ? cells_of(panes, fit.halves, board.rows) : Hotspots{};
}

}  // namespace minowell::terminal
