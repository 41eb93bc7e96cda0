#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "paint/canvas.hpp"
#include "view/input.hpp"
#include "view/stage.hpp"
#include "view/view.hpp"

namespace minowell::paint {

struct Hotspot {
  Box box;
  Click click;
};

/// One frame being painted: the canvas, and where the mouse can click.
struct PaintContext {
  Canvas& canvas;
  std::optional<Click> hovered;
  /// Later ones lie over earlier ones.
  std::vector<Hotspot> hotspots{};
  Box text_field{};

  /// Lets a hint be clicked in that box, if it can be at all. Says whether the mouse is on it.
  bool offer(const view::Prompt& prompt, const Box& box) {
    if (!prompt.on_click) return false;
    hotspots.push_back({box, Click::on_prompt(*prompt.on_click)});
    return hovered == hotspots.back().click;
  }
};

/// Paints a whole frame.
void paint(PaintContext& context, const view::View& view);

void paint_page(PaintContext& context, const view::Page& page, Box room);

/// In the middle of `room`, over whatever is there.
void paint_dialog(PaintContext& context, const view::Dialog& dialog, const Box& room);

/// How a menu's items are set off from what is behind them.
enum class MenuStyle : std::uint8_t { cards, bare, inside_card };

inline constexpr double heading_height = 26;

/// Of an item at rest, and of whatever stands among such items.
Colour plate_colour(MenuStyle style);

/// Along it, `click` comes back with a percentage.
void paint_slider(PaintContext& context, double fraction, Click click, const Box& box, bool lit);

double menu_height(const view::Menu& menu, MenuStyle style);

/// One that is taller than `room` scrolls to keep its focus in view.
void paint_menu(PaintContext& context, const view::Menu& menu, MenuStyle style, const Box& room);

void paint_stage(PaintContext& context, const view::Stage& stage, const Box& room);
void paint_duel(PaintContext& context, const view::Duel& duel, Box room);

/// Where the cells of a well fall on the canvas. Cells are a whole number of pixels.
struct BoardPlace {
  double cell = 0;
  /// The visible rows, without the sky.
  Box inside;
  /// With the frame and the sky.
  Box outside;

  Box box_of(Cell at, Cell size = {1, 1}) const {
    return {inside.x + at.x * cell, inside.bottom() - (at.y + size.y) * cell, size.x * cell, size.y * cell};
  }
};

/// As large as fits, in the middle of `room`.
BoardPlace place_board(const Canvas& canvas, const view::Board& board, const Box& room);

void paint_board(Canvas& canvas, const view::Board& board, const BoardPlace& place);
void paint_tile(Canvas& canvas, const Skin& skin, const view::Tile& tile, const Box& box);

}  // namespace minowell::paint
