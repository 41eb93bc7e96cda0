#include <algorithm>
#include <cstdlib>

#include "base/text.hpp"
#include "terminal/draw.hpp"

namespace minowell::terminal {
namespace {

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

}  // namespace

int block_height(Grid& grid, const view::Block& block, int width) {
  Hotspots none;
  return std::visit([&](const auto& shape) { return Blocks{grid, none, width}.height(shape); }, block);
}

void draw_block(Grid& grid, Hotspots& hotspots, const view::Block& block, const Rect& rect, int width) {
  std::visit([&](const auto& shape) { Blocks{grid, hotspots, width}.draw(shape, rect); }, block);
}

void draw_blocks(Grid& grid, Hotspots& hotspots, const std::vector<view::Block>& blocks, const Rect& room,
                 int gap) {
  Blocks{grid, hotspots, room.width}.draw(blocks, room, gap);
}

}  // namespace minowell::terminal
