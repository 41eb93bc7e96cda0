#include <algorithm>
#include <cmath>
#include <ranges>

#include "base/text.hpp"
#include "terminal/draw.hpp"
#include "terminal/prompts.hpp"
#include "view/wrap.hpp"

namespace minowell::terminal {
namespace {

constexpr int dialog_width = 34;

/// This painter measures and draws a column of blocks. A picture has a height of 0 here, because it takes
/// whatever room the other blocks leave.
struct Blocks {
  Grid& grid;
  Hotspots& hotspots;
  int width;

  std::vector<std::string> lines_of(const view::Note& note) const {
    return grid.lines_of(note.text, width - 2);
  }
  int figures_per_row(const view::Figures& row) const {
    int widest = 20;
    for (const view::Figure& figure : row.figures)
      widest = std::max(widest, grid.width_of(figure.label) + grid.width_of(figure.value) + 4);
    return std::clamp(width / widest, 1, 3);
  }

  static int height(const view::Menu& menu) { return menu_height(menu); }
  int height(const view::Headline& headline) const {
    return (grid.width_of(headline.label + headline.value + headline.badge) +
                        (headline.badge.empty() ? 4 : 8) <=
                    width
                ? 1
                : 2) +
           (headline.detail.empty() ? 0 : 1);
  }
  static int height(const view::HeadToHead& compared) { return static_cast<int>(compared.lines.size()) + 1; }
  static int height(const view::Preview& /*preview*/) { return 12; }
  static int height(const view::Gap& /*gap*/) { return 0; }
  static int height(const view::Table& table) { return static_cast<int>(table.rows.size()); }
  static int height(const view::Board& /*board*/) { return 0; }
  static int height(const view::Tries& /*tries*/) { return 1; }
  static int height(const view::Progress& /*progress*/) { return 2; }
  static int height(const view::Chart& /*chart*/) { return 0; }
  int height(const view::Note& note) const {
    return static_cast<int>(std::max(note.least_lines, lines_of(note).size()));
  }
  int height(const view::Figures& row) const {
    return (static_cast<int>(row.figures.size()) + figures_per_row(row) - 1) / figures_per_row(row);
  }

  void draw(const view::Menu& menu, const Rect& rect) const { draw_menu(grid, hotspots, menu, rect); }

  void draw(const view::Headline& headline, Rect rect) const {
    rect.cut_left(2);
    if (!headline.detail.empty()) grid.text(rect.cut_bottom(1), headline.detail, {palette::quiet});
    Rect line = rect.cut_top(1);
    const auto next_place = [&](const std::string& text) {
      if (grid.width_of(text) > line.width) line = rect.cut_top(1);
      return line.cut_left(grid.width_of(text) + 2);
    };
    grid.text(line.cut_left(grid.width_of(headline.label) + 2), capitals(headline.label), {palette::quiet});
    grid.text(next_place(headline.value), headline.value, {palette::accent, {}, Weight::bold});
    if (headline.badge.empty()) return;
    const std::string badge = ' ' + headline.badge + ' ';
    grid.text(next_place(badge), badge,
              {colour_of(headline.tone),
               {},
               headline.tone == view::Tone::accent ? Weight::inverse : Weight::normal});
  }

  void draw(const view::Chart& chart, Rect rect) const {
    rect.cut_left(2);
    rect.cut_right(1);
    constexpr int table_width = 23;
    if (!chart.table.rows.empty() && rect.width >= table_width + 20 && rect.height >= height(chart.table))
      draw(chart.table, rect.cut_right(table_width));
    draw_chart(grid, chart, rect);
  }

  void draw(const view::HeadToHead& compared, const Rect& rect) const {
    view::Table table{{{"", compared.names[0], compared.names[1]}}};
    for (const view::HeadToHead::Line& line : compared.lines)
      table.rows.push_back({line.label, line.values[0], line.values[1]});
    draw(table, Rect{rect}.cut_left(46));
  }

  void draw(const view::Preview& preview, const Rect& rect) const { draw(preview.board, rect); }
  static void draw(const view::Gap& /*gap*/, const Rect& /*rect*/) {}

  void draw(const view::Note& note, Rect rect) const {
    rect.cut_left(2);
    for (const std::string& line : lines_of(note)) grid.text(rect.cut_top(1), line, {colour_of(note.tone)});
  }

