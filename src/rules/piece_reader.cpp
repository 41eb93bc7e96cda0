#include "rules/piece_reader.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/board.hpp"

namespace minowell {
namespace {

enum class RotationStyle : std::uint8_t { box, corner, cell, fixed };

constexpr int farthest_kick = 8;
constexpr const char* how_to_draw =
    R"(write # for a filled cell, . for an empty one and / between rows, as in "#./##")";

struct Picture {
  /// The cells are relative to the picture's top-left corner. Numbered cells come first, in their order.
  std::vector<Cell> cells;
  int side = 0;
};

Picture read_picture(const TomlField& field) {
  if (field.is_list()) field.fail(std::string("a shape is text; ") + how_to_draw);
  for (const char32_t mark : code_points(trimmed(field.text()))) {
    if (std::u32string_view(U".#/123456789").find(mark) != std::u32string_view::npos) continue;
    const std::string shown = mark == U'\n' || mark == U'\r' ? "a new line" : in_quotes(utf8_of({&mark, 1}));
    field.fail(fmt::format("{} cannot be in a shape; {}", shown, how_to_draw));
  }
  const std::vector<std::string_view> rows = split(trimmed(field.text()), '/');
  std::multimap<char, Cell> ordered;
  std::size_t side = rows.size();
  for (int y = 0; y < std::ssize(rows); ++y) {
    side = std::max(side, rows[y].size());
    if (side > Shape::max_side) field.fail(fmt::format("a shape is at most {0} by {0}", Shape::max_side));
    for (int x = 0; x < std::ssize(rows[y]); ++x) {
      const char mark = rows[y][x];
      if (mark == '.') continue;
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

Shape rotated_clockwise(const Shape& shape, RotationStyle style, int box_side) {
  std::vector<Cell> cells;
  for (const Cell cell : shape.cells()) cells.push_back({cell.y, -cell.x});
  // That rotated the shape about the origin. Now it is shifted, so that whatever the style keeps in place is
  // back there.
  const auto top_left = [](const Shape& of) { return Cell{of.low().x, of.high().y}; };
  Cell back{box_side - 1, 0};
  if (style == RotationStyle::corner) back = top_left(shape) - top_left(Shape(cells));
  if (style == RotationStyle::cell) back = shape.cells().front() - cells.front();
  for (Cell& cell : cells) cell = cell + back;
  return Shape(cells);
}

std::vector<Orientation> read_states(const TomlField& shape, RotationStyle style) {
  std::vector<Orientation> states;
  if (shape.is_list()) {
    for (const TomlField& item : shape.list(1, 4)) {
      states.push_back({Shape(read_picture(item).cells), {}});
      if (states.back().shape.cells().size() != states.front().shape.cells().size()) {
        item.fail(
            "all states of a piece need the same number of cells; a list holds rotation states, and the rows "
            "of one state are joined by /");
      }
    }
    return states;
  }
  const Picture picture = read_picture(shape);
  states.push_back({Shape(picture.cells), {}});
  while (states.size() < 4) {
    const Shape& last = states.back().shape;
    states.push_back(
        {style == RotationStyle::fixed ? last : rotated_clockwise(last, style, picture.side), {}});
  }
  return states;
}

Cell read_kick(const TomlField& x, const TomlField& y) {
  return {x.number(-farthest_kick, farthest_kick), y.number(-farthest_kick, farthest_kick)};
}

struct KickList {
  std::vector<Cell> kicks;
  std::vector<int> pivots;
};

/// Reads the kicks from one state to another. A list for that pair of states comes first, and then the
/// table's `about` key, which rotates about numbered cells. If there is neither, the piece rotates only in
/// place.
KickList read_kick_list(const RuleFile& file, const std::string& table, const PieceRules& kind,
                        RotationStyle style, RotationState from, RotationState to) {
  KickList list;
  auto& [kicks, pivots] = list;
  if (const TomlField* const listed = file.find(fmt::format("{}{}-{}", table, ordinal(from), ordinal(to)))) {
    for (const TomlField& item : listed->list(0, 32)) {
      const TomlField::List& pair = item.list(2, 2);
      kicks.push_back(read_kick(pair[0], pair[1]));
    }
  } else if (const TomlField* const about = file.find(table + "about")) {
    const std::vector<Cell>& before = kind.in(from).shape.cells();
    const std::vector<Cell>& after = kind.in(to).shape.cells();
    for (const TomlField& item : about->list(1, 32)) {
      const TomlField::List& triple = item.list(3, 3);
      const std::size_t cell = triple[0].number(1, 9) - 1;
      const Cell kick = read_kick(triple[1], triple[2]);
      if (cell >= before.size()) continue;
      kicks.push_back(before[cell] - after[cell] + kick);
      pivots.push_back(static_cast<int>(cell));
    }
    if (kicks.empty()) about->fail(fmt::format("piece {} has none of these cells", kind.letter));
  } else {
    kicks.emplace_back();
  }
  if (style == RotationStyle::cell) pivots.resize(kicks.size());
  return list;
}

void read_kicks(const RuleFile& file, PieceRules& kind, RotationStyle style) {
  const TomlField& name = piece_field(file, kind.letter, "kicks");
  const std::string table = "kicks." + lower_case(name.text()) + '.';
  if (!name.text().empty() && file.under(table).empty()) {
    name.fail("there is no kick table named " + in_quotes(name.text()));
  }
  for (const RotationState state : kind.states()) {
    for (const Rotation rotation : {Rotation::cw, Rotation::half, Rotation::ccw}) {
      KickList list = read_kick_list(file, table, kind, style, state, kind.state_after(state, rotation));
      Orientation& orientation = kind.orientations.at(ordinal(state));
      orientation.kicks.at(ordinal(rotation) - 1) = std::move(list.kicks);
      orientation.pivots.at(ordinal(rotation) - 1) = std::move(list.pivots);
    }
  }
}

void check_spawn(const RuleFile& file, const PieceRules& kind, const BoardRules& board,
                 const TomlField& shape) {
  const Board empty(board.width, board.rows());
  const TomlField& any_state = file["dealer.any_state"];
  for (const RotationState state : first_values<RotationState>(any_state.flag() ? kind.state_count() : 1)) {
    const Shape& spawning = kind.in(state).shape;
    if (empty.fits(spawning, kind.spawn)) continue;
    const Cell low = kind.spawn + spawning.low();
    const Cell high = kind.spawn + spawning.high();
    const TomlField& size = low.x < 0 || high.x >= board.width
                                ? file["well.width"]
                                : file.nearest({&file["well.hidden_rows"], &file["well.height"]});
    file.nearest({&piece_field(file, kind.letter, "enter"), &shape, &size,
                  state != RotationState::north ? &any_state : &shape})
        .fail(fmt::format("piece {} cannot spawn: it would cover columns {} to {} and rows {} to {}, and "
                          "the board has columns 0 to {} and, with well.hidden_rows, rows 0 to {}",
                          kind.letter, low.x, high.x, low.y, high.y, board.width - 1, board.rows() - 1));
  }
}

}  // namespace

std::string read_piece_letters(const RuleFile& file) {
  const TomlField& field = file["dealer.pieces"];
  std::string letters = upper_case(field.text());
  std::erase(letters, ' ');
  if (letters.empty()) {
    throw InputError(file.place_to_correct(field),
                     R"(no pieces: list them in dealer.pieces, or begin with extends = "modern")");
  }
  if (letters.size() > max_pool ||
      !std::ranges::all_of(letters, [](char c) { return c >= 'A' && c <= 'Z'; })) {
    field.fail(fmt::format("expected up to {} letters from A to Z", max_pool));
  }
  return letters;
}

PieceRules read_piece(const RuleFile& file, char letter, const BoardRules& board) {
  const TomlField* const shape = file.find(piece_key(letter, "shape"));
  if (shape == nullptr)
    file["dealer.pieces"].fail(fmt::format("piece {0} has no shape in [pieces.{0}]", letter));
  const auto style =
      piece_field(file, letter, "turn").choice(names<RotationStyle>("box", "corner", "cell", "never"));
  const TomlField::List& spawn_offset = piece_field(file, letter, "enter").list(2, 2);
  const TomlField& spins = piece_field(file, letter, "spins");

  PieceRules kind{.letter = letter,
                  .orientations = read_states(*shape, style),
                  .spawn = {board.width / 2 + spawn_offset[0].number(-max_columns, max_columns),
                            board.height - 1 + spawn_offset[1].number(-max_rows, max_rows)},
                  .spins = spins.flag()};
  if (const int column = piece_field(file, letter, "no_kick_column").number(0, Shape::max_side); column > 0)
    kind.no_kick_column = column - 1;
  if (style != RotationStyle::fixed) read_kicks(file, kind, style);
  if (kind.spins &&
      !std::ranges::all_of(kind.orientations, [](auto& s) { return s.shape.junction().has_value(); })) {
    file.nearest({&spins, shape})
        .fail(fmt::format("piece {} has no cell with three neighbours, so it needs spins = false", letter));
  }
  check_spawn(file, kind, board, *shape);
  return kind;
}

Colour read_colour(const TomlField& field) {
  const std::string text = lower_case(trimmed(field.text()));
  if (text.size() != 7 || text[0] != '#' ||
      text.find_first_not_of("0123456789abcdef", 1) != std::string::npos) {
    field.fail("expected a colour such as \"#b072e8\", not " + in_quotes(field.text()));
  }
  return rgb(std::stoul(text.substr(1), nullptr, 16));
}

}  // namespace minowell
