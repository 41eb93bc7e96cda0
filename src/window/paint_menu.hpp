#pragma once

#include <cstdint>

#include "view/view.hpp"
#include "window/easel.hpp"

namespace minowell::window {

/// How a menu's items are set off from what is behind them.
enum class MenuStyle : std::uint8_t { cards, bare, inside_card };

inline constexpr double heading_height = 26;

/// Of an item at rest, and of whatever stands among such items.
Colour plate_colour(MenuStyle style);

/// Along it, `click` comes back with a percentage.
void paint_slider(Easel& easel, double share, Click click, const Box& box, bool lit);

double menu_height(const view::Menu& menu, MenuStyle style);

/// One that is taller than `room` scrolls to keep its focus in view.
void paint_menu(Easel& easel, const view::Menu& menu, MenuStyle style, const Box& room);

}  // namespace minowell::window
