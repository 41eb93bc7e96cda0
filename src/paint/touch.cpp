#include "paint/touch.hpp"

#include <algorithm>
#include <cmath>

namespace minowell::paint {
namespace {

/// Each thumb has a pad of two by two buttons, which is this large.
constexpr Point tall_pad{162, 132};
constexpr Point wide_pad{188, 216};
constexpr double gesture_bar = 48;

struct Place {
  Key key;
  bool right_thumb;
  Cell in_pad;
};

// Hold and morph share a place, as they share a key.
constexpr auto places = std::to_array<Place>({{"Touch Hold", false, {0, 0}},
                                              {"Touch Down", false, {1, 0}},
                                              {"Touch Left", false, {0, 1}},
                                              {"Touch Right", false, {1, 1}},
                                              {"Touch 180", true, {0, 0}},
                                              {"Touch Drop", true, {1, 0}},
                                              {"Touch CCW", true, {0, 1}},
                                              {"Touch CW", true, {1, 1}}});

/// A chevron points downwards, with its tip at that height.
bool in_chevron(Point p, double tip) {
  return std::abs(p.x) < 0.62 && std::abs(p.y - tip + std::abs(p.x)) < 0.17;
}

/// A clockwise arrow is a ring with a gap at the top right, and a head that points into the gap.
bool in_clockwise_arrow(Point p) {
  p.y -= 0.1;
  const bool in_ring = std::abs(std::hypot(p.x, p.y) - 0.62) < 0.12 && (p.x < 0 || p.y > -0.1);
  return in_ring || (p.x >= 0 && std::abs(p.y + 0.62) < 0.4 - 0.8 * p.x);
}

/// Returns the symbol on a button, or nothing if it has its label instead.
std::function<bool(Point)> symbol_of(Key key) {
  if (key == "Touch Left") return [](Point p) { return in_chevron({p.y, -p.x}, 0.35); };
  if (key == "Touch Right") return [](Point p) { return in_chevron({p.y, p.x}, 0.35); };
  if (key == "Touch Down") return [](Point p) { return in_chevron(p, 0.35); };
  if (key == "Touch CW") return in_clockwise_arrow;
  if (key == "Touch CCW") return [](Point p) { return in_clockwise_arrow({-p.x, p.y}); };
  if (key == "Touch Pause")
    return [](Point p) { return std::abs(std::abs(p.x) - 0.26) < 0.12 && std::abs(p.y) < 0.48; };
  if (key != "Touch Drop") return {};
  return [](Point p) {
    return in_chevron(p, -0.2) || in_chevron(p, 0.32) || (std::abs(p.x) < 0.7 && std::abs(p.y - 0.78) < 0.1);
  };
}

/// The gap around a button belongs to it too, so that no touch falls between two.
void paint_button(PaintContext& context, const view::Touch::Button& button, const Box& reach) {
  Canvas& canvas = context.canvas;
  const Box box = reach.inset(3);
  const Colour ink = button.down ? palette::backdrop : palette::text;
  context.hotspots.push_back({reach, Click::on_prompt(button.key)});
  canvas.fill_round(box, 14, {button.down ? palette::accent : plate_colour(MenuStyle::inside_card)});
  if (const auto shape = symbol_of(button.key)) {
    const double side = canvas.tall() ? 32 : 42;
    canvas.symbol(box.centred(side, side), std::string(button.key.name()), shape, {ink});
  } else {
    canvas.text(box.inset(5, 0), button.key == "Touch 180" ? "180°" : button.label,
                {canvas.tall() ? 16.0 : 21.0, Face::bold, ink, Align::centre});
  }
}

void paint_bar(PaintContext& context, const view::Touch& touch, const Box& bar) {
  const int count = static_cast<int>(touch.buttons.size());
  const Box used = bar.centred(std::min(bar.width, 120.0 * count), bar.height);
  for (int index = 0; index < count; ++index)
    paint_button(context, touch.buttons[index], used.column(index, count, 0));
}

double button_width(Canvas& canvas, const std::string& text, const TextStyle& style) {
  return std::max(canvas.width_of(text, style) + 24, 64.0);
}

std::string text_of(const view::Prompt& prompt) {
  return prompt.keys.empty() ? prompt.label : prompt.keys.front() + ' ' + prompt.label;
}

}  // namespace

Point room_for_touch(const view::View& view) {
  if (!view.touch || view.touch->buttons.empty()) return {};
  // A lone stage has room to spare on both sides, and its board gives way in height.
  const auto* const stage = std::get_if<view::Stage>(&view.body);
  if (stage != nullptr && stage->tools.empty()) return {80, 0};
  return {2 * wide_pad.x - 20, view.touch->gestures ? gesture_bar : tall_pad.y - 30};
}

void paint_touch_buttons(PaintContext& context, const view::Touch& touch, Box& room) {
  if (touch.buttons.empty()) return;
  const bool tall = context.canvas.tall();
  if (tall && touch.gestures) {
    paint_bar(context, touch, room.cut_bottom(gesture_bar));
    return;
  }
  const Point pad = tall ? tall_pad : wide_pad;
  Box middle = tall ? room.cut_bottom(pad.y + 4).cut_bottom(pad.y).inset(-3, 0) : room.inset(-12, 0);
  std::array sides{middle.cut_left(pad.x), middle.cut_right(pad.x)};
  if (!tall) room = middle.inset(6, 0);
  // The pause is out of the thumbs' way. Morph is next to it if the rules have hold as well.
  Box spare =
      tall ? middle.centred(std::min(middle.width, 58.0), middle.height) : Box{sides[1]}.cut_right(pad.x / 2);
  const bool has_hold = std::ranges::count(touch.buttons, Key{"Touch Hold"}, &view::Touch::Button::key) > 0;
  for (const view::Touch::Button& button : touch.buttons) {
    const Key key = button.key == "Touch Morph" && !has_hold ? Key{"Touch Hold"} : button.key;
    const auto place = std::ranges::find(places, key, &Place::key);
    if (place == places.end()) {
      paint_button(context, button, spare.cut_top(tall ? 52 : 76));
      continue;
    }
    const Box corner = Box{sides.at(place->right_thumb ? 1 : 0)}.cut_bottom(pad.y);
    paint_button(context, button,
                 {corner.x + place->in_pad.x * pad.x / 2, corner.y + place->in_pad.y * pad.y / 2, pad.x / 2,
                  pad.y / 2});
  }
}

void paint_prompt_buttons(PaintContext& context, Prompts prompts, std::size_t most_rows, Box& room) {
  Canvas& canvas = context.canvas;
  const double height = canvas.tall() ? 44 : 56;
  const TextStyle style{canvas.tall() ? 13.0 : 16.0, Face::bold, palette::text, Align::centre};
  struct Row {
    std::vector<const view::Prompt*> prompts;
    double width = 0;
  };
  std::vector<Row> rows;
  for (const view::Prompt& prompt : prompts) {
    const double width = button_width(canvas, text_of(prompt), style);
    const bool fits = !rows.empty() && rows.back().width + width <= room.width;
    if (!fits && rows.size() == most_rows) break;
    if (!fits) rows.emplace_back();
    rows.back().prompts.push_back(&prompt);
    rows.back().width += width;
  }
  if (rows.empty()) return;
  Box area = room.cut_bottom(height * static_cast<double>(rows.size()) + 4);
  area.cut_top(4);
  for (const Row& row : rows) {
    const auto count = static_cast<double>(row.prompts.size());
    const double extra = std::min(60.0, (area.width - row.width) / count);
    Box line = area.cut_top(height).centred(row.width + extra * count, height);
    for (const view::Prompt* const prompt : row.prompts) {
      const Box reach = line.cut_left(button_width(canvas, text_of(*prompt), style) + extra);
      context.add_prompt_hotspot(*prompt, reach);
      canvas.fill_round(reach.inset(2), 8, {plate_colour(MenuStyle::inside_card)});
      canvas.text(reach, text_of(*prompt), style);
    }
  }
}

}  // namespace minowell::paint
