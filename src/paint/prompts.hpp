#pragma once

#include <span>
#include <string>
#include <vector>

#include "paint/paint.hpp"

// These functions paint keycaps, and the prompts that tell the player which key does what.
namespace minowell::paint {

using Prompts = std::span<const view::Prompt>;

inline constexpr double prompt_line = 25;

double keycap_width(Canvas& canvas, const std::string& key);
/// Paints a keycap as wide as the box, in the middle of its height.
void paint_keycap(Canvas& canvas, const std::string& key, const Box& box, Colour plate = palette::raised,
                  double alpha = 1);

/// Divides prompts into as few lines of that width as will hold them.
std::vector<Prompts> prompt_lines(Canvas& canvas, Prompts prompts, double width);
/// Paints prompts side by side, and makes them clickable.
void paint_prompt_line(PaintContext& context, Prompts prompts, Box line, bool centred, double alpha);
/// Paints prompts one below the other, from the top of `room`.
void paint_prompt_list(Canvas& canvas, Prompts prompts, Box room, Colour ink);

}  // namespace minowell::paint
