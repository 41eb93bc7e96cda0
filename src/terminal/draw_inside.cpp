#include <algorithm>

#include "base/text.hpp"
#include "terminal/draw.hpp"

namespace minowell::terminal {
namespace {

using MarkKind = view::Mark::Kind;

bool shows_colours(const Grid& grid) {
  return grid.capabilities().colours != Colours::none;
}

/// Draws a mark over the last `width` characters up to `last`. A sign stands before the cell's value, so that
/// the marks can be told apart without colour too.
void draw_mark(Grid& grid, const view::Mark& mark, Cell last, int width) {
  if (!grid.area().contains(last)) return;
  constexpr auto signs = enum_table<MarkKind>(U'=', U'?', U'+', U'-', U'*', U'@', U'x');
  const Colour colour = view::colour_of(mark.kind);
  const Pen pen = shows_colours(grid) && mark.kind != MarkKind::open_corner ? Pen{black, colour}
                                                                            : Pen{colour, {}, Weight::bold};
  std::u32string text{signs[mark.kind], grid.at(last).point > U'~' ? U' ' : grid.at(last).point};
  if (mark.number > 0)
    text = mark.number < 10 ? text.front() + code_points(std::to_string(mark.number))
                            : code_points(std::to_string(mark.number));
  grid.put({last.x + 1 - width, last.y}, text.substr(width == 1 && shows_colours(grid) ? 1 : 0, width), pen);
}

/// This painter draws the array, with `cell` characters to a cell.
struct ArrayDrawer {
  Grid& grid;
  const view::CellArray& array;
  int cell;

  /// The row numbers take two characters, and the left wall is as wide as a cell.
  int margin() const { return 2 + cell; }
  int width() const { return margin() + cell * array.columns() + 2; }

  void draw_row(int y, Cell left) const {
    const bool hidden = y >= array.visible_rows;
    const Pen wall{palette::garbage};
    grid.text({left.x - margin(), left.y, 2, 1}, std::to_string(y),
              {hidden ? palette::garbage : palette::quiet}, Align::right);
    for (const int x : {left.x - 1, left.x + cell * array.columns() + cell - 1})
      grid.put({x, left.y}, hidden ? U":" : grid.pick(U"│", U"|"), wall);
    for (const view::CellArray::Entry& entry : array.rows[y]) {
      Pen pen{palette::garbage};
      if (entry.colour) pen = {white, mixed(*entry.colour, black, 0.55), Weight::bold};
      if (entry.colour && grid.capabilities().colours <= Colours::sixteen)
        pen = {palette::text, {}, Weight::bold};
      if (entry.falling) pen = {palette::accent, mixed(palette::accent, black, 0.7), Weight::bold};
      if (entry.falling && grid.capabilities().colours <= Colours::sixteen)
        pen = {palette::accent, {}, Weight::inverse};
      const std::u32string text =
          (entry.falling && !shows_colours(grid) ? U"#" : U" ") + code_points(entry.value);
      grid.put(left, text.substr(text.size() - cell), pen);
      left.x += cell;
    }
  }

  void draw(Rect rect) const {
    const Rect label = rect.cut_top(1).inset(1, 0);
    grid.text(label, array.step.empty() ? array.label : array.step,
              {array.step.empty() ? palette::quiet : palette::accent}, Align::centre);
    // The column numbers are read downwards, with the tens above the units.
    const int digits = array.columns() > 10 ? 2 : 1;
    const std::vector<std::optional<int>> lines = view::rows_to_show(array, rect.height - digits);
    const int floor = rect.y + static_cast<int>(lines.size());
    const int left = rect.x + margin();
    for (int y = floor; const std::optional<int> row : lines) {
      --y;
      if (row) {
        draw_row(*row, {left, y});
      } else {
        grid.text({left, y, cell * array.columns(), 1}, "~ ~ ~", {palette::quiet}, Align::centre);
      }
    }
    for (int x = 0; x < array.columns(); ++x) {
      for (int y = floor; const char digit : std::to_string(x))
        grid.text({left + cell * x + cell - 1, y++, 1, 1}, {&digit, 1}, {palette::quiet});
    }
    for (const view::Mark& mark : array.marks) {
      const auto line = std::ranges::find(lines, mark.at.y);
      const bool beside = mark.at.y == -1 || mark.at.y == std::ssize(array.rows);
      if ((line == lines.end() && !beside) || mark.at.x < -2 || mark.at.x > array.columns()) continue;
      const int y = mark.at.y == -1 ? floor : floor - 1 - static_cast<int>(line - lines.begin());
      draw_mark(grid, mark, {left + cell * mark.at.x + cell - 1, y}, cell);
    }
  }
};

/// This painter measures and draws the column of cards.
struct CardDrawer {
  using Line = view::Card::Line;

  static constexpr int mark_width = 3;

  Grid& grid;
  Rect room;

  std::vector<std::string> text_lines(const Line& line) const {
    const int taken = (line.mark ? mark_width : 0) + (line.value.empty() ? 0 : grid.width_of(line.value) + 1);
    return grid.lines_of(line.text, room.width - taken);
  }

  int height(const Line& line) const {
    return static_cast<int>(line.matrices.empty() ? std::max<std::size_t>(1, text_lines(line).size())
                                                  : line.matrices.front().rows.size());
  }
  int height(const std::vector<view::Card>& cards) const {
    int total = 0;
    for (const view::Card& card : cards) {
      ++total;
      for (const Line& line : card.lines) total += height(line);
    }
    return total;
  }

