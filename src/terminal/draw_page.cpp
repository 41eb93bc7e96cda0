#include <algorithm>

#include "base/text.hpp"
#include "terminal/draw.hpp"
#include "terminal/prompts.hpp"
#include "view/wrap.hpp"

namespace minowell::terminal {
namespace {

constexpr int dialog_width = 34;

/// Returns whether the dialog only shows one long word, such as a fumen code. That is drawn across the whole
/// screen, since in a card it would be cut into lines, and selecting them with the mouse would take the frame
/// too.
bool is_one_long_word(const view::Dialog& dialog) {
  return dialog.menu.items.empty() && !dialog.field && dialog.text.size() > dialog_width - 2 &&
         is_ascii(dialog.text) && dialog.text.find(' ') == std::string::npos;
}

void draw_across(Grid& grid, const view::Dialog& dialog) {
  const int width = grid.area().width;
  const int lines = (static_cast<int>(dialog.text.size()) + width - 1) / width;
  Rect band = grid.area().centred(width, std::min(grid.area().height, lines + 4));
  grid.fill(band, palette::card);
  band.cut_top(1);
  grid.text(band.cut_top(2), dialog.title, {palette::text, {}, Weight::bold});
  for (std::size_t at = 0; at < dialog.text.size(); at += width)
    grid.text(band.cut_top(1), dialog.text.substr(at, width), {});
}

void draw_title(Grid& grid, const view::Page& page, Rect line) {
  line.cut_left(2);
  if (page.logo && grid.capabilities().graphics) {
    grid.put({line.cut_left(4).x, line.y}, U"▄█▄", {palette::logo});
  }
  grid.text(line, page.title, {colour_of(page.tone), {}, Weight::bold});
}

}  // namespace

void draw_page(Grid& grid, Hotspots& hotspots, const view::Page& page, Rect room) {
  Rect aside = room;
  draw_title(grid, page, room.cut_top(1));
  const view::Note subtitle{page.subtitle};
  draw_block(grid, hotspots, subtitle, room.cut_top(block_height(grid, subtitle, room.width)), room.width);
  room.cut_top(1);

  if (page.side) {
    int width = 0;
    for (const view::Item& item : page.side->items) width = std::max(width, grid.width_of(item.label));
    draw_menu(grid, hotspots, *page.side, room.cut_left(width + 4).cut_left(width + 3));
  }
  std::vector<view::Block> main = page.main;
  if (!page.side && room.width < 70) {
    // A narrow screen drops the pictures, and puts the rest of the aside below the main column.
    main.insert(main.end(), page.aside.begin(), page.aside.end());
    std::erase_if(main, [](const view::Block& block) {
      return view::stretches(block) || std::holds_alternative<view::Preview>(block);
    });
  } else if (!page.aside.empty()) {
    // The aside starts level with the title if it can, since a tall board needs every row.
    aside = aside.cut_right(room.cut_right(std::clamp(room.width - 39, 22, 30)).width);
    if (!page.subtitle.empty()) aside.cut_top(room.y - aside.y);
    room.cut_right(1);
    grid.fill(aside, palette::card);
    draw_blocks(grid, hotspots, page.aside, aside, 0);
  }
  room.width = std::min(room.width, page.side ? 56 : room.width);
  draw_blocks(grid, hotspots, main, room, 1);
}

void draw_dialog(Grid& grid, Hotspots& hotspots, const view::Dialog& dialog, const Rect& over) {
  if (is_one_long_word(dialog)) {
    hotspots.clear();
    draw_across(grid, dialog);
    return;
  }
  const view::Note note{dialog.text};
  const int note_height = block_height(grid, note, dialog_width);
  const Prompts keys(grid, dialog.keys);
  const int wanted_height = note_height + block_height(grid, dialog.table, dialog_width) +
                            menu_height(dialog.menu) + (dialog.field ? 5 : 4);
  const int own_height = std::min(wanted_height, grid.area().height - 1);
  // The keys take the right of the card, where the pause menu has room to spare.
  const int keys_width = dialog.keys.empty() ? 0 : keys.column_size().x + 1;
  Rect card = over.centred(dialog_width + 4 + std::max(0, keys_width - 12),
                           std::max(own_height, keys.column_size().y + 2));
  card.x = std::clamp(card.x, 0, grid.area().width - card.width);
  // Behind the dialog, only the key prompts that still show can be clicked.
  std::erase_if(hotspots, [](const Hotspot& spot) { return !spot.click.key; });
  cover(hotspots, card);
  grid.fill(card, palette::card);
  const std::u32string_view lines = grid.pick(U"╭─╮│ │╰─╯", U"+-+| |+-+");
  const auto third = [](int at, int size) {
    return static_cast<int>(at > 0) + static_cast<int>(at == size - 1);
  };
  for (int y = 0; y < card.height; ++y) {
    for (int x = 0; x < card.width; ++x) {
      grid.put({card.x + x, card.y + y}, lines.substr(3 * third(y, card.height) + third(x, card.width), 1),
               {palette::garbage});
    }
  }
  Rect inside = card.inset(2, 1);
  keys.draw_column(grid, hotspots, inside.cut_right(keys_width), palette::text, palette::quiet);
  inside = inside.cut_top(own_height - 2);
  grid.text(inside.cut_top(1).inset(2, 0), dialog.title, {palette::text, {}, Weight::bold});
  draw_block(grid, hotspots, note, inside.cut_top(note_height), dialog_width);
  draw_block(grid, hotspots, dialog.table, inside, dialog_width);
  if (dialog.field) {
    const Rect line = inside.cut_bottom(1).inset(2, 0);
    grid.fill(line, palette::backdrop);
    const Fits fits = [&](const std::string& text) { return grid.width_of(text) <= line.width; };
    grid.text(line, tail_that_fits(*dialog.field + dialog.composition + '_', fits),
              {palette::text, {}, Weight::bold});
  }
  draw_menu(grid, hotspots, dialog.menu,
            inside.cut_bottom(menu_height(dialog.menu) - (wanted_height - own_height)));
}

}  // namespace minowell::terminal
