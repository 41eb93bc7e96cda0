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
  std::u32string glyphs;
  Pen pen;
};

TileArt tile_art(const Grid& grid, const Skin& skin, Colour colour, Weight weight) {
  const Skin::Tiles style = skin.tiles;
  const auto pick = [&](std::u32string_view graphic, std::u32string_view plain) {
    return std::u32string(grid.pick(graphic, plain));
  };
  const bool colourless = grid.capabilities().colours == Colours::none;
  if (style == Skin::Tiles::face) return {pick(U"☻ ", U":)"), {colour, {}, weight}};
  if (style == Skin::Tiles::square) return {pick(U"■ ", U"[]"), {colour}};
  if (colourless) return {U"[]", {colour, {}, Weight::inverse}};
  switch (style) {
    case Skin::Tiles::outlined: return {U"[]", {brightness(colour) > 180 ? black : white, colour}};
    case Skin::Tiles::bevelled: return {U"_|", {mixed(colour, black, 0.65), colour}};
    case Skin::Tiles::neon:
      return {U"[]", {colour, mixed(colour, black, has_few_colours(grid) ? 1 : 0.6), Weight::bold}};
    case Skin::Tiles::gem: return {U"<>", {mixed(colour, white, 0.55), colour}};
    case Skin::Tiles::arcade:
      return {pick(U"▘ ", U"  "), {brightness(colour) > 220 ? skin.rim : white, colour}};
    default: return {U"  ", {white, colour}};
  }
}

TileArt art_for(const Grid& grid, const Skin& skin, const view::Tile& tile) {
  const Colour colour = colour_of(grid, skin, tile);
  if (tile.role == Role::ghost)
    return {U"::", {has_few_colours(grid) ? colour : mixed(colour, skin.board, 0.2)}};
  if (tile.role == Role::stuck) return {U"><", {white, palette::bad, Weight::bold}};
  if (!skin.patterns)
    return tile_art(grid, skin, colour, tile.role == Role::falling ? Weight::bold : Weight::normal);
  const Weight weight = grid.capabilities().colours == Colours::none ? Weight::inverse : Weight::normal;
  return {{static_cast<char32_t>(tile.letter), U' '},
          {brightness(colour) > 110 ? black : white, colour, weight}};
}

/// Draws a tile of several rows as a block, with a seam along its foot, a shaded right side, and any mark in
/// its middle.
void draw_large_tile(Grid& grid, const Skin& skin, const view::Tile& tile, const Rect& rect) {
  const Colour colour = colour_of(grid, skin, tile);
  const Weight weight = grid.capabilities().colours == Colours::none ? Weight::inverse : Weight::normal;
  const bool seamed = grid.capabilities().graphics && weight == Weight::normal;
  const Pen seam{has_few_colours(grid) ? black : mixed(colour, skin.board, 0.6), colour, weight};
  const Pen shaded_side{seam.ink, mixed(colour, skin.board, 0.16)};
  for (int y = rect.y; y < rect.bottom(); ++y) {
    const std::u32string row(rect.width, seamed && y + 1 == rect.bottom() ? U'▁' : U' ');
    grid.put({rect.x, y}, row, seam);
    if (!has_few_colours(grid)) grid.put({rect.right() - 1, y}, row.substr(0, 1), shaded_side);
  }
  const Cell middle{rect.x + rect.width / 2 - 1, rect.y + (rect.height - 1) / 2};
  const Pen mark{brightness(colour) > 110 ? black : white, colour, weight};
  if (skin.patterns) {
    grid.put(middle, std::u32string(1, static_cast<char32_t>(tile.letter)), mark);
  } else if (skin.tiles == Skin::Tiles::face) {
    grid.put(middle, U":)", mark);
  }
}

/// Draws an outline as round brackets, and a target as square ones. One with a number is filled instead.
void draw_outline(Grid& grid, const Skin& skin, const view::Tile& tile, const Rect& rect) {
  const Colour paper = grid.area().contains({rect.x, rect.y}) ? grid.at({rect.x, rect.y}).paper : skin.board;
  const Colour on_tile = brightness(paper) > 128 ? black : white;
  const bool faint = tile.role == Role::target;
  Pen pen{paper == skin.board ? tile.colour : on_tile, {}, faint ? Weight::normal : Weight::bold};
  std::u32string row = (faint ? U'[' : U'(') + std::u32string(rect.width - 2, U' ') + (faint ? U']' : U')');
  // Without colours, only its letter tells which piece a target is for.
  const bool needs_letter = faint && grid.capabilities().colours == Colours::none;
  if (needs_letter) row[row.size() / 2 - 1] = static_cast<char32_t>(tile.letter);
  if (tile.mark != '\0') {
    row.assign(rect.width, U' ');
    row[row.size() / 2 - 1] = static_cast<char32_t>(tile.mark);
    pen = {tile.colour, {}, Weight::inverse};
    if (faint && !has_few_colours(grid)) pen = {tile.colour, mixed(tile.colour, skin.board, 0.7)};
  }
  for (int y = rect.y; y < rect.bottom(); ++y) grid.put({rect.x, y}, row, pen);
}