  void draw(const view::Figures& row, Rect rect) const {
    rect.cut_left(2);
    const int step = std::min(28, (rect.width + 2) / figures_per_row(row));
    const int rows = height(row);
    for (int index = 0; const view::Figure& figure : row.figures) {
      const auto [column, line] = std::div(index++, rows);
      if (line >= rect.height) continue;
      Rect place{rect.x + column * step, rect.y + line, step - 3, 1};
      grid.text(place.cut_right(grid.width_of(figure.value)), figure.value,
                {palette::text, {}, Weight::bold});
      grid.text(place, figure.label, {palette::quiet});
    }
  }

  void draw(const view::Table& table, Rect rect) const {
    rect.cut_left(2);
    const auto width_of_column = [&](std::size_t column) {
      int widest = 0;
      for (const std::vector<std::string>& row : table.rows)
        widest = std::max(widest, grid.width_of(row.at(column)));
      return widest;
    };
    const std::size_t columns = table.rows.empty() ? 0 : table.rows.front().size();
    int spare = rect.width;
    for (std::size_t column = 0; column < columns; ++column) spare -= width_of_column(column);
    const int gap = std::clamp(spare / std::max(1, static_cast<int>(columns) - 1), 1, 3);
    for (const std::vector<std::string>& row : table.rows) {
      const bool marked = table.marked > 0 && &row == &table.rows.at(table.marked);
      const Pen bold{marked ? palette::accent : palette::text, {}, Weight::bold};
      const Pen pen = &row == &table.rows.front() ? Pen{palette::logo} : bold;
      Rect line = rect.cut_top(1);
      const auto index = static_cast<std::size_t>(&row - table.rows.data());
      for (std::size_t column = row.size() - 1; column > 0; --column) {
        // The first heading may run on over columns that have none.
        if (index == 0 && row[column].empty()) continue;
        const bool toned = index > 0 && index < table.tones.size() && column + 1 == row.size();
        grid.text(line.cut_right(width_of_column(column) + gap), row[column],
                  toned ? Pen{colour_of(table.tones[index])} : pen, Align::right);
      }
      grid.text(line, row.front(), marked || index == 0 ? pen : Pen{palette::quiet});
    }
  }

  void draw(const view::Board& board, const Rect& rect) const {
    if (rect.height < 4) return;
    const BoardFit fit = fit_board(grid, board, {rect.width, rect.height});
    const Rect place = rect.centred(fit.size.x, fit.size.y);
    if (const auto& sheet = board.skin.sheet) grid.fill(place, *sheet);
    draw_board(grid, board, fit, {place.x, place.y});
  }

  void draw(const view::Tries& tries, Rect rect) const {
    rect.cut_left(2);
    for (int index = 0; index < tries.most && rect.height > 0; ++index) {
      const Cell at{rect.cut_left(2).x, rect.y};
      if (index >= std::ssize(tries.successes)) {
        grid.put(at, grid.pick(U"·", U"."), {palette::garbage});
      } else {
        grid.put(at, tries.successes[index] ? grid.pick(U"●", U"o") : U"x",
                 {tries.successes[index] ? palette::good : palette::bad});
      }
    }
  }

  void draw(const view::Progress& progress, Rect rect) const {
    rect = rect.inset(2, 0);
    grid.text(rect.cut_top(1), progress.text, {});
    draw_bar(grid, rect, progress.fraction, palette::accent);
  }

