#include <algorithm>
#include <span>

#include "base/text.hpp"
#include "paint/paint.hpp"

namespace minowell::paint {
namespace {

constexpr double block_gap = 10;
constexpr double note_line = 21;
constexpr double table_line = 25;
constexpr double figure_height = 59;

constexpr double duel_line = 29;
constexpr std::array player_colours{palette::graph, palette::logo};

/// This painter measures and paints a column of blocks. A picture has a height of 0 here, because it takes
/// whatever room the other blocks leave.
struct Blocks {
  PaintContext& context;
  MenuStyle menu_style;
  double width;
  Canvas& canvas = context.canvas;

  std::vector<std::string> lines_of(const view::Note& note) const {
    return canvas.lines_of(note.text, {14}, width);
  }

  int figures_per_row(const view::Figures& row) const {
    const int count = static_cast<int>(row.figures.size());
    const int most = std::max(2, static_cast<int>(width / (count == 4 ? 90 : 110)));
    // Figures that need several rows fill them evenly.
    const int rows = std::max(1, (count + most - 1) / most);
    return std::max(2, (count + rows - 1) / rows);
  }

  double headline_size() const {
    if (menu_style == MenuStyle::inside_card) return canvas.tall() ? 24 : 32;
    return canvas.tall() ? 42 : 62;
  }
  /// A tall screen's aside has room for only one line of a headline.
  bool is_one_line() const { return canvas.tall() && menu_style == MenuStyle::inside_card; }
  /// A narrow headline has its badge beside its label, since there is no room beside its value.
  bool is_narrow() const { return width < 560; }

  double height(const view::Menu& menu) const { return menu_height(canvas, menu, menu_style); }
  double height(const view::Headline& headline) const {
    if (is_one_line()) return 30;
    return 24 + headline_size() + (headline.detail.empty() ? 0 : 16);
  }
  static double height(const view::HeadToHead& compared) {
    return duel_line * static_cast<double>(compared.lines.size() + 1) + 12;
  }
  static double height(const view::Preview& /*preview*/) { return 186; }
  static double height(const view::Gap& /*gap*/) { return -block_gap; }
  double height(const view::Note& note) const {
    return note_line * static_cast<double>(std::max(note.least_lines, lines_of(note).size()));
  }
  static double height(const view::Table& table) {
    return table_line * static_cast<double>(table.rows.size());
  }
  static double height(const view::Board& /*board*/) { return 0; }
  static double height(const view::Tries& /*tries*/) { return 16; }
  static double height(const view::Progress& /*progress*/) { return 48; }
  static double height(const view::Chart& /*chart*/) { return 0; }
  double height(const view::Figures& row) const {
    const int rows = (static_cast<int>(row.figures.size()) + figures_per_row(row) - 1) / figures_per_row(row);
    return rows * (figure_height + 8) - 8;
  }

  void paint(const view::Menu& menu, const Box& box) const { paint_menu(context, menu, menu_style, box); }

  void paint(const view::Headline& headline, Box box) const {
    const TextStyle large{headline_size(), Face::bold};
    const TextStyle label_style{12.5, Face::bold, palette::quiet};
    const TextStyle detail_style{12.5, Face::regular, palette::quiet};
    const std::string title = capitals(headline.label);
    Box label = is_one_line() ? box.cut_left(canvas.width_of(title, label_style) + 10) : box.cut_top(20);
    const Box detail = is_one_line() ? box.cut_right(canvas.width_of(headline.detail, detail_style) + 4)
                                     : box.cut_bottom(headline.detail.empty() ? 0 : 16);
    canvas.text(label, title, label_style);
    canvas.text(detail, headline.detail, detail_style);
    canvas.text(box, headline.value, large);
    if (headline.badge.empty()) return;
    const bool filled = headline.tone == view::Tone::accent;
    const TextStyle style{is_narrow() ? 13.0 : 15.0, Face::bold,
                          filled ? palette::backdrop : colour_of(headline.tone), Align::centre};
    const std::string badge = filled ? capitals(headline.badge) : headline.badge;
    const double wanted = canvas.width_of(badge, style) + 32;
    box.cut_left(canvas.width_of(headline.value, large) + 20);
    const Box place = wanted <= box.width ? box.cut_left(wanted) : label.cut_right(wanted);
    const Box pill = place.centred(wanted, std::min(place.height + 4, 34.0));
    if (filled) canvas.halo(pill, 17, 20, {palette::accent, 0.3});
    canvas.fill_round(pill, 17, {colour_of(headline.tone), filled ? 1 : 0.16});
    canvas.text(pill, badge, style);
  }

