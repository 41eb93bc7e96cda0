#include "formats/piece_reader.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/board.hpp"

namespace minowell {
namespace {

enum class Turning : std::uint8_t { box, corner, cell, fixed };

constexpr int farthest_offset = 8;

struct Picture {
  /// Counted from the top-left cell; numbered cells first, in their order.
  std::vector<Cell> cells;
  int side = 0;
};

Picture read_picture(const TomlField& field) {
  const std::vector<std::string_view> rows = split(trimmed(field.text()), '/');
  std::multimap<char, Cell> ordered;
  std::size_t side = rows.size();
  for (int y = 0; y < std::ssize(rows); ++y) {
    side = std::max(side, rows[y].size());
    if (side > Shape::max_side) field.fail(fmt::format("a shape is at most {0} by {0}", Shape::max_side));
    for (int x = 0; x < std::ssize(rows[y]); ++x) {
      const char mark = rows[y][x];
      if (mark == '.') continue;
      if (mark != '#' && (mark < '1' || mark > '9')) field.fail("a shape is made of . # 1 to 9 and /");
      ordered.emplace(mark == '#' ? '9' + 1 : mark, Cell{x, -y});
    }
  }
  if (ordered.empty()) field.fail("a shape needs at least one cell");
  Picture picture{{}, static_cast<int>(side)};
  for (const auto& [mark, cell] : ordered) {
    picture.cells.push_back(cell);
    if (mark <= '9' && mark - '0' != std::ssize(picture.cells))
      field.fail("cells are numbered 1, 2, 3 and on, each once");
  }
  return picture;
}

Shape turned_clockwise(const Shape& shape, Turning turning, int box_side) {
  std::vector<Cell> cells;
  for (const Cell cell : shape.cells()) cells.push_back({cell.y, -cell.x});
  // That turned it about the origin; now bring back whatever is to stay in place.
  const auto top_left = [](const Shape& of) { return Cell{of.low().x, of.high().y}; };
  Cell back{box_side - 1, 0};
  if (turning == Turning::corner) back = top_left(shape) - top_left(Shape(cells));
  if (turning == Turning::cell) back = shape.cells().front() - cells.front();
  for (Cell& cell : cells) cell = cell + back;
  return Shape(cells);
}

std::vector<PieceState> read_states(const TomlField& shape, Turning turning) {
  std::vector<PieceState> states;
  if (shape.is_list()) {
    for (const TomlField& item : shape.list(1, 4)) {
      states.push_back({Shape(read_picture(item).cells), {}});
      if (states.back().shape.cells().size() != states.front().shape.cells().size()) {
        item.fail("all states of a piece need the same number of cells");
      }
    }
    return states;
  }
  const Picture picture = read_picture(shape);
  states.push_back({Shape(picture.cells), {}});
  while (states.size() < 4) {
    const Shape& last = states.back().shape;
    states.push_back({turning == Turning::fixed ? last : turned_clockwise(last, turning, picture.side), {}});
  }
  return states;
}

Cell read_offset(const TomlField& x, const TomlField& y) {
  return {x.number(-farthest_offset, farthest_offset), y.number(-farthest_offset, farthest_offset)};
}

std::vector<Cell> read_offsets(const RuleFile& file, const std::string& table, const PieceKind& kind,
                               int from, int to) {
  std::vector<Cell> offsets;
  if (const TomlField* const listed = file.find(fmt::format("{}{}-{}", table, from, to))) {
    for (const TomlField& item : listed->list(0, 32)) {
      const TomlField::List& pair = item.list(2, 2);
      offsets.push_back(read_offset(pair[0], pair[1]));
    }
  } else if (const TomlField* const about = file.find(table + "about")) {
    const std::vector<Cell>& before = kind.states[from].shape.cells();
    const std::vector<Cell>& after = kind.states[to].shape.cells();
    for (const TomlField& item : about->list(1, 32)) {
      const TomlField::List& triple = item.list(3, 3);
      const std::size_t cell = triple[0].number(1, 9) - 1;
      const Cell offset = read_offset(triple[1], triple[2]);
      if (cell < before.size()) offsets.push_back(before[cell] - after[cell] + offset);
    }
    if (offsets.empty()) about->fail(fmt::format("piece {} has none of these cells", kind.letter));
  } else {
    offsets.emplace_back();
  }
  return offsets;
}

void read_kicks(const RuleFile& file, PieceKind& kind) {
  const TomlField& name = piece_field(file, kind.letter, "kicks");
  const std::string table = "kicks." + lower_case(name.text()) + '.';
  if (!name.text().empty() && file.under(table).empty()) {
    name.fail("there is no table of kicks named " + cited(name.text()));
  }
  for (int state = 0; state < kind.state_count(); ++state) {
    for (const Turn turn : {Turn::cw, Turn::flip, Turn::ccw}) {
      kind.states[state].offsets.at(static_cast<int>(turn) - 1) =
          read_offsets(file, table, kind, state, kind.state_after(state, turn));
    }
  }
}

void check_entry(const RuleFile& file, const PieceKind& kind, const WellRules& well, const TomlField& shape) {
  const Board empty(well.width, well.rows());
  const TomlField& any_state = file["dealer.any_state"];
  for (int state = 0; state < (any_state.flag() ? kind.state_count() : 1); ++state) {
    const Shape& entering = kind.states[state].shape;
    if (empty.fits(entering, kind.entry)) continue;
    const Cell low = kind.entry + entering.low();
    const Cell high = kind.entry + entering.high();
    const TomlField& size = low.x < 0 || high.x >= well.width
                                ? file["well.width"]
                                : file.nearest({&file["well.hidden_rows"], &file["well.height"]});
    file.nearest({&piece_field(file, kind.letter, "enter"), &shape, &size, state > 0 ? &any_state : &shape})
        .fail(fmt::format("piece {} cannot enter: it would cover columns {} to {} and rows {} to {}, and "
                          "the well has columns 0 to {} and, with well.hidden_rows, rows 0 to {}",
                          kind.letter, low.x, high.x, low.y, high.y, well.width - 1, well.rows() - 1));
  }
}

}  // namespace

std::string read_piece_letters(const RuleFile& file) {
  const TomlField& field = file["dealer.pieces"];
  std::string letters = upper_case(field.text());
  std::erase(letters, ' ');
  if (letters.empty()) {
    throw Fault(file.place_to_mend(field),
                R"(no pieces: list them in dealer.pieces, or begin with extends = "modern")");
  }
  if (letters.size() > max_pool ||
      !std::ranges::all_of(letters, [](char c) { return c >= 'A' && c <= 'Z'; })) {
    field.fail(fmt::format("expected up to {} letters from A to Z", max_pool));
  }
  return letters;
}

PieceKind read_piece(const RuleFile& file, char letter, const WellRules& well) {
  const TomlField* const shape = file.find(piece_key(letter, "shape"));
  if (shape == nullptr)
    file["dealer.pieces"].fail(fmt::format("piece {0} has no shape in [pieces.{0}]", letter));
  const auto turning =
      piece_field(file, letter, "turn").choice(names<Turning>("box", "corner", "cell", "never"));
  const TomlField::List& enter = piece_field(file, letter, "enter").list(2, 2);
  const TomlField& spins = piece_field(file, letter, "spins");

  PieceKind kind{.letter = letter,
                 .states = read_states(*shape, turning),
                 .entry = {well.width / 2 + enter[0].number(-max_columns, max_columns),
                           well.height - 1 + enter[1].number(-max_rows, max_rows)},
                 .spins = spins.flag()};
  if (turning != Turning::fixed) read_kicks(file, kind);
  if (kind.spins &&
      !std::ranges::all_of(kind.states, [](auto& s) { return s.shape.junction().has_value(); })) {
    file.nearest({&spins, shape})
        .fail(fmt::format("piece {} has no cell with three neighbours, so it needs spins = false", letter));
  }
  check_entry(file, kind, well, *shape);
  return kind;
}

Colour read_piece_colour(const RuleFile& file, char letter) {
  const TomlField& field = piece_field(file, letter, "colour");
  const std::string text = lower_case(trimmed(field.text()));
  if (text.size() != 7 || text[0] != '#' ||
      text.find_first_not_of("0123456789abcdef", 1) != std::string::npos) {
    field.fail("expected a colour such as \"#b072e8\", not " + cited(field.text()));
  }
  return rgb(std::stoul(text.substr(1), nullptr, 16));
}

}  // namespace minowell
