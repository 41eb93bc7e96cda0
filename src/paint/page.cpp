#include <algorithm>
#include <ranges>

#include "base/text.hpp"
#include "paint/paint.hpp"
#include "view/wrap.hpp"

namespace minowell::paint {
namespace {

constexpr double block_gap = 12;
constexpr double note_line = 21;
constexpr double table_line = 25;
constexpr double figure_height = 59;

void paint_chart(Canvas& canvas, const view::Chart& chart, Box box) {
  canvas.text(box.cut_top(18), capitals(chart.title), {12, Face::bold, palette::quiet});
  if (chart.points.size() < 2) {
    canvas.text(box, chart.placeholder, {14, Face::regular, palette::quiet, Align::centre});
    return;
  }
  const TextStyle style{11.5, Face::regular, palette::quiet, Align::right};
  double widest = 0;
  for (const std::string& label : chart.scale) widest = std::max(widest, canvas.width_of(label, style));
  box = box.inset(0, 10);
  const Box labels = box.cut_left(widest);
  box.cut_left(8);
  for (double step = 0; const std::string& label : chart.scale) {
    const double y = box.bottom() - box.height * step++ / static_cast<double>(chart.scale.size() - 1);
    canvas.fill({box.x, y, box.width, canvas.floor_to_pixels(1)}, {palette::raised});
    canvas.text({labels.x, y - 8, labels.width, 16}, label, style);
  }
  box = box.inset(5, 0);
  std::vector<Point> points;
  points.reserve(chart.points.size());
  for (const double fraction : chart.points) {
    const double across = static_cast<double>(points.size()) / static_cast<double>(chart.points.size() - 1);
    points.push_back({box.x + box.width * across, box.bottom() - box.height * fraction});
  }
  canvas.graph(points, points.size() > 50 ? 1.3 : 2, {palette::graph});
  const Point marked = chart.marked ? points.at(*chart.marked) : points.back();
  canvas.fill_round(Box{marked.x, marked.y}.centred(10, 10), 5, {palette::accent});
}

/// This painter measures and paints a column of blocks. A picture has a height of 0 here, because it takes
/// whatever room the other blocks leave.
struct Blocks {
  PaintContext& context;
  MenuStyle menu_style;
  double width;
  Canvas& canvas = context.canvas;

  std::vector<std::string> lines_of(const view::Note& note) const {
    return wrapped(note.text, [&](const std::string& line) { return canvas.width_of(line, {14}) <= width; });
  }

  int figures_per_row(const view::Figures& row) const {
    return std::clamp(std::min(static_cast<int>(width / 110), static_cast<int>(row.figures.size())), 2, 5);
  }

  double height(const view::Menu& menu) const { return menu_height(menu, menu_style); }
  static double height(const view::Headline& /*headline*/) { return 84; }
  double height(const view::Note& note) const {
    return note_line * static_cast<double>(lines_of(note).size());
  }
  static double height(const view::Table& table) {
    return table_line * static_cast<double>(table.rows.size());
  }
  static double height(const view::Board& /*board*/) { return 0; }
  static double height(const view::Comparison& /*boards*/) { return 0; }
  static double height(const view::Progress& /*progress*/) { return 48; }
  static double height(const view::Chart& /*chart*/) { return 0; }
  double height(const view::Figures& row) const {
    const int rows = (static_cast<int>(row.figures.size()) + figures_per_row(row) - 1) / figures_per_row(row);
    return rows * (figure_height + 8) - 8;
  }

  void paint(const view::Menu& menu, const Box& box) const { paint_menu(context, menu, menu_style, box); }

  void paint(const view::Headline& headline, Box box) const {
    canvas.text(box.cut_top(18), capitals(headline.label), {12.5, Face::bold, palette::quiet});
    const TextStyle large{60, Face::bold};
    canvas.text(box, headline.value, large);
    if (headline.badge.empty()) return;
    box.cut_left(canvas.width_of(headline.value, large) + 22);
    const TextStyle style{14.5, Face::bold, colour_of(headline.tone), Align::centre};
    Box pill = box.cut_left(std::min(box.width, canvas.width_of(headline.badge, style) + 36));
    pill = pill.centred(pill.width, 30);
    canvas.fill_round(pill, 15, {style.colour, 0.16});
    canvas.text(pill.inset(10, 0), headline.badge, style);
  }

  void paint(const view::Chart& chart, const Box& box) const {
    if (box.height < 80) return;
    canvas.fill_round(box, 9, {plate_colour(menu_style)});
    paint_chart(canvas, chart, box.inset(13, 7));
  }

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
      card = card.inset(13, 6);
      canvas.text(card.cut_top(18), capitals(figure.label), {12, Face::bold, palette::quiet});
      canvas.text(card, figure.value, {23, Face::bold});
    }
  }

  void paint(const view::Table& table, Box box) const {
    for (const std::vector<std::string>& row : table.rows) {
      const bool heading = &row == &table.rows.front();
      Box line = box.cut_top(table_line);
      if (!heading) canvas.fill({line.x, line.y, line.width, canvas.pixel()}, {palette::raised});
      const bool marked = !heading && &row == &table.rows.at(table.marked);
      const Colour ink = marked ? palette::accent : palette::text;
      const TextStyle style = heading ? TextStyle{12, Face::bold, palette::quiet, Align::right}
                                      : TextStyle{15, Face::bold, ink, Align::right};
      for (const std::string& cell : std::views::reverse(std::span(row).subspan(1)))
        canvas.text(line.cut_right(84), heading ? capitals(cell) : cell, style);
      canvas.text(line, row.front(),
                  {14, marked ? Face::bold : Face::regular, marked ? ink : palette::quiet});
    }
  }