/// Draws a tile into a rectangle that is the size of one cell.
void draw_tile(Grid& grid, const Skin& skin, const view::Tile& tile, const Rect& rect) {
  if (tile.role == Role::outline || tile.role == Role::target) {
    draw_outline(grid, skin, tile, rect);
  } else if (rect.height > 1 && (tile.role == Role::locked || tile.role == Role::falling)) {
    draw_large_tile(grid, skin, tile, rect);
  } else {
    TileArt art = art_for(grid, skin, tile);
    if (rect.height > 1 && tile.role == Role::ghost) art.glyphs = grid.pick(U"░░", U"::");
    for (int y = rect.y; y < rect.bottom(); ++y) {
      for (int x = rect.x; x < rect.right(); x += 2) grid.put({x, y}, art.glyphs, art.pen);
    }
  }
}

/// Draws a tile as half of a character, and keeps the colour of the other half.
void draw_half(Grid& grid, const Skin& skin, const view::Tile& tile, Cell at, bool upper) {
  if (!grid.area().contains(at)) return;
  Colour colour = tile.role == Role::stuck ? white : colour_of(grid, skin, tile);
  if (tile.role == Role::outline) colour = mixed(tile.colour, skin.outline(), 0.6);
  if (tile.role == Role::ghost || tile.role == Role::target)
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
  // The aura has only two steps, since each change redraws the whole frame.
  if (board.aura.strength > 0.15) wall.ink = board.aura.colour;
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

/// Draws the garbage meter, which takes the place of the left wall. Lines that still travel are paler.
void draw_garbage_meter(Grid& grid, const view::Board& board, const Rect& walled, int scale) {
  const int waiting = board.garbage.value_or(0);
  const int ready_rows =
      characters_for({0, std::min(waiting - board.garbage_travelling, board.rows)}, scale).y;
  for (int row = 0;
       row < std::min(walled.height, characters_for({0, std::min(waiting, board.rows)}, scale).y); ++row) {
    const bool ready = row < ready_rows;
    grid.put({walled.x - 1, walled.bottom() - 1 - row}, ready ? grid.pick(U"█", U"#") : grid.pick(U"▒", U":"),
             {ready ? palette::bad : palette::accent});
  }
}

void draw_empty_cells(Grid& grid, const Skin& skin, const Rect& walled, int scale) {
  if (skin.empty == Skin::Empty::blank || scale == half_scale) return;
  const bool faint = skin.empty == Skin::Empty::grid && !has_few_colours(grid);
  const Pen dot{faint ? mixed(skin.board, skin.value, 0.14) : palette::garbage};
  for (int y = walled.y + scale / 2; y < walled.bottom(); y += scale) {
    for (int x = walled.x + scale - 1; x < walled.right(); x += 2 * scale)
      grid.put({x, y}, grid.pick(U"·", U"."), dot);
  }
}

/// Returns the tiles that flash in a line clear.
std::vector<view::Tile> flash_of(const view::Board& board) {
  std::vector<view::Tile> flash;
  for (const view::Glow& glow : board.glows) {
    if (glow.kind != view::Glow::Kind::clear || glow.age > 0.4 * glow.strength) continue;
    for (int x = 0; x < board.columns; ++x) flash.push_back({{x, glow.at.y}, glow.colour});
  }
  return flash;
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
  const int cells_a_row = fit.scale == half_scale ? 2 : 1;
  const int lower_rows = inside.height / 3;
  const int lower_first = std::max(0, stack_height + 2 - lower_rows * cells_a_row);
  if (first.y <= lower_first || lower_rows < 3 || fit.scale > 1) return {{inside, first}};
  const Pane lower{inside.cut_bottom(lower_rows), {first.x, lower_first}};
  inside.cut_bottom(1);
  return {{inside, {first.x, first.y + (lower_rows + 1) * cells_a_row}}, lower};
}

/// Returns a hotspot for each character. Where two cells share a character, a click reaches the lower one.
Hotspots cells_of(const std::vector<Pane>& panes, int scale, int rows) {
  Hotspots hotspots;
  for (const auto& [rect, first] : panes) {
    for (int up = 0; up < rect.height; ++up) {
      for (int across = 0; across < rect.width; ++across) {
        const Cell cell =
            first + (scale == half_scale ? Cell{across, 2 * up} : Cell{across / (2 * scale), up / scale});
        if (cell.y < rows)
          hotspots.push_back({{rect.x + across, rect.bottom() - 1 - up, 1, 1}, {.cell = cell}});
      }
    }
  }
  return hotspots;
}

}  // namespace

