#include <algorithm>

#include "paint/paint.hpp"
#include "paint/prompts.hpp"
#include "view/wrap.hpp"

namespace minowell::paint {
namespace {

void paint_title(Canvas& canvas, const view::Page& page, Box box) {
  const double size = canvas.tall() ? 26 : 34;
  if (page.logo) {
    const double side = canvas.floor_to_pixels(size * 0.44);
    const BoardLayout logo{side, box.cut_left(3 * side + 13).centred(3 * side + 13, 2 * side), {}};
    for (const Cell cell : {Cell{0, 0}, Cell{1, 0}, Cell{2, 0}, Cell{1, 1}}) {
      canvas.tile(logo.box_of(cell), {Skin::Tiles::glossy, palette::logo});
    }
  }
  canvas.text(box, page.title, {size, Face::bold, colour_of(page.tone)});
}

/// Paints the side menu as tabs across the top of `room`, in as many lines as they take, and cuts those off.
void paint_tabs(PaintContext& context, const view::Menu& tabs, Box title, Box& room) {
  constexpr double tab_height = 38;
  double padding = 12;
  Canvas& canvas = context.canvas;
  TextStyle style{15, Face::bold, palette::quiet, Align::centre};
  const auto width_of = [&](int index) { return canvas.width_of(tabs.items[index].label, style) + padding; };
  double total = 0;
  for (int index = 0; index + 1 < std::ssize(tabs.items); ++index) total += width_of(index);
  if (total > room.width) {
    style.size = 13;
    padding = 9;
  }
  const auto paint_tab = [&](int index, const Box& box) {
    const bool focused = index == tabs.focus;
    context.hotspots.push_back({box, {tabs.id, index}});
    if (focused) canvas.fill_round(box.inset(0, 2), 8, {palette::raised});
    const Colour ink = tabs.active ? palette::accent : palette::text;
    // An entry with more to say, such as a game to continue, stands out.
    const Colour rest = tabs.items[index].detail.empty() ? palette::quiet : palette::accent;
    style.colour = focused ? ink : rest;
    canvas.text(box, tabs.items[index].label, style);
  };
  // The last entry leads elsewhere, as Back does, and stands beside the title.
  const int last = static_cast<int>(tabs.items.size()) - 1;
  paint_tab(last, title.cut_right(width_of(last) + padding));
  for (int first = 0, end = 0; first < last; first = end) {
    double used = 0;
    while (end < last && (end == first || used + width_of(end) <= room.width)) used += width_of(end++);
    Box line = room.cut_top(tab_height);
    const double extra = std::min(30.0, (line.width - used) / (end - first));
    for (int index = first; index < end; ++index) paint_tab(index, line.cut_left(width_of(index) + extra));
  }
  room.cut_top(4);
}

void paint_aside(PaintContext& context, std::vector<view::Block> blocks, const Box& card, double padding) {
  const Box inside = card.inset(padding);
  // The preview gives way to rows that are high enough for a finger.
  if (context.canvas.touched() &&
      blocks_height(context, blocks, MenuStyle::inside_card, inside.width) > inside.height)
    std::erase_if(blocks,
                  [](const view::Block& block) { return std::holds_alternative<view::Preview>(block); });
  context.canvas.fill_round(card, 12, {palette::card});
  paint_blocks(context, blocks, MenuStyle::inside_card, inside);
}

/// Paints the aside under the main column. Its pictures get only the room that nothing else needs.
void paint_in_one_column(PaintContext& context, const view::Page& page, Box room) {
  constexpr double padding = 10;
  constexpr double least_picture = 150;
  const auto is_chart = [](const view::Block& block) { return std::holds_alternative<view::Chart>(block); };
  const auto stretches = [](const view::Block& block) { return view::stretches(block); };
  std::vector<view::Block> aside = page.aside;
  std::erase_if(aside, [](const view::Block& block) {
    return std::holds_alternative<view::Preview>(block) || std::holds_alternative<view::Gap>(block);
  });
  const double main_height = blocks_height(context, page.main, MenuStyle::cards, room.width) +
                             (std::ranges::any_of(page.main, is_chart) ? least_picture : 0);
  const auto needed = [&] {
    return blocks_height(context, aside, MenuStyle::inside_card, room.width - 2 * padding) + 2 * padding;
  };
  // A picture is only an illustration, unless it is a board that has taken over the keys.
  double picture = std::ranges::any_of(aside, stretches) ? room.height - main_height - needed() - padding : 0;
  if (!aside.empty() && stretches(aside.front()) && active_menu(page) == nullptr)
    picture = room.height * 0.55;
  if (picture < least_picture) {
    picture = 0;
    std::erase_if(aside, stretches);
  }
  if (!aside.empty()) {
    const double most = std::max(room.height - 170, room.height - main_height - padding);
    paint_aside(context, aside, room.cut_bottom(std::min(needed() + picture, most)), padding);
    room.cut_bottom(padding);
  }
  paint_blocks(context, page.main, MenuStyle::cards, room);
}

void paint_tall_page(PaintContext& context, const view::Page& page, Box room) {
  Canvas& canvas = context.canvas;
  room = room.centred(std::min(room.width, 560.0), room.height);
  const Box title = room.cut_top(38);
  paint_title(canvas, page, title.inset(4, 0));
  if (!page.subtitle.empty()) {
    const std::vector<view::Block> subtitle{view::Note{page.subtitle}};
    const Box lines = room.cut_top(blocks_height(context, subtitle, MenuStyle::cards, room.width - 8));
    paint_blocks(context, subtitle, MenuStyle::cards, lines.inset(4, 0));
    room.cut_top(8);
  }
  if (page.side) paint_tabs(context, *page.side, title, room);
  paint_in_one_column(context, page, room);
}

void paint_field(PaintContext& context, const view::Dialog& dialog, const Box& line) {
  Canvas& canvas = context.canvas;
  const TextStyle style{17, Face::bold};
  canvas.fill_round(line, 8, {palette::backdrop});
  const Fits fits = [&](const std::string& text) { return canvas.width_of(text, style) <= line.width - 24; };
  const std::string shown =
      tail_that_fits(*dialog.field + (dialog.composition.empty() ? "_" : dialog.composition), fits);
  canvas.text(line.inset(12, 0), shown, style);
  context.text_field = line;
  if (dialog.composition.empty()) return;
  canvas.fill(line.inset(12, 6)
                  .cut_bottom(2)
                  .cut_left(canvas.width_of(shown, style))
                  .cut_right(canvas.width_of(dialog.composition, style)),
              {palette::accent});
}

}  // namespace

void paint_page(PaintContext& context, const view::Page& page, Box room) {
  if (context.canvas.tall()) {
    paint_tall_page(context, page, room);
    return;
  }
  room = room.centred(std::min(room.width, 1080.0), std::min(room.height, 700.0)).inset(16, 0);
  room.cut_top(8);
  // A slim aside runs up beside the title.
  if (page.slim_aside && !page.aside.empty()) {
    paint_aside(context, page.aside, room.cut_right(244), 14);
    room.cut_right(18);
  }
  paint_title(context.canvas, page, room.cut_top(48));
  if (!page.subtitle.empty())
    context.canvas.text(room.cut_top(24), page.subtitle, {15, Face::regular, palette::quiet});
  room.cut_top(page.subtitle.empty() ? 12 : 18);

  // The main menu stays where it is, whether or not the column beside it begins with a heading.
  const auto* const list = page.main.empty() ? nullptr : std::get_if<view::Menu>(&page.main.front());
  const bool has_heading = list != nullptr && !list->items.empty() && !list->items.front().heading.empty();
  if (page.side) {
    Box side = room.cut_left(page.logo ? 146 : 174);
    side.cut_top(page.logo ? heading_height : 0);
    if (page.logo && !has_heading) room.cut_top(heading_height);
    paint_menu(context, *page.side, MenuStyle::bare, {side.x - 16, side.y, side.width - 2, side.height});
  }
  if (!page.slim_aside && !page.aside.empty()) {
    paint_aside(context, page.aside, room.cut_right(276), 16);
    room.cut_right(20);
  }
  paint_blocks(context, page.main, MenuStyle::cards, room);
}

void paint_dialog(PaintContext& context, const view::Dialog& dialog, const Box& room) {
  constexpr double keys_width = 230;
  Canvas& canvas = context.canvas;
  const bool is_grid = !dialog.menu.items.empty() && dialog.menu.items.front().per_row > 1;
  const double width = std::min(is_grid ? 440.0 : 290.0, room.width - 48);
  std::vector<view::Block> blocks;
  if (!dialog.text.empty()) blocks.emplace_back(view::Note{dialog.text});
  if (!dialog.table.rows.empty()) blocks.emplace_back(dialog.table);
  if (!dialog.menu.items.empty()) blocks.emplace_back(dialog.menu);
  const double body = blocks_height(context, blocks, MenuStyle::inside_card, width) + (dialog.field ? 50 : 0);
  // The keys are listed beside the menu, or under it on a tall screen.
  const double keys = prompt_line * static_cast<double>(dialog.keys.size());
  const bool beside = keys > 0 && !canvas.tall();
  const double height = beside ? std::max(48 + body, keys) : 48 + body + (keys > 0 ? keys + 14 : 0);
  Box box = room.centred(width + (beside ? keys_width : 0), std::min(height, room.height - 40));
  const Box card = box.inset(-24, -20);
  canvas.fill_round(card, 14, {palette::card});
  canvas.outline(card, 14, 1, {palette::raised});
  context.hotspots.clear();
  context.scroll_areas.clear();
  if (keys > 0) {
    const Box list = beside ? box.cut_right(keys_width).cut_right(keys_width - 20)
                            : box.cut_bottom(keys + 14).cut_bottom(keys);
    paint_prompt_list(canvas, dialog.keys, list, palette::quiet);
  }
  canvas.text(box.cut_top(48).cut_top(40), dialog.title, {25, Face::bold});
  if (dialog.field) paint_field(context, dialog, box.cut_bottom(50).cut_bottom(38));
  paint_blocks(context, blocks, MenuStyle::inside_card, box);
}

}  // namespace minowell::paint
