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

/// Draws a dialog as near to the middle of `over` as the screen allows.
void draw_dialog(Grid& grid, Hotspots& hotspots, const view::Dialog& dialog, const Rect& over);

int menu_height(const view::Menu& menu);

/// Draws a menu. If it is taller than `room`, it scrolls to keep the focused item in view.
void draw_menu(Grid& grid, Hotspots& hotspots, const view::Menu& menu, const Rect& room);

/// Draws a progress bar, with that fraction of it lit.
void draw_bar(Grid& grid, const Rect& line, double fraction, Colour lit);

/// Draws a chart as vertical bars.
void draw_chart(Grid& grid, const view::Chart& chart, Rect rect);

/// Draws a board with its panels, and returns where the board is. The key guide keeps its room even while it
/// is not shown, so that nothing jumps at a pause.
Rect draw_stage(Grid& grid, Hotspots& hotspots, const view::Stage& stage, Rect room, bool show_guide);
void draw_duel(Grid& grid, const view::Duel& duel, Rect room);
/// Draws a stage with the narrow panels of a match.
void draw_narrow_stage(Grid& grid, const view::Stage& stage, Rect room);
void draw_arena(Grid& grid, Hotspots& hotspots, const view::Arena& arena, Rect room);
void draw_inside(Grid& grid, const view::Inside& inside, Rect room);

/// This says how a board is fitted into the terminal.
struct BoardFit {
  /// A cell is drawn as a half block, one column wide and half a row high. Otherwise it is two columns wide
  /// and one row high.
  bool halves = false;
  /// This many cells are in view, counting any hidden rows. If the board has more, the view follows the
  /// piece.
  Cell shown;
  /// The size is in characters, and includes the frame.
  Cell size;
};

BoardFit fit_board(const Grid& grid, const view::Board& board, Cell room);
/// Draws a board, and returns hotspots for its cells if it is clickable.
Hotspots draw_board(Grid& grid, const view::Board& board, const BoardFit& fit, Cell top_left);

/// Returns how many columns and rows of characters that many cells take.
Cell characters_for(Cell cells, bool halves);
/// Draws tiles so that the cell `first` is at the bottom left of `rect`. Tiles outside `rect` are left out.
void draw_tiles(Grid& grid, const Skin& skin, std::span<const view::Tile> tiles, const Rect& rect,
                bool halves, Cell first = {});

void draw_timeline(Grid& grid, Hotspots& hotspots, const view::Timeline& timeline, Rect line);

}  // namespace minowell::terminal
