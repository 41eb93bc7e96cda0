#include <fmt/format.h>

#include <algorithm>
#include <ranges>
#include <span>

#include "base/text.hpp"
#include "paint/paint.hpp"
#include "paint/prompts.hpp"

namespace minowell::paint {
namespace {

constexpr double item_gap = 5;

constexpr double card_gap = 8;
/// On a tall screen a slider has a line of its own, under its label and value.
constexpr double slider_line = 24;

double row_height(const Canvas& canvas, const view::Menu& menu, const view::Item& item, MenuStyle style) {
  if (item.per_row > 1) return card_height(canvas, item);
  if (!item.detail.empty()) return style == MenuStyle::bare ? 74 : 56;
  // A tall screen is likely to be touched, so its rows are never too low for a finger.
  if (canvas.tall()) return item.fraction ? 42 + slider_line : 42;
  if (canvas.touched() && style != MenuStyle::bare) return 52;
  if (item.primary || menu.items.front().primary) return 42;
  if (style == MenuStyle::inside_card) return 33;
  if (style == MenuStyle::bare && menu.items.size() >= 11) return 36;
  return style == MenuStyle::cards && menu.items.size() >= 10 && menu.items[1].detail.empty() ? 35 : 42;
}

/// Returns the box of each item, measured from the top of the menu.
std::vector<Box> item_boxes(const Canvas& canvas, const view::Menu& menu, MenuStyle style, double width) {
  std::vector<Box> boxes;
  double y = 0;
  for (const auto [first, count] : view::rows_of(menu.items)) {
    const view::Item& item = menu.items[first];
    if (!item.heading.empty()) y += heading_height;
    const Box row{0, y, width, row_height(canvas, menu, item, style)};
    for (int column = 0; column < count; ++column)
      boxes.push_back(row.column(column, item.per_row, canvas.tall() ? item_gap : card_gap));
    y += row.height + (item.per_row > 1 && !canvas.tall() ? card_gap : item_gap);
  }
  return boxes;
}

double value_size(const view::Item& item) {
  return item.detail.empty() ? 15 : 19;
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
  context.canvas.text(
      box, item.value,
      {value_size(item), Face::bold, palette::text, item.adjustable ? Align::centre : Align::right});
}

void paint_plate(Canvas& canvas, const Box& box, const view::Item& item, MenuStyle style, bool focused,
                 bool lit, bool hovered) {
  const Colour rest = plate_colour(style);
  if (item.primary) {
    if (lit) canvas.halo(box, 8, 14, {palette::accent, 0.3});
    canvas.fill_round(box, 8, {mixed(palette::accent, white, lit || hovered ? 0.15 : 0)});
    if (lit) canvas.outline(box, 8, 2, {white});
  } else if (lit) {
    canvas.fill_round(box, 8, {palette::raised});
    if (item.per_row > 1) {
      canvas.outline(box, 8, 2, {palette::accent});
    } else {
      canvas.fill_round(Box{box}.cut_left(3.5).inset(0, box.height / 5), 2, {palette::accent});
    }
  } else if (style != MenuStyle::bare || focused || hovered || !item.detail.empty()) {
    canvas.fill_round(box, 8, {hovered ? mixed(rest, palette::raised, 0.7) : rest});
    if (focused && (item.per_row > 1 || !item.detail.empty()))
      canvas.outline(box, 8, 1.5, {palette::quiet, 0.45});
  }
}

/// Paints an item of the side menu that has more to say, in three short lines.
void paint_side_card(Canvas& canvas, const view::Item& item, Box box) {
  box = box.inset(15, 8);
  canvas.text(box.cut_top(18), capitals(item.label), {11.5, Face::bold, palette::accent});
  canvas.text(box.cut_top(22), item.detail, {16, Face::bold});
  canvas.text(box, item.value, {12.5, Face::regular, palette::quiet});
}

/// Paints the item's value, slider or keycaps at the right end of `inside`, and cuts their room off it.
void paint_right_end(PaintContext& context, const view::Item& item, const Click& click, Box& inside, bool lit,
                     double label_width) {
  Canvas& canvas = context.canvas;
  for (const std::string& key : std::views::reverse(item.keys)) {
    const double width = keycap_width(canvas, key);
    if (width > inside.width - label_width * 0.72) break;
    paint_keycap(canvas, key, inside.cut_right(width), lit ? palette::backdrop : palette::raised);
    inside.cut_right(4);
  }
  if (item.value.empty()) return;
  const double wanted =
      canvas.width_of(item.value, {value_size(item), Face::bold}) + (item.adjustable ? 52 : 8);
  if (item.adjustable) inside.width += 10;
  if (!item.fraction) {
    const double most = std::max(inside.width * 0.62, inside.width - label_width - 4);
    paint_value(context, item, click,
                inside.cut_right(std::min(
                    most, std::max(wanted, item.adjustable ? std::min(150.0, inside.width * 0.55) : 0))),
                lit);
    return;
  }
  const Box under = inside.cut_bottom(canvas.tall() ? slider_line : 0);
  paint_value(context, item, click, inside.cut_right(164), lit);
  const double beside = canvas.tall() ? 0 : std::clamp(inside.width - 150, 0.0, inside.width * 0.5);
  paint_slider(context, *item.fraction, click, canvas.tall() ? under.moved(-5, -6) : inside.cut_right(beside),
               lit);
}

/// Paints an item that has a row to itself, with its label on the left and its value on the right.
void paint_line(PaintContext& context, const view::Menu& menu, int index, MenuStyle style, const Box& box) {
  Canvas& canvas = context.canvas;
  const view::Item& item = menu.items[index];
  const bool focused = index == menu.focus;
  const bool lit = focused && menu.active;
  TextStyle label_style{box.height < 40 || canvas.tall() ? 15.0 : 17.0, Face::regular, colour_of(item.tone)};
  if (style == MenuStyle::bare) label_style = {19, Face::regular, focused ? palette::text : palette::quiet};
  if (lit || !item.detail.empty() || (focused && style == MenuStyle::bare)) label_style.face = Face::bold;
  if (lit && item.tone != view::Tone::bad) label_style.colour = palette::accent;

  Box inside = box.inset(box.width < 240 && style != MenuStyle::bare ? 13 : 17, 0);
  const double label_width = std::max(canvas.width_of(item.label, {label_style.size, Face::bold}),
                                      canvas.width_of(item.detail, {12.5}));
  paint_right_end(context, item, {menu.id, index}, inside, lit, label_width);
  if (!item.detail.empty()) {
    inside = inside.inset(0, 7);
    canvas.text(inside.cut_bottom(18), item.detail, {12.5, Face::regular, palette::quiet});
  }
  canvas.text(inside, item.label, label_style);
}

void paint_item(PaintContext& context, const view::Menu& menu, int index, MenuStyle style, const Box& box) {
  Canvas& canvas = context.canvas;
  const view::Item& item = menu.items[index];
  const bool focused = index == menu.focus;
  const bool lit = focused && menu.active;
  const bool hovered = context.hovered && context.hovered->menu == menu.id && context.hovered->item == index;
  paint_plate(canvas, box, item, style, focused, lit, hovered);
  if (item.per_row > 1) {
    paint_card(canvas, item, box, lit);
  } else if (item.primary) {
    canvas.text(box.inset(10, 0), item.label, {17, Face::bold, palette::backdrop, Align::centre});
  } else if (menu.items.front().primary) {
    // The entries under a primary one are its fellow buttons.
    canvas.text(box.inset(10, 0), item.label,
                {15, lit ? Face::bold : Face::regular, lit ? palette::accent : palette::text, Align::centre});
  } else if (style == MenuStyle::bare && !item.detail.empty()) {
    paint_side_card(canvas, item, box);
  } else {
    paint_line(context, menu, index, style, box);
  }
}

}  // namespace

Colour plate_colour(MenuStyle style) {
  return style == MenuStyle::inside_card ? mixed(palette::card, palette::raised, 0.5) : palette::card;
}

void paint_slider(PaintContext& context, double fraction, Click click, const Box& box, bool lit) {
  Box track = box.centred(box.width - 16, 5);
  if (track.width < 20) return;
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

double menu_height(const Canvas& canvas, const view::Menu& menu, MenuStyle style) {
  return menu.items.empty() ? 0 : item_boxes(canvas, menu, style, 0).back().bottom();
}

void paint_menu(PaintContext& context, const view::Menu& menu, MenuStyle style, const Box& room) {
  if (menu.items.empty()) return;
  std::vector<Box> boxes = item_boxes(context.canvas, menu, style, room.width);
  // A card at the end of the side menu goes to its foot.
  if (style == MenuStyle::bare && !menu.items.back().detail.empty())
    boxes.back().y = std::max(boxes.back().y, room.height - boxes.back().height);
  const double hidden = std::max(0.0, boxes.back().bottom() - room.height);
  const std::uint32_t key =
      hash_of(fmt::format("{} {} {}", menu.id, menu.items.front().label, menu.items.back().label));
  const double wanted = context.scrolled.contains(key) ? context.scrolled.at(key)
                                                       : boxes[menu.focus].centre().y - room.height * 0.6;
  const double scroll = std::clamp(wanted, 0.0, hidden);
  if (hidden > 0) {
    context.canvas.clip(room);
    context.scroll_areas.push_back({key, room, scroll, hidden});
  }
  const std::size_t earlier_hotspots = context.hotspots.size();
  for (int index = 0; index < std::ssize(boxes); ++index) {
    const Box box = boxes[index].moved(room.x, room.y - scroll);
    if (box.bottom() <= room.y || box.y >= room.bottom() + heading_height) continue;
    context.canvas.text({box.x + 4, box.y - heading_height + 2, room.width - 8, heading_height - 4},
                        capitals(menu.items[index].heading), {12, Face::bold, palette::quiet});
    if (box.y >= room.bottom()) continue;
    context.hotspots.push_back({box, {menu.id, index}});
    paint_item(context, menu, index, style, box);
  }
  context.canvas.clip(std::nullopt);
  // What has scrolled out of sight cannot be clicked.
  for (Hotspot& hotspot : std::span(context.hotspots).subspan(earlier_hotspots)) {
    const double bottom = std::clamp(hotspot.box.bottom(), room.y, std::max(room.y, room.bottom()));
    hotspot.box.y = std::clamp(hotspot.box.y, room.y, bottom);
    hotspot.box.height = bottom - hotspot.box.y;
  }
  if (hidden > 1) {
    const double fraction = room.height / (room.height + hidden);
    context.canvas.fill_round({room.right() + 4, room.y + scroll * fraction, 4, room.height * fraction}, 2,
                              {palette::raised});
  }
}

}  // namespace minowell::paint
