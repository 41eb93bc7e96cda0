#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "paint/canvas.hpp"
#include "view/input.hpp"
#include "view/stage.hpp"
#include "view/view.hpp"

// These functions lay out a `view::View` and paint it on a canvas. They know nothing of SDL, so any front end
// with a `Renderer` can use them. While they paint, they note where the mouse can click.

namespace minowell::paint {

/// A hotspot is an area of the screen, with the input that a click there produces.
struct Hotspot {
  Box box;
  Click click;
};

/// A `ScrollArea` is a menu that is taller than its room.
struct ScrollArea {
  /// The key stays the same for as long as the menu shows the same list.
  std::uint32_t key = 0;
  Box box;
  /// The menu has been scrolled by `offset`, and can be by as much as `hidden`.
  double offset = 0;
  double hidden = 0;
};

/// The context is passed through the painting of one frame, and collects what the front end needs afterwards.
struct PaintContext {
  Canvas& canvas;
  std::optional<Click> hovered;
  /// A finger has scrolled the menus with these keys by this much. Any other menu follows its focus.
  std::map<std::uint32_t, double> scrolled{};
  std::vector<ScrollArea> scroll_areas{};
  /// Later hotspots lie over earlier ones.
  std::vector<Hotspot> hotspots{};
  /// If a text field was painted, this is where, so that an input method can appear beside it.
  Box text_field{};

  /// Makes a key prompt clickable in that box, if it stands for a key. Returns whether the mouse is over it.
  bool add_prompt_hotspot(const view::Prompt& prompt, const Box& box) {
    if (!prompt.on_click) return false;
    hotspots.push_back({box, Click::on_prompt(*prompt.on_click)});
    return hovered == hotspots.back().click;
  }
};

/// Paints a whole frame.
void paint(PaintContext& context, const view::View& view);

void paint_page(PaintContext& context, const view::Page& page, Box room);

/// Paints a dialog in the middle of `room`. Nothing that was painted before it can be clicked any more.
void paint_dialog(PaintContext& context, const view::Dialog& dialog, const Box& room);

/// The style decides how a menu's items, and the blocks among them, are set off from what is behind them.
enum class MenuStyle : std::uint8_t { cards, bare, inside_card };

inline constexpr double heading_height = 26;

/// Returns the background colour of an item without the focus. Charts and figures among such items share it.
Colour plate_colour(MenuStyle style);

/// Returns the height of a column of blocks, without those that stretch.
double blocks_height(PaintContext& context, const std::vector<view::Block>& blocks, MenuStyle style,
                     double width);
void paint_blocks(PaintContext& context, const std::vector<view::Block>& blocks, MenuStyle style,
                  const Box& room);
void paint_chart(Canvas& canvas, const view::Chart& chart, Box box);

/// Paints a slider. A click along it produces `click`, with its `percent` filled in.
void paint_slider(PaintContext& context, double fraction, Click click, const Box& box, bool lit);

double menu_height(const Canvas& canvas, const view::Menu& menu, MenuStyle style);
/// Paints a menu. If it is taller than `room`, it scrolls to keep the focused item in view.
void paint_menu(PaintContext& context, const view::Menu& menu, MenuStyle style, const Box& room);
/// Paints the contents of an item that is one of several in its row.
void paint_card(Canvas& canvas, const view::Item& item, Box box, bool lit);
double card_height(const Canvas& canvas, const view::Item& item);

/// Paints a stage with its tools, and with the caption of its view.
void paint_stage(PaintContext& context, const view::Stage& stage, const view::View& view, Box room);
void paint_duel(PaintContext& context, const view::Duel& duel, Box room);
void paint_arena(PaintContext& context, const view::Arena& arena, Box room);
void paint_study(PaintContext& context, const view::Study& study, Box room);
void paint_inside(Canvas& canvas, const view::Inside& inside, Box room);

/// A layout says where the cells of a board fall on the canvas. A cell is a whole number of pixels wide.
struct BoardLayout {
  double cell = 0;
  /// This box holds the visible rows, without any hidden rows that are shown above them.
  Box inside;
  /// This box includes the frame and the hidden rows that are shown.
  Box outside;

  Box box_of(Cell at, Cell size = {1, 1}) const {
    return {inside.x + at.x * cell, inside.bottom() - (at.y + size.y) * cell, size.x * cell, size.y * cell};
  }
};

/// Makes the board as large as fits, in the middle of `room`.
BoardLayout lay_out_board(const Canvas& canvas, const view::Board& board, const Box& room);

/// Paints a board with its effects. `behind_tiles` can add to what lies between its ground and its tiles.
void paint_board(
    Canvas& canvas, const view::Board& board, BoardLayout layout,
    const std::function<void()>& behind_tiles = [] {});
void paint_tile(Canvas& canvas, const Skin& skin, const view::Tile& tile, const Box& box);

}  // namespace minowell::paint
