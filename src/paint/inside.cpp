#include <algorithm>
#include <cmath>
#include <functional>

#include "base/text.hpp"
#include "paint/paint.hpp"
#include "view/wrap.hpp"

namespace minowell::paint {
namespace {

using MarkKind = view::Mark::Kind;

constexpr double cards_width = 300;
constexpr double array_label_height = 24;
constexpr Colour array_paper = rgb(0x090b11);
constexpr Colour faint_ink = rgb(0x4a5478);

void paint_mark(Canvas& canvas, const view::Mark& mark, const Box& box) {
  const Colour colour = view::colour_of(mark.kind);
  const double side = box.width;
  const double pen = std::max(1.5, side * 0.1);
  if (mark.number > 0) {
    const bool tried = mark.kind != MarkKind::tried;
    canvas.fill_round(box, side / 2, {tried ? colour : palette::raised});
    canvas.text(box, std::to_string(mark.number),
                {side * 0.72, Face::bold, tried ? black : palette::quiet, Align::centre});
    return;
  }
  if (mark.kind == MarkKind::row || mark.kind == MarkKind::blocked_corner)
    canvas.fill_round(box.inset(canvas.pixel()), side * 0.15,
                      {colour, mark.kind == MarkKind::row ? 0.35 : 0.55});
  if (mark.kind == MarkKind::pivot) {
    canvas.outline(box, side / 2, pen, {colour});
  } else if (mark.kind != MarkKind::row) {
    canvas.outline(box, side * 0.15, pen, {colour});
  }
}

/// This painter draws the array with its row and column numbers. Two columns of wall lie on each side, and
/// the left ones hold the row numbers.
struct ArrayPainter {
  static constexpr int wall_columns = 2;

  Canvas& canvas;
  const view::CellArray& array;
  const std::vector<std::optional<int>>& lines;
  BoardLayout layout;

  /// Returns the line on which a row is drawn. The rows just beyond the floor and the ceiling have one too.
  std::optional<int> line_of(int y) const {
    if (y == -1) return -1;
    if (y == std::ssize(array.rows)) return static_cast<int>(lines.size());
    const auto found = std::ranges::find(lines, y);
    return found != lines.end() ? std::optional(static_cast<int>(found - lines.begin())) : std::nullopt;
  }

  void paint_row(int y, int line) const {
    const bool hidden = y >= array.visible_rows;
    const Box whole = layout.box_of({0, line}, {array.columns(), 1});
    canvas.fill(whole, {hidden ? palette::card : array_paper});
    if (y == array.visible_rows)
      canvas.fill(Box{whole}.cut_bottom(canvas.floor_to_pixels(1)), {palette::quiet});
    canvas.text(layout.box_of({-wall_columns, line}, {wall_columns, 1}).inset(5, 0), std::to_string(y),
                {layout.cell * 0.66, Face::fixed, hidden ? palette::garbage : palette::quiet, Align::right});
    for (int x = 0; x < array.columns(); ++x) {
      const view::CellArray::Entry& entry = array.rows[y][x];
      const Box box = layout.box_of({x, line});
      if (entry.colour)
        canvas.fill_round(box.inset(canvas.pixel()), layout.cell * 0.15, {*entry.colour, 0.36});
      const Colour ink = entry.colour ? white : faint_ink;
      // The fixed face's letter O is too like its zero.
      const Face face = entry.value >= "A" ? Face::bold : Face::fixed;
      canvas.text(box, entry.value,
                  {layout.cell * 0.8, face, entry.falling ? palette::accent : ink, Align::centre});
    }
  }

  void paint() const {
    canvas.outline(layout.inside.inset(-2), 4, 1.5, {palette::raised});
    for (int line = 0; const std::optional<int> y : lines) {
      if (y) {
        paint_row(*y, line);
      } else {
        canvas.text(layout.box_of({0, line}, {array.columns(), 1}), ". . .",
                    {layout.cell * 0.8, Face::bold, palette::quiet, Align::centre});
      }
      ++line;
    }
    for (int x = 0; x < array.columns(); ++x) {
      canvas.text(layout.box_of({x, -1}).inset(0, -2).cut_bottom(layout.cell), std::to_string(x),
                  {layout.cell * 0.66, Face::fixed, palette::quiet, Align::centre});
    }
    for (const view::Mark& mark : array.marks) {
      const std::optional<int> line = line_of(mark.at.y);
      if (line && mark.at.x >= -wall_columns && mark.at.x < array.columns() + wall_columns)
        paint_mark(canvas, mark, layout.box_of({mark.at.x, *line}));
    }
  }
};

/// This painter measures and paints the column of cards.
struct CardPainter {
  using Line = view::Card::Line;