Cell characters_for(Cell cells, int scale) {
  return scale == half_scale ? Cell{cells.x, (cells.y + 1) / 2} : Cell{2 * scale * cells.x, scale * cells.y};
}

BoardFit fit_board(const Grid& grid, const view::Board& board, Cell room, int largest_scale) {
  const FrameArt art = frame_art(grid, board.skin.frame);
  const Cell frame{2 * static_cast<int>(art.left.size()), has_lid(board, art) ? 2 : 1};
  const Cell inside = room - frame;
  // At most two hidden rows count here, so that showing more does not shrink the cells in the middle of a
  // game.
  const int rows = board.rows + std::min(board.hidden_rows_shown, 2);
  const int scale = std::clamp(std::min(inside.x / (2 * board.columns), inside.y / rows),
                               grid.capabilities().half_blocks() ? half_scale : 1, largest_scale);
  const Cell most =
      scale == half_scale ? Cell{inside.x, 2 * inside.y} : Cell{inside.x / (2 * scale), inside.y / scale};
  const Cell shown{std::clamp(most.x, 1, board.columns),
                   std::clamp(most.y, 1, board.rows + board.hidden_rows_shown)};
  return {scale, shown, characters_for(shown, scale) + frame};
}

void draw_tiles(Grid& grid, const Skin& skin, std::span<const view::Tile> tiles, const Rect& rect, int scale,
                Cell first) {
  for (const view::Tile& tile : tiles) {
    const Cell cell = tile.at - first;
    const Cell at = scale == half_scale
                        ? Cell{rect.x + cell.x, rect.bottom() - 1 - cell.y / 2}
                        : Cell{rect.x + 2 * scale * cell.x, rect.bottom() - scale * (cell.y + 1)};
    if (cell.y < 0 || !rect.contains(at)) continue;
    if (scale == half_scale) {
      draw_half(grid, skin, tile, at, cell.y % 2 == 1);
    } else {
      draw_tile(grid, skin, tile, {at.x, at.y, 2 * scale, scale});
    }
  }
}

Hotspots draw_board(Grid& grid, const view::Board& board, const BoardFit& fit, Cell top_left) {
  const Skin& skin = board.skin;
  const FrameArt art = frame_art(grid, skin.frame);
  const Cell size = characters_for(fit.shown, fit.scale);
  const Rect inside{top_left.x + static_cast<int>(art.left.size()),
                    top_left.y + (has_lid(board, art) ? 1 : 0), size.x, size.y};
  // The piece stays near the top of the view, since what matters is below it. The view does not give up the
  // floor for a third hidden row, unless the piece would otherwise be wholly out of sight.
  const int top = board.rows + std::min(board.hidden_rows_shown, std::max(2, board.focus.y + 1 - board.rows));
  const Cell first{std::clamp(board.focus.x + 2 - fit.shown.x / 2, 0, board.columns - fit.shown.x),
                   std::clamp(board.focus.y + 5 - fit.shown.y, 0, std::max(0, top - fit.shown.y))};
  const int hidden_rows = std::max(0, first.y + fit.shown.y - board.rows);
  Rect walled = inside;
  const int open_rows = walled.cut_top(characters_for({0, hidden_rows}, fit.scale).y).height;

  // A frame of lines runs through the middle of its characters, so the board's colour goes under it too.
  const bool lined = art.lid == art.floor && has_lid(board, art);
  grid.fill(lined ? walled.inset(-1, -1) : walled, skin.board);
  draw_frame(grid, board, art, inside, open_rows);
  draw_garbage_meter(grid, board, walled, fit.scale);
  draw_empty_cells(grid, skin, walled, fit.scale);
  const std::vector<Pane> panes = panes_for(board, fit, inside, first);
  if (first == Cell{} && fit.shown.x == board.columns) draw_effects_behind(grid, board, inside, fit.scale);
  const std::vector<view::Tile> flash = flash_of(board);
  for (const Pane& pane : panes) {
    draw_tiles(grid, skin, board.tiles, pane.rect, fit.scale, pane.first);
    draw_tiles(grid, {.board = skin.board}, flash, pane.rect, fit.scale, pane.first);
  }
  if (panes.size() > 1)
    grid.put({inside.x, panes[0].rect.bottom()}, std::u32string(inside.width, U'~'), {palette::garbage});
  mark_hidden_parts(grid, board, fit, panes.back().first, inside);
  draw_effects_over(grid, board, inside);
  return board.clickable ? cells_of(panes, fit.scale, board.rows) : Hotspots{};
}

}  // namespace minowell::terminal
