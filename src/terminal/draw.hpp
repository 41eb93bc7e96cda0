#pragma once

#include <span>
#include <vector>

#include "base/language.hpp"
#include "terminal/grid.hpp"
#include "view/input.hpp"
#include "view/view.hpp"

namespace minowell::terminal {

/// Where the mouse can click, and what that click is.
struct Hotspot {
  Rect rect;
  Click click;
};

/// Later ones lie over earlier ones.
using Hotspots = std::vector<Hotspot>;

/// What starts on the lines of something that is drawn over it can no longer be clicked.
inline void cover(Hotspots& hotspots, const Rect& rect) {
  std::erase_if(hotspots,
                [&](const Hotspot& spot) { return spot.rect.y >= rect.y && spot.rect.y < rect.bottom(); });
}

/// Everything is laid out for 80 by 24, and makes do with this.
inline constexpr Cell smallest_terminal{64, 20};

Hotspots draw(Grid& grid, const view::View& view);

/// In place of any view, on a terminal that is too small.
void draw_size_needed(Grid& grid, const Translator& tr);

void draw_page(Grid& grid, Hotspots& hotspots, const view::Page& page, Rect room);

/// As near to the middle of `over` as the screen allows.
void draw_dialog(Grid& grid, Hotspots& hotspots, const view::Dialog& dialog, const Rect& over);

int menu_height(const view::Menu& menu);

/// One that is taller than `room` scrolls to keep its focus in view.
void draw_menu(Grid& grid, Hotspots& hotspots, const view::Menu& menu, const Rect& room);

/// A line, of which that share is lit.
void draw_bar(Grid& grid, const Rect& line, double fraction, Colour lit);

/// As upright bars.
void draw_chart(Grid& grid, const view::Chart& chart, Rect rect);

/// The guide keeps its room even while it is not shown, so that nothing jumps at a pause. Returns where
/// the well is.
Rect draw_stage(Grid& grid, Hotspots& hotspots, const view::Stage& stage, Rect room, bool show_guide);
void draw_duel(Grid& grid, const view::Duel& duel, Rect room);

/// How a well is fitted into the terminal.
struct BoardFit {
  /// A cell is half a character high and one wide, instead of one high and two wide.
  bool halves = false;
  /// The cells in view, counting the sky. With fewer than there are, the view follows the piece.
  Cell shown;
  /// With the frame, in characters.
  Cell size;
};

BoardFit fit_board(const Grid& grid, const view::Board& board, Cell room);
/// Returns its cells, if it is clickable.
Hotspots draw_board(Grid& grid, const view::Board& board, const BoardFit& fit, Cell top_left);

/// The characters that so many cells take.
Cell characters_for(Cell cells, bool halves);
/// Tiles from `first` on, resting on the bottom of `rect`; those outside it are left out.
void draw_tiles(Grid& grid, const Skin& skin, std::span<const view::Tile> tiles, const Rect& rect,
                bool halves, Cell first = {});

void draw_timeline(Grid& grid, Hotspots& hotspots, const view::Timeline& timeline, Rect line);

}  // namespace minowell::terminal