  void paint(const view::Chart& chart, Box box) const {
    if (box.height < 70) return;
    if (!chart.table.rows.empty() && box.height >= height(chart.table) + 6) {
      const Box card = box.cut_right(std::min(200.0, box.width * 0.45));
      box.cut_right(8);
      canvas.fill_round(card, 9, {plate_colour(menu_style)});
      paint(chart.table, card.inset(12, 3),
            std::min(46.0, (card.height - 6) / static_cast<double>(chart.table.rows.size())));
    }
    canvas.fill_round(box, 9, {plate_colour(menu_style)});
    paint_chart(canvas, chart, box.inset(13, 7));
  }

  void paint(const view::HeadToHead& compared, Box box) const {
    canvas.fill_round(box, 9, {plate_colour(menu_style)});
    box = box.inset(14, 6);
    const auto paint_pair = [&](Box& line, const std::array<std::string, 2>& texts, double share_of_width,
                                std::array<Colour, 2> inks) {
      const double side = line.width * share_of_width;
      canvas.text(line.cut_left(side), texts[0], {17, Face::bold, inks[0]});
      canvas.text(line.cut_right(side), texts[1], {17, Face::bold, inks[1], Align::right});
    };
    Box names = box.cut_top(duel_line);
    paint_pair(names, compared.names, 0.49, player_colours);
    for (const view::HeadToHead::Line& figure : compared.lines) {
      Box line = box.cut_top(duel_line);
      paint_pair(line, figure.values, 56 / line.width, {palette::text, palette::text});
      canvas.text(line, capitals(figure.label), {12, Face::bold, palette::quiet, Align::centre});
      if (!figure.share) continue;
      // Each player's bar grows outwards from the label, and the leader's has the full length.
      const double longest = (line.width / 2 - 44) / std::max(*figure.share, 1 - *figure.share);
      const Box middle = line.centred(88, 6);
      const std::array lengths{longest * *figure.share, longest * (1 - *figure.share)};
      canvas.fill_round({middle.x - lengths[0], middle.y, lengths[0], 6}, 3, {player_colours[0]});
      canvas.fill_round({middle.right(), middle.y, lengths[1], 6}, 3, {player_colours[1]});
    }
  }

  void paint(const view::Preview& preview, const Box& box) const {
    canvas.fill_round(box, 9, {preview.board.skin.sheet.value_or(palette::backdrop)});
    paint_board(canvas, preview.board, lay_out_board(canvas, preview.board, box.inset(7)));
  }

  static void paint(const view::Gap& /*gap*/, const Box& /*box*/) {}

  void paint(const view::Note& note, Box box) const {
    for (const std::string& line : lines_of(note)) {
      if (box.height < note_line - 1) return;
      canvas.text(box.cut_top(note_line), line, {14, Face::regular, colour_of(note.tone)});
    }
  }

  void paint(const view::Figures& row, const Box& box) const {
    const double step = (box.width + 8) / figures_per_row(row);
    for (int index = 0; const view::Figure& figure : row.figures) {
      const auto [line, column] = std::div(index++, figures_per_row(row));
      Box card{box.x + column * step, box.y + line * (figure_height + 8), step - 8, figure_height};
      canvas.fill_round(card, 9, {plate_colour(menu_style)});
      card = card.inset(card.width < 100 ? 9 : 13, 6);
      canvas.text(card.cut_top(18), capitals(figure.label), {12, Face::bold, palette::quiet});
      canvas.text(card, figure.value, {23, Face::bold});
    }
  }

  static constexpr TextStyle heading_style{12, Face::bold, palette::quiet, Align::right};

