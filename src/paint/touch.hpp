#pragma once

#include "paint/prompts.hpp"

// These functions paint what a touch screen has in place of keys. Each cuts the room that it takes off
// `room`.
namespace minowell::paint {

/// Returns how much more than the design size a view needs, for `Canvas::begin`.
Point room_for_touch(const view::View& view);

/// Paints the buttons that move a piece: under the game if the canvas is tall, and otherwise on both sides of
/// it.
void paint_touch_buttons(PaintContext& context, const view::Touch& touch, Box& room);

/// Paints prompts as buttons at the bottom of the room, and leaves out those that do not fit in `most_rows`.
void paint_prompt_buttons(PaintContext& context, Prompts prompts, std::size_t most_rows, Box& room);

}  // namespace minowell::paint