  static constexpr double padding = 12;
  static constexpr double gap = 8;
  static constexpr double title_height = 27;
  static constexpr double line_height = 19;
  static constexpr double mark_width = 23;

  Canvas& canvas;
  double width;
  double text_width = width - 2 * padding;

  static TextStyle style_of(const Line& line) {
    const bool code = line.style == Line::Style::code;
    return {code ? 15.0 : 13.5, code ? Face::fixed : Face::regular, view::colour_of(line.style)};
  }
  static TextStyle value_style(const Line& line) {
    return {13.5, Face::bold, line.mark ? view::colour_of(line.mark->kind) : view::colour_of(line.style),
            Align::right};
  }

  std::vector<std::string> text_lines(const Line& line) const {
    const double taken = (line.mark ? mark_width : 0) +
                         (line.value.empty() ? 0 : canvas.width_of(line.value, value_style(line)) + 8);
    return wrapped(line.text, [&](const std::string& part) {
      return canvas.width_of(part, style_of(line)) <= text_width - taken;
    });
  }

  double matrix_cell(const Line& line) const {
    const std::size_t across = line.matrices.size() * (line.matrices.front().rows.front().size() + 1) - 1;
    return std::min(13.0, text_width / static_cast<double>(across));
  }

  double height(const Line& line) const {
    if (!line.matrices.empty())
      return matrix_cell(line) * static_cast<double>(line.matrices.front().rows.size()) + 8;
    return line_height * static_cast<double>(std::max<std::size_t>(1, text_lines(line).size()));
  }
  double height(const view::Card& card) const {
    double total = title_height + 7;
    for (const Line& line : card.lines) total += height(line);
    return total;
  }
  double height(const std::vector<view::Card>& cards) const {
    double total = -gap;
    for (const view::Card& card : cards) total += height(card) + gap;
    return total;
  }

  void paint(const view::Matrix& matrix, Box box, double cell) const {
    for (const std::string& row : matrix.rows) {
      Box line = box.cut_top(cell);
      for (const char bit : row) {
        const Box place = line.cut_left(cell);
        const Colour colour = matrix.lit ? palette::accent : palette::quiet;
        canvas.fill(place, {array_paper, matrix.lit ? 1 : 0.4});
        if (bit == '1') canvas.fill_round(place.inset(0.5), 2, {colour, 0.3});
        canvas.text(place, {bit}, {cell * 0.85, Face::fixed, bit == '1' ? colour : faint_ink, Align::centre});
      }
    }
  }

  void paint(const Line& line, Box box) const {
    for (const view::Matrix& matrix : line.matrices) {
      const double cell = matrix_cell(line);
      paint(matrix, box.cut_left(cell * static_cast<double>(matrix.rows.front().size() + 1)).inset(0, 4),
            cell);
    }
    if (line.mark)
      paint_mark(canvas, *line.mark,
                 box.cut_left(mark_width).cut_top(line_height).cut_left(16).centred(16, 16));
    canvas.text(Box{box}.cut_top(line_height), line.value, value_style(line));
    for (const std::string& text : text_lines(line))
      canvas.text(box.cut_top(line_height), text, style_of(line));
  }