  /// Draws all the matrices if they fit side by side, and otherwise the lit one alone.
  void draw(const std::vector<view::Matrix>& matrices, Rect rect) const {
    const int width = static_cast<int>(matrices.front().rows.front().size());
    const int count = static_cast<int>(matrices.size());
    const int step = width + (count * (width + 2) - 2 <= rect.width ? 2 : 1);
    for (const view::Matrix& matrix : matrices) {
      if (!matrix.lit && count * (width + 1) - 1 > room.width) continue;
      const Pen one{
          matrix.lit ? palette::accent : palette::quiet, {}, matrix.lit ? Weight::inverse : Weight::normal};
      for (Rect place = rect.cut_left(step); const std::string& row : matrix.rows) {
        for (Rect line = place.cut_top(1); const char bit : row)
          grid.text(line.cut_left(1), {&bit, 1}, bit == '1' ? one : Pen{palette::garbage});
      }
    }
  }

  void draw(const Line& line, Rect rect) const {
    if (rect.height == 0) return;
    if (!line.matrices.empty()) draw(line.matrices, rect);
    const Colour colour = view::colour_of(line.style);
    if (line.mark) {
      const Rect place = rect.cut_left(mark_width);
      if (line.style == Line::Style::unused) {
        grid.text({place.x, place.y, 2, 1}, std::to_string(line.mark->number), {colour}, Align::right);
      } else {
        draw_mark(grid, *line.mark, {place.x + 1, place.y}, 2);
      }
    }
    grid.text(rect, line.value, {line.mark ? view::colour_of(line.mark->kind) : colour, {}, Weight::bold},
              Align::right);
    const bool bold = line.style == Line::Style::code || line.style == Line::Style::current;
    for (const std::string& text : text_lines(line))
      grid.text(rect.cut_top(1), text, {colour, {}, bold ? Weight::bold : Weight::normal});
  }

  void draw(const std::vector<view::Card>& all) const {
    const std::vector<view::Card> cards =
        view::cut_to_fit(all, [this](const auto& tried) { return height(tried) <= room.height; });
    int spare = std::max(0, room.height - height(cards));
    const int gap = spare >= std::ssize(cards) - 1 ? 1 : 0;
    spare -= gap * (static_cast<int>(cards.size()) - 1);
    Rect rest = room;
    for (const view::Card& card : cards) {
      const Rect title = rest.cut_top(1);
      grid.fill(title, palette::raised);
      grid.text(title, capitals(card.title), {palette::text, {}, Weight::bold});
      for (const Line& line : card.lines) draw(line, rest.cut_top(height(line)));
      rest.cut_top(gap + (card.stretches ? spare : 0));
    }
  }
};

/// A plan says what stands beside the cards: the live board, if there is room for it, and the array.
struct InsidePlan {
  std::optional<BoardFit> board;
  int cell = 2;
};

/// Tries ever tighter plans, and returns the first that leaves the cards enough room.
InsidePlan plan_for(Grid& grid, const view::Inside& inside, const Rect& room) {
  constexpr int roomy_cards = 30;
  constexpr int narrow_cards = 22;
  for (const auto& [cell, cards] : {std::pair{2, roomy_cards}, {2, narrow_cards}, {1, narrow_cards}}) {
    const int width = room.width - ArrayDrawer{grid, inside.array, cell}.width() - cards - 2;
    const BoardFit fit = fit_board(grid, inside.board, {width, room.height - 1});
    if (fit.shown.x == inside.board.columns) return {fit, cell};
  }
  return {std::nullopt, ArrayDrawer{grid, inside.array, 2}.width() + narrow_cards < room.width ? 2 : 1};
}

}  // namespace

void draw_inside(Grid& grid, const view::Inside& inside, Rect room) {
  constexpr int widest_cards = 40;
  const InsidePlan plan = plan_for(grid, inside, room);
  const ArrayDrawer array{grid, inside.array, plan.cell};
  const int board_width = plan.board ? plan.board->size.x + 1 : 0;
  const int tallest =
      std::clamp(static_cast<int>(inside.array.rows.size()) + 3, 30, inside.array.visible_rows + 30);
  room = room.centred(std::min(room.width, board_width + array.width() + 1 + widest_cards),
                      std::min(room.height, tallest));
  if (plan.board) {
    Rect column = room.cut_left(board_width).cut_left(board_width - 1);
    for (const std::string& line : grid.lines_of(inside.title, column.width)) {
      if (column.height > plan.board->size.y)
        grid.text(column.cut_top(1), line, {palette::text, {}, Weight::bold}, Align::centre);
    }
    // Where the cells are the same size in both, the two boards share a floor.
    const int array_height = std::min(column.height, static_cast<int>(inside.array.rows.size()) + 1);
    const Rect place =
        column.cut_top(std::max(array_height, plan.board->size.y)).cut_bottom(plan.board->size.y);
    if (inside.board.skin.sheet) grid.fill(place, *inside.board.skin.sheet);
    draw_board(grid, inside.board, *plan.board, {place.x, place.y});
  }
  const Rect array_room = room.cut_left(array.width() + 1);
  CardDrawer{grid, room}.draw(inside.cards);
  array.draw(array_room);
}

}  // namespace minowell::terminal
