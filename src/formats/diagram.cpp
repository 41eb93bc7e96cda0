#include "formats/diagram.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "formats/document.hpp"
#include "formats/fumen_quiz.hpp"

namespace minowell {
namespace {

char mirror_image(const Rules& rules, char letter) {
  const std::optional<int> kind = rules.kind_with_letter(letter);
  if (!kind) return letter;
  std::vector<Cell> cells = rules.shape(Deal{*kind}).cells();
  for (Cell& cell : cells) cell.x = -cell.x;
  const Shape image(cells);
  const auto has_shape = [&](const PieceKind& other) {
    return std::ranges::any_of(other.states,
                               [&](const PieceState& state) { return state.shape.looks_like(image); });
  };
  const auto found = std::ranges::find_if(rules.kinds, has_shape);
  return found == rules.kinds.end() || has_shape(rules.kinds[*kind]) ? letter : found->letter;
}

/// A piece that does not lock is only shown on its way, so it counts only if no later page has one.
std::string pieces_played_in(std::span<const fumen::Page> pages) {
  std::string locked;
  std::string loose;
  for (const fumen::Page& page : pages) {
    if (!page.piece) continue;
    loose = letter_of(page.piece->piece);
    if (page.locks) locked += std::exchange(loose, "");
  }
  return locked + loose;
}

}  // namespace

std::optional<std::string> read_row(std::string_view text) {
  std::string row = upper_case(text);
  std::erase(row, ' ');
  std::ranges::replace(row, '#', Board::garbage_cell);
  return Board::is_picture(row) ? std::optional(row) : std::nullopt;
}

Diagram Diagram::of(const Playfield& field) {
  const Rules& rules = field.rules();
  Diagram diagram{field.board().picture()};
  if (field.piece()) diagram.queue += rules.letter(field.piece()->kind);
  for (const Deal deal : field.previews()) diagram.queue += rules.letter(deal.kind);
  if (field.held_kind()) diagram.hold = rules.letter(*field.held_kind());
  return diagram;
}

Diagram Diagram::of_page(std::span<const fumen::Page> pages, std::size_t index) {
  const fumen::Quiz quiz = fumen::Quiz::in(pages[index].comment).value_or(fumen::Quiz{});
  Diagram diagram{pages[index].stack, quiz.queue, quiz.hold};
  if (diagram.queue.empty()) diagram.queue = pieces_played_in(pages.subspan(index));
  diagram.queue.resize(std::min(diagram.queue.size(), longest_typed_queue));
  return diagram;
}

void Diagram::check(const Rules& rules) const {
  const WellRules& well = rules.well;
  if (std::ssize(stack) > well.rows())
    throw Fault(fmt::format("the stack is {} rows high, and the well only {}", stack.size(), well.rows()));
  for (const std::string& row : stack) {
    if (std::ssize(row) != well.width)
      throw Fault(fmt::format("the stack is {} wide, but the well is {}", row.size(), well.width));
  }
  for (const char letter : queue + hold_text()) {
    if (!rules.kind_with_letter(letter)) throw Fault("these rules have no piece " + cited({&letter, 1}));
  }
}

Game Diagram::game(Setup setup) const {
  const Rules& rules = *setup.rules;
  setup.stack = stack;
  for (const char letter : queue) setup.queue.push_back({rules.kind_with_letter(letter).value()});
  return Game::for_practice(setup, hold && rules.moves.hold ? rules.kind_with_letter(*hold) : std::nullopt);
}

Diagram Diagram::mirrored(const Rules& rules) const {
  const auto image = [&](char letter) { return mirror_image(rules, letter); };
  Diagram other = *this;
  for (std::string& row : other.stack) {
    std::ranges::reverse(row);
    std::ranges::transform(row, row.begin(), image);
  }
  std::ranges::transform(queue, other.queue.begin(), image);
  if (hold) other.hold = image(*hold);
  return other;
}

std::string Diagram::as_fumen(const Rules& rules) const {
  fumen::check_width(rules.well.width);
  if (stack.size() > fumen::height) throw Fault("fumen holds only 23 rows");
  fumen::Page page{stack};
  if (!queue.empty() &&
      (queue + hold_text()).find_first_not_of(movegen::tetromino_letters) == std::string::npos)
    page.comment = fumen::Quiz{hold, queue}.comment();
  return fumen::write({&page, 1});
}

std::string diagram_text(const SavedDiagram& saved) {
  const Diagram& diagram = saved.diagram;
  std::string text = fmt::format(
      "# A minowell set-up.\nformat = {}\nname = {}\nrules = {}\nqueue = {}\nhold = {}\nstack = [\n",
      diagram_format, toml_string(saved.name), toml_string(saved.rules), toml_string(diagram.queue),
      toml_string(diagram.hold_text()));
  for (const std::string& row : diagram.stack) text += fmt::format("  {},\n", toml_string(row));
  return text + "]\n";
}

SavedDiagram read_diagram(const std::string& file, std::string_view text) {
  Document document = parse_document(file, text);
  check_format(document, diagram_format);
  document.erase("format");
  SavedDiagram saved;
  const auto letters = [](const TomlField& field, std::size_t most) {
    std::string found = upper_case(field.text());
    std::erase(found, ' ');
    if (found.size() > most || !Board::is_picture(found))
      field.fail(fmt::format("may hold only up to {} letters", most));
    return found;
  };
  for (const auto& [key, field] : document) {
    if (key == "name" || key == "rules") {
      (key == "name" ? saved.name : saved.rules) = printable(trimmed(field.text()).substr(0, 200));
    } else if (key == "queue") {
      saved.diagram.queue = letters(field, longest_typed_queue);
    } else if (key == "hold") {
      for (const char letter : letters(field, 1)) saved.diagram.hold = letter;
    } else if (key == "stack") {
      for (const TomlField& row : field.list(0, max_rows)) {
        const std::optional<std::string> cells = read_row(row.text());
        if (!cells || cells->size() > max_columns)
          row.fail(fmt::format("a row may hold only up to {} letters, dots and #", max_columns));
        saved.diagram.stack.push_back(*cells);
      }
    } else {
      throw Fault(field.place(),
                  "unknown key " + cited(key) + suggestion(key, {"name", "rules", "queue", "hold", "stack"}));
    }
  }
  return saved;
}

}  // namespace minowell