  void paint(std::vector<view::Card> all, Box room) const {
    if (canvas.tall() && room.height < 280) std::erase_if(all, std::mem_fn(&view::Card::minor));
    const auto fit = [&](const std::vector<view::Card>& tried) { return height(tried) <= room.height; };
    std::vector<view::Card> cards = view::cut_to_fit(std::move(all), fit);
    while (!fit(cards)) cards.pop_back();
    const double spare = std::max(0.0, room.height - height(cards));
    for (const view::Card& card : cards) {
      Box box = room.cut_top(height(card) + (card.stretches ? spare : 0));
      room.cut_top(gap);
      canvas.fill_round(box, 9, {palette::card});
      box = box.inset(padding, 0);
      canvas.text(box.cut_top(title_height).cut_bottom(title_height - 5), capitals(card.title),
                  {11.5, Face::bold, palette::quiet});
      for (const Line& line : card.lines) paint(line, box.cut_top(height(line)));
    }
  }
};

/// Paints the live board with its floor at the bottom of `room`, and with cells of at most that size.
void paint_live_board(Canvas& canvas, const view::Board& board, const Box& room, double cell) {
  const int rows = board.rows + board.hidden_rows_shown;
  cell = canvas.floor_to_pixels(std::min(cell, room.height / (rows + (board.skin.sheet ? 1 : 0))) +
                                canvas.pixel() / 2);
  const Box inside = Box{room}.cut_bottom(cell * board.rows).centred(cell * board.columns, cell * board.rows);
  const BoardLayout layout{cell, inside, inside.inset(-cell)};
  if (board.skin.sheet)
    canvas.fill_round(layout.box_of({-1, -1}, {board.columns + 2, rows + 2}), 8, {*board.skin.sheet});
  paint_board(canvas, board, layout);
}

}  // namespace

void paint_inside(Canvas& canvas, const view::Inside& inside, Box room) {
  constexpr double gap = 12;
  constexpr double title_height = 36;
  const double smallest_cell = canvas.tall() ? 12 : 13;
  const view::CellArray& array = inside.array;
  if (!canvas.tall()) room = room.centred(std::min(room.width, 1080.0), std::min(room.height, 720.0));
  // The cards go beside the boards, or under them on a tall screen.
  const double beside = canvas.tall() ? 0 : cards_width + gap;
  Box cards = room.cut_bottom(canvas.tall() ? room.height * 0.42 : 0);

  // The two boards share a floor and a size of cell, so that their rows line up. A line is kept below them
  // for the column numbers.
  const double tallest = room.height - title_height - array_label_height;
  const int most_lines = std::min(array.visible_rows + 6, static_cast<int>(tallest / smallest_cell) - 1);
  const std::vector<std::optional<int>> lines = view::rows_to_show(array, most_lines);
  const int live_columns = array.columns() + 2;
  const int array_columns = array.columns() + 2 * ArrayPainter::wall_columns;
  const auto line_count = static_cast<double>(lines.size());
  const double spare_lines = std::max(line_count, std::min<double>(array.visible_rows + 1, most_lines));
  const double cell = canvas.floor_to_pixels(
      std::min({28.0, tallest / (spare_lines + 1), (room.width - beside) / (live_columns + array_columns)}));
  const double boards_width = std::max(440.0, cell * (live_columns + array_columns));
  if (!canvas.tall()) {
    room = room.centred(boards_width + beside, room.height);
    cards = room.cut_right(beside).cut_right(cards_width);
  }
  CardPainter{canvas, cards.width}.paint(inside.cards, cards);

  Box title = room.cut_top(title_height).cut_top(title_height - 6);
  const TextStyle title_style{24, Face::bold};
  const TextStyle subtitle_style{13.5, Face::regular, palette::quiet};
  canvas.text(title.cut_left(std::min(title.width, canvas.width_of(inside.title, title_style) + 14)),
              inside.title, title_style);
  // A text may shrink a little to fit. The subtitle is left out if that is not enough.
  if (canvas.width_of(inside.subtitle, subtitle_style) * 0.85 <= title.width)
    canvas.text(title.cut_bottom(24), inside.subtitle, subtitle_style);

  room = room.centred(room.width, array_label_height + cell * (spare_lines + 1));
  Box live = room.cut_left(room.width * live_columns / (live_columns + array_columns));
  const Box live_label = live.cut_top(array_label_height).cut_top(array_label_height - 6);
  const Box label = room.cut_top(array_label_height).cut_top(array_label_height - 6);
  canvas.text(live_label, capitals(inside.board_label), {11.5, Face::bold, palette::quiet, Align::centre});
  if (array.step.empty()) canvas.text(label, array.label, {13, Face::fixed, palette::quiet, Align::centre});
  canvas.text(label, array.step, {14, Face::bold, palette::accent, Align::centre});

  live.cut_bottom(cell);
  room.cut_bottom(cell);
  paint_live_board(canvas, inside.board, live, cell);
  const Box cells = room.cut_bottom(cell * line_count).centred(cell * array.columns(), cell * line_count);
  ArrayPainter{canvas, array, lines, {cell, cells, cells}}.paint();
}

}  // namespace minowell::paint