  void paint(const view::Board& board, const Box& box) const {
    const std::optional<Colour>& sheet = board.skin.sheet;
    const BoardLayout layout = lay_out_board(canvas, board, box.inset(sheet ? 9 : 0));
    if (sheet) canvas.fill_round(layout.outside.inset(-9), 8, {*sheet});
    paint_board(canvas, board, layout);
  }

  void paint(const view::Comparison& pair, Box box) const {
    const double half = box.width / 2;
    const view::Board& first = pair.boards[0];
    box = box.centred(
        box.width, std::min(box.height, 50 + half * (first.rows + first.hidden_rows_shown) / first.columns));
    for (std::size_t side = 0; side < pair.boards.size(); ++side) {
      Box place = box.cut_left(half).inset(3, 0);
      canvas.text(place.cut_top(22), capitals(pair.labels.at(side)),
                  {12.5, Face::bold, palette::quiet, Align::centre});
      paint(pair.boards.at(side), place);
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

void paint_title(Canvas& canvas, const view::Page& page, Box box) {
  if (page.logo) {
    const double side = canvas.floor_to_pixels(15);
    const BoardLayout logo{side, box.cut_left(3 * side + 13).centred(3 * side + 13, 2 * side), {}};
    for (const Cell cell : {Cell{0, 0}, Cell{1, 0}, Cell{2, 0}, Cell{1, 1}}) {
      canvas.tile(logo.box_of(cell), {Skin::Tiles::glossy, palette::logo});
    }
  }
  canvas.text(box, page.title, {34, Face::bold, colour_of(page.tone)});
}

}  // namespace

void paint_page(PaintContext& context, const view::Page& page, Box room) {
  room = room.centred(std::min(room.width, 1080.0), std::min(room.height, 700.0)).inset(16, 0);
  room.cut_top(8);
  paint_title(context.canvas, page, room.cut_top(48));
  if (!page.subtitle.empty())
    context.canvas.text(room.cut_top(24), page.subtitle, {15, Face::regular, palette::quiet});
  room.cut_top(page.subtitle.empty() ? 12 : 18);

  // Whatever is beside a list lines up with its first item, not with that item's heading.
  const auto* const list = page.main.empty() ? nullptr : std::get_if<view::Menu>(&page.main.front());
  const double heading_room =
      list != nullptr && !list->items.empty() && !list->items.front().heading.empty() ? heading_height : 0;
  if (page.side) {
    Box side = room.cut_left(174);
    side.cut_top(heading_room);
    paint_menu(context, *page.side, MenuStyle::bare, {side.x - 16, side.y, 170, side.height});
  }
  if (!page.aside.empty()) {
    Box card = room.cut_right(300);
    card.cut_top(heading_room);
    room.cut_right(22);
    context.canvas.fill_round(card, 12, {palette::card});
    card = card.inset(16);
    Blocks{context, MenuStyle::inside_card, card.width}.paint(page.aside, card);
  }
  room.width = std::min(room.width, page.side ? 520.0 : room.width);
  Blocks{context, MenuStyle::cards, room.width}.paint(page.main, room);
}

void paint_dialog(PaintContext& context, const view::Dialog& dialog, const Box& room) {
  const Blocks blocks{context, MenuStyle::inside_card, 290};
  const view::Note note{dialog.text};
  const double body = blocks.height(note) + Blocks::height(dialog.table);
  const double height =
      52 + body + (body > 0 ? block_gap : 0) + blocks.height(dialog.menu) + (dialog.field ? 38 : 0);
  Box box = room.centred(blocks.width, height);
  const Box card = box.inset(-24, -20);
  context.canvas.fill_round(card, 14, {palette::card});
  context.canvas.outline(card, 14, 1, {palette::raised});
  context.canvas.text(box.cut_top(40), dialog.title, {25, Face::bold});
  box.cut_top(body > 0 ? 4 : 12);
  blocks.paint(note, box.cut_top(blocks.height(note)));
  blocks.paint(dialog.table, box);
  if (dialog.field) {
    const Box line = Box{box}.cut_bottom(38);
    const TextStyle style{17, Face::bold};
    context.canvas.fill_round(line, 8, {palette::backdrop});
    const Fits fits = [&](const std::string& text) {
      return context.canvas.width_of(text, style) <= line.width - 24;
    };
    const std::string shown =
        tail_that_fits(*dialog.field + (dialog.composition.empty() ? "_" : dialog.composition), fits);
    context.canvas.text(line.inset(12, 0), shown, style);
    context.text_field = line;
    if (!dialog.composition.empty()) {
      const Box underline = line.inset(12, 6)
                                .cut_bottom(2)
                                .cut_left(context.canvas.width_of(shown, style))
                                .cut_right(context.canvas.width_of(dialog.composition, style));
      context.canvas.fill(underline, {palette::accent});
    }
  }
  context.hotspots.clear();
  blocks.paint(dialog.menu, box.cut_bottom(blocks.height(dialog.menu)));
}

}  // namespace minowell::paint