  void draw(const std::vector<view::Block>& blocks, Rect rect, int gap) const {
    const auto height_of = [this](const auto& shape) { return this->height(shape); };
    for (const auto& [block, rows] : view::allot_heights(blocks, rect.height, gap, height_of)) {
      const Rect place = rect.cut_top(rows);
      std::visit([&, this](const auto& shape) { this->draw(shape, place); }, *block);
      rect.cut_top(gap);
    }
  }
};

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

void draw_bar(Grid& grid, const Rect& line, double fraction, Colour lit) {
  for (int x = 0; x < line.width; ++x) {
    const bool done = x < std::lround(fraction * line.width);
    grid.put({line.x + x, line.y}, done ? grid.pick(U"━", U"=") : grid.pick(U"─", U"-"),
             {done ? lit : palette::garbage});
  }
}

void draw_chart(Grid& grid, const view::Chart& chart, Rect rect) {
  if (rect.height < 3) return;
  grid.text(rect.cut_top(1), capitals(chart.title), {palette::logo});
  if (!chart.remark.empty() && rect.height > 2) {
    rect = rect.cut_top(9);
    grid.text(rect.cut_bottom(1), chart.remark, {palette::accent});
  }
  if (chart.points.empty()) {
    for (const std::string& line : grid.lines_of(chart.placeholder, rect.width)) {
      grid.text(rect.cut_top(1), line, {palette::quiet});
    }
    return;
  }
  rect = rect.cut_top(8);
  Rect labels = rect.cut_left(grid.width_of(chart.scale.back()));
  grid.text(labels.cut_top(1), chart.scale.back(), {palette::quiet}, Align::right);
  grid.text(labels.cut_bottom(1), chart.scale.front(), {palette::quiet}, Align::right);
  rect.cut_left(1);

  // There may be more points than bars. If the peaks matter, each bar shows the highest of several points,
  // and otherwise the earliest points are left out.
  const int count = static_cast<int>(chart.points.size());
  const int bars = std::clamp(rect.width, 1, count);
  const auto bar_of = [&](int point) {
    return chart.keep_peaks ? static_cast<int>(std::int64_t{point} * bars / count) : point - (count - bars);
  };
  std::vector<double> points(bars);
  for (int point = chart.keep_peaks ? 0 : count - bars; point < count; ++point)
    points[bar_of(point)] = std::max(points[bar_of(point)], chart.points[point]);
  const double* const marked = &points[std::max(0, bar_of(chart.marked.value_or(count - 1)))];
  const int step = std::clamp(rect.width / bars, 1, 3);
  const std::u32string_view eighths = grid.pick(U" ▁▂▃▄▅▆▇█", U" ___===##");
  for (const double& fraction : points) {
    const Rect bar = rect.cut_left(step).cut_left(std::max(1, step - 1));
    const Pen pen{&fraction == marked ? palette::accent : palette::graph};
    int left = 1 + static_cast<int>(std::lround(fraction * (8 * bar.height - 1)));
    for (int y = bar.bottom() - 1; left > 0; --y, left -= 8) {
      grid.put({bar.x, y}, std::u32string(bar.width, eighths[std::min(left, 8)]), pen);
    }
  }
}

void draw_blocks(Grid& grid, Hotspots& hotspots, const std::vector<view::Block>& blocks, const Rect& room,
                 int gap) {
  Blocks{grid, hotspots, room.width}.draw(blocks, room, gap);
}

void draw_page(Grid& grid, Hotspots& hotspots, const view::Page& page, Rect room) {
  Rect aside = room;
  draw_title(grid, page, room.cut_top(1));
  const Blocks whole{grid, hotspots, room.width};
  const view::Note subtitle{page.subtitle};
  whole.draw(subtitle, room.cut_top(whole.height(subtitle)));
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
  const Blocks blocks{grid, hotspots, dialog_width};
  const view::Note note{dialog.text};
  const Prompts keys(grid, dialog.keys);
  const int wanted_height =
      blocks.height(note) + Blocks::height(dialog.table) + menu_height(dialog.menu) + (dialog.field ? 5 : 4);
  const int own_height = std::min(wanted_height, grid.area().height - 1);
  // The keys take the right of the card, where the pause menu has room to spare.
  const int keys_width = dialog.keys.empty() ? 0 : keys.column_size().x + 1;
  Rect card = over.centred(blocks.width + 4 + std::max(0, keys_width - 12),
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
  blocks.draw(note, inside.cut_top(blocks.height(note)));
  blocks.draw(dialog.table, inside);
  if (dialog.field) {
    const Rect line = inside.cut_bottom(1).inset(2, 0);
    grid.fill(line, palette::backdrop);
    const Fits fits = [&](const std::string& text) { return grid.width_of(text) <= line.width; };
    grid.text(line, tail_that_fits(*dialog.field + dialog.composition + '_', fits),
              {palette::text, {}, Weight::bold});
  }
  blocks.draw(dialog.menu, inside.cut_bottom(menu_height(dialog.menu) - (wanted_height - own_height)));
}

}  // namespace minowell::terminal
