#pragma once

#include <span>
#include <vector>

#include "base/language.hpp"
#include "terminal/grid.hpp"
#include "view/input.hpp"
#include "view/view.hpp"

// These functions lay out a `view::View` and draw it on a grid of characters. While they draw, they note
// where the mouse can click.

namespace minowell::terminal {

/// A hotspot is an area of the screen, with the input that a click there produces.
struct Hotspot {
  Rect rect;
  Click click;
};

/// Later hotspots lie over earlier ones.
using Hotspots = std::vector<Hotspot>;

/// Removes the hotspots that start on the rows of `rect`, because something is being drawn over them.
inline void cover(Hotspots& hotspots, const Rect& rect) {
  std::erase_if(hotspots,
                [&](const Hotspot& spot) { return spot.rect.y >= rect.y && spot.rect.y < rect.bottom(); });
}

/// Everything is laid out for 80 by 24, but still works at this size.
inline constexpr Cell smallest_terminal{64, 20};

Hotspots draw(Grid& grid, const view::View& view);

/// Asks for a larger terminal. This is drawn in place of the view when the terminal is too small.
void draw_size_needed(Grid& grid, const Translator& tr);

void draw_page(Grid& grid, Hotspots& hotspots, const view::Page& page, Rect room);
/// These two lay a block out for a column of that width.
int block_height(Grid& grid, const view::Block& block, int width);
void draw_block(Grid& grid, Hotspots& hotspots, const view::Block& block, const Rect& rect, int width);
/// Draws a column of blocks, with that many empty lines between them.
void draw_blocks(Grid& grid, Hotspots& hotspots, const std::vector<view::Block>& blocks, const Rect& room,
                 int gap);

/// Draws a dialog as near to the middle of `over` as the screen allows.
void draw_dialog(Grid& grid, Hotspots& hotspots, const view::Dialog& dialog, const Rect& over);

int menu_height(const view::Menu& menu);

/// Draws a menu. If it is taller than `room`, it scrolls to keep the focused item in view.
void draw_menu(Grid& grid, Hotspots& hotspots, const view::Menu& menu, const Rect& room);

/// Draws a progress bar, with that fraction of it lit.
void draw_bar(Grid& grid, const Rect& line, double fraction, Colour lit);

/// Draws a chart as vertical bars.
void draw_chart(Grid& grid, const view::Chart& chart, Rect rect);

/// Draws a board with its panels and tools, and returns where the board is. The key guide keeps its room even
/// while it is not shown, so that nothing jumps at a pause.
Rect draw_stage(Grid& grid, Hotspots& hotspots, const view::Stage& stage, Rect room, bool show_guide);
/// Draws a stage with the narrow panels of a match, and returns where the board is. The gutters lie between
/// the board and its left and right panels.
Rect draw_narrow_stage(Grid& grid, const view::Stage& stage, Rect room, Cell gutters = {1, 1});
void draw_duel(Grid& grid, const view::Duel& duel, Rect room);
void draw_arena(Grid& grid, Hotspots& hotspots, const view::Arena& arena, Rect room);
/// Draws a study, with the prompts at the foot of its column.
void draw_study(Grid& grid, Hotspots& hotspots, const view::Study& study,
                const std::vector<view::Prompt>& prompts, Rect room);
void draw_inside(Grid& grid, const view::Inside& inside, Rect room);

/// At a scale of N, a cell is 2 × N columns wide and N rows high. At this scale it is a half block instead,
/// one column wide and half a row high.
inline constexpr int half_scale = 0;

/// This says how a board is fitted into the terminal.
struct BoardFit {
  int scale = 1;
  /// This many cells are in view, counting any hidden rows. If the board has more, the view follows the
  /// piece.
  Cell shown;
  /// The size is in characters, and includes the frame.
  Cell size;
};

BoardFit fit_board(const Grid& grid, const view::Board& board, Cell room, int largest_scale = 1);
/// Draws a board, and returns hotspots for its cells if it is clickable.
Hotspots draw_board(Grid& grid, const view::Board& board, const BoardFit& fit, Cell top_left);

/// Returns how many columns and rows of characters that many cells take.
Cell characters_for(Cell cells, int scale);
/// Draws tiles so that the cell `first` is at the bottom left of `rect`. Tiles outside `rect` are left out.
void draw_tiles(Grid& grid, const Skin& skin, std::span<const view::Tile> tiles, const Rect& rect, int scale,
                Cell first = {});

/// Draws what lies behind the tiles: the sparks of a clear, and any word that is not a sign. The
/// whole board must be in view, and fill `inside`.
void draw_effects_behind(Grid& grid, const view::Board& board, const Rect& inside, int scale);
/// Draws a board's sign and the keys that it lists.
void draw_effects_over(Grid& grid, const view::Board& board, Rect inside);

void draw_timeline(Grid& grid, Hotspots& hotspots, const view::Timeline& timeline, Rect line);

}  // namespace minowell::terminal