  /// Returns the width of each column but the first, which gets the rest.
  std::vector<double> column_widths(const view::Table& table, double room) const {
    std::vector<double> widths(table.rows.empty() ? 0 : table.rows.front().size());
    for (std::size_t column = 1; column < widths.size(); ++column) {
      widths[column] = canvas.width_of(capitals(table.rows.front()[column]), heading_style);
      for (const std::vector<std::string>& row : std::span(table.rows).subspan(1))
        widths[column] = std::max(widths[column], canvas.width_of(row.at(column), {15, Face::bold}));
      if (widths[column] > 0) widths[column] += std::clamp((room - 200) / 9, 10.0, 30.0);
    }
    return widths;
  }

  void paint(const view::Table& table, Box box, double line_height = table_line) const {
    const std::vector<double> widths = column_widths(table, box.width);
    for (std::size_t index = 0; index < table.rows.size() && box.height > line_height - 1; ++index) {
      const std::vector<std::string>& row = table.rows[index];
      Box line = box.cut_top(line_height);
      if (index == 0) {
        for (std::size_t column = row.size() - 1; column > 0; --column)
          canvas.text(line.cut_right(row[column].empty() ? 0 : widths[column]), capitals(row[column]),
                      heading_style);
        canvas.text(line, capitals(row.front()), {12, Face::bold, palette::quiet});
        continue;
      }
      canvas.fill({line.x, line.y, line.width, canvas.pixel()}, {palette::raised});
      const bool marked = index == table.marked;
      const Colour ink = marked ? palette::accent : palette::text;
      for (std::size_t column = row.size() - 1; column > 0; --column) {
        const bool toned = column + 1 == row.size() && index < table.tones.size();
        canvas.text(line.cut_right(widths[column]), row[column],
                    {15, Face::bold, toned ? colour_of(table.tones[index]) : ink, Align::right});
      }
      canvas.text(line, row.front(),
                  {14, marked ? Face::bold : Face::regular, marked ? ink : palette::quiet});
    }
  }

  void paint(const view::Board& board, const Box& box) const {
    if (box.height < 60) return;
    const std::optional<Colour>& sheet = board.skin.sheet;
    const BoardLayout layout = lay_out_board(canvas, board, box.inset(sheet ? 9 : 0));
    if (sheet) canvas.fill_round(layout.outside.inset(-9), 8, {*sheet});
    paint_board(canvas, board, layout);
  }

  void paint(const view::Tries& tries, const Box& box) const {
    for (int index = 0; index < tries.most; ++index) {
      Colour colour = palette::raised;
      if (index < std::ssize(tries.successes)) colour = tries.successes[index] ? palette::good : palette::bad;
      canvas.fill_round(box.column(index, tries.most, 0).centred(11, 11), 6, {colour});
    }
  }

  void paint(const view::Progress& progress, Box box) const {
    canvas.text(box.cut_top(28), progress.text, {16});
    Box bar = box.cut_top(14).cut_bottom(8);
    canvas.fill_round(bar, 4, {palette::raised});
    bar.width *= progress.fraction;
    canvas.fill_round(bar, 4, {palette::accent});
  }

  void paint(const std::vector<view::Block>& blocks, Box box) const {
    const auto height_of = [this](const auto& shape) { return this->height(shape); };
    for (const auto& [block, allotted] : view::allot_heights(blocks, box.height, block_gap, height_of)) {
      const Box place = box.cut_top(allotted);
      std::visit([&, this](const auto& shape) { this->paint(shape, place); }, *block);
      box.cut_top(block_gap);
    }
  }
};

}  // namespace

double blocks_height(PaintContext& context, const std::vector<view::Block>& blocks, MenuStyle style,
                     double width) {
  const Blocks painter{context, style, width};
  double total = 0;
  for (const view::Block& block : blocks)
    total += block_gap + std::visit([&](const auto& shape) { return painter.height(shape); }, block);
  return std::max(0.0, total - block_gap);
}

void paint_blocks(PaintContext& context, const std::vector<view::Block>& blocks, MenuStyle style,
                  const Box& room) {
  Blocks{context, style, room.width}.paint(blocks, room);
}

}  // namespace minowell::paint
