#include <algorithm>

#include "base/text.hpp"
#include "paint/paint.hpp"

namespace minowell::paint {
namespace {

constexpr double item_gap = 5;

/// Returns the box of each item, measured from the top of the menu.
std::vector<Box> item_boxes(const view::Menu& menu, MenuStyle style, double width) {
  std::vector<Box> boxes;
  double y = 0;
  for (const view::Item& item : menu.items) {
    if (!item.heading.empty()) y += heading_height;
    double height = style == MenuStyle::inside_card ? 33 : 42;
    if (menu.items.size() > 10 && menu.items[1].detail.empty()) height = 28;
    if (!item.detail.empty()) height = 56;
    boxes.push_back({0, y, width, height});
    y += height + item_gap;
  }
  return boxes;
}

void paint_value(PaintContext& context, const view::Item& item, Click click, Box box, bool lit) {
  if (item.adjustable) {
    for (const int step : {-1, 1}) {
      click.step = step;
      const Box arrow = step < 0 ? box.cut_left(24) : box.cut_right(24);
      const Colour colour = lit || context.hovered == click ? palette::accent : palette::quiet;
      context.canvas.text({arrow.x, arrow.y + 1, arrow.width, arrow.height - 4}, step < 0 ? "‹" : "›",
                          {24, Face::bold, colour, Align::centre});
      context.hotspots.push_back({arrow.inset(-6, 0), click});
    }
  }
  context.canvas.text(box, item.value,
                      {15, Face::bold, palette::text, item.adjustable ? Align::centre : Align::right});
}

void paint_plate(Canvas& canvas, const Box& box, MenuStyle style, bool focused, bool lit, bool hovered) {
  const Colour rest = plate_colour(style);
  if (lit) {
    canvas.fill_round(box, 8, {palette::raised});
    canvas.fill_round(Box{box}.cut_left(3.5).inset(0, box.height / 5), 2, {palette::accent});
  } else if (style != MenuStyle::bare || focused || hovered) {
    canvas.fill_round(box, 8, {hovered ? mixed(rest, palette::raised, 0.55) : rest});
  }
}

void paint_item(PaintContext& context, const view::Menu& menu, int index, MenuStyle style, const Box& box) {
  const view::Item& item = menu.items[index];
  const bool focused = index == menu.focus;
  const bool lit = focused && menu.active;
  const bool hovered = context.hovered && context.hovered->menu == menu.id && context.hovered->item == index;
  paint_plate(context.canvas, box, style, focused, lit, hovered);
  if (focused && !lit && !item.detail.empty()) context.canvas.outline(box, 8, 1.5, {palette::quiet, 0.45});

  TextStyle label_style{box.height < 40 ? 15.0 : 17.0, Face::regular, colour_of(item.tone)};
  if (style == MenuStyle::bare) label_style = {19, Face::regular, focused ? palette::text : palette::quiet};
  if (lit || !item.detail.empty() || (focused && style == MenuStyle::bare)) label_style.face = Face::bold;
  if (lit && item.tone != view::Tone::bad) label_style.colour = palette::accent;

  Box inside = box.inset(17, 0);
  if (!item.value.empty()) {
    const double wanted = context.canvas.width_of(item.value, {15, Face::bold}) + (item.adjustable ? 56 : 8);
    if (item.adjustable) inside.width += 10;
    const double least = item.adjustable ? 150 : 0;
    const Box value = inside.cut_right(
        item.fraction ? 112 : std::clamp(wanted, least, std::max(150.0, inside.width * 0.62)));
    if (item.fraction)
      paint_slider(context, *item.fraction, {menu.id, index}, inside.cut_right(inside.width * 0.42), lit);
    paint_value(context, item, {menu.id, index}, value, lit);
  }
  if (!item.detail.empty()) {
    inside = inside.inset(0, 7);
    context.canvas.text(inside.cut_bottom(18), item.detail, {12.5, Face::regular, palette::quiet});
  }
  context.canvas.text(inside, item.label, label_style);
}

}  // namespace

Colour plate_colour(MenuStyle style) {
  return style == MenuStyle::inside_card ? mixed(palette::card, palette::raised, 0.3) : palette::card;
}

void paint_slider(PaintContext& context, double fraction, Click click, const Box& box, bool lit) {
  Box track = box.centred(box.width - 16, 5);
  // Each percentage gets a hotspot that runs to the right end, and the next one covers all but its first
  // sliver. The two ends reach a little beyond the track.
  for (int percent = 0; percent <= 100; ++percent) {
    click.percent = percent;
    const double from = percent == 0 ? box.x : track.x + track.width * (percent - 0.5) / 100;
    context.hotspots.push_back({{from, box.y, box.right() - from, box.height}, click});
  }
  context.canvas.fill_round(track, 2.5, {palette::backdrop});
  track.width *= fraction;
  context.canvas.fill_round(track, 2.5, {lit ? palette::accent : palette::quiet});
  context.canvas.fill_round(Box{track.right(), track.y, 0, track.height}.centred(15, 15), 8, {palette::text});
}

double menu_height(const view::Menu& menu, MenuStyle style) {
  return menu.items.empty() ? 0 : item_boxes(menu, style, 0).back().bottom();
}

void paint_menu(PaintContext& context, const view::Menu& menu, MenuStyle style, const Box& room) {
  if (menu.items.empty()) return;
  const std::vector<Box> boxes = item_boxes(menu, style, room.width);
  const double hidden = std::max(0.0, boxes.back().bottom() - room.height);
  const double scroll = std::clamp(boxes[menu.focus].centre().y - room.height * 0.6, 0.0, hidden);
  context.canvas.clip(room);
  for (int index = 0; index < std::ssize(boxes); ++index) {
    const Box box{room.x, room.y + boxes[index].y - scroll, room.width, boxes[index].height};
    const double top = std::max(box.y, room.y);
    const double bottom = std::min(box.bottom(), room.bottom());
    if (bottom <= top - heading_height) continue;
    context.canvas.text({box.x + 12, box.y - heading_height + 2, box.width - 24, heading_height - 4},
                        capitals(menu.items[index].heading), {12, Face::bold, palette::quiet});
    if (bottom <= top) continue;
    context.hotspots.push_back({{box.x, top, box.width, bottom - top}, {menu.id, index}});
    paint_item(context, menu, index, style, box);
  }
  context.canvas.clip(std::nullopt);
  if (hidden > 1) {
    const double fraction = room.height / (room.height + hidden);
    context.canvas.fill_round({room.right() + 6, room.y + scroll * fraction, 4, room.height * fraction}, 2,
                              {palette::raised});
  }
}

}  // namespace minowell::paint
