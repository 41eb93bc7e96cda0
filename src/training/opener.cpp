#include "training/opener.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/toml.hpp"
#include "fumen/fumen.hpp"
#include "movegen/conversion.hpp"
#include "scenario/setup.hpp"
#include "training/picture_reader.hpp"

namespace minowell {
namespace {

/// Runs `work`, and gives any error from it the field's place.
template <class Work>
auto within(const TomlField& field, Work work) try {
  return work();
} catch (const InputError& error) {
  field.fail(error.what());
}

Blueprint blueprint_of_steps(const TomlField& steps) {
  PictureReader reader;
  for (const TomlField& step : steps.list(1, Blueprint::most_parts)) {
    std::vector<std::string> rows;
    for (const TomlField& row : step.list(1, fumen::height)) {
      rows.push_back(read_row(row.text()).value_or(""));
      if (rows.back().size() != fumen::width) row.fail("a row must be 10 letters, dots and #");
    }
    if (!within(step, [&] { return reader.add_picture(rows); }))
      step.fail("the # cells of this picture are not the stack that the one before it leaves");
  }
  return within(steps, [&] { return std::move(reader).finish(); });
}

Blueprint blueprint_of_pages(std::span<const fumen::Page> pages) {
  PictureReader reader;
  for (const fumen::Page& page : pages) {
    if (reader.full() || !reader.add_picture(page.stack)) break;
    if (page.piece && (page.locks || &page == &pages.back())) reader.add_piece(*page.piece);
  }
  return std::move(reader).finish();
}

}  // namespace

bool trains_from_bags(const Rules& rules) {
  if (!Reach::serves(rules) || rules.board.height < 20 || !rules.moves.hold || rules.randomizer.previews < 5)
    return false;
  for (const movegen::Tetromino piece : pieces_in(whole_bag)) {
    for (std::uint8_t orientation = 0; orientation < 4; ++orientation) {
      if (!movegen::piece_of(rules, {piece, orientation})) return false;
    }
  }
  return true;
}

Blueprint blueprint_of_fumen(std::string_view code) {
  std::vector<fumen::Page> pages = fumen::read(code);
  try {
    return blueprint_of_pages(pages);
  } catch (const InputError&) {
    // In a row of pictures, a variation may happen to cover all that the page before has left.
    if (std::ranges::none_of(pages, [](const fumen::Page& page) { return page.piece.has_value(); }))
      return blueprint_of_pages(std::span(pages).first(1));
    // In the middle of a game, the first page's colours are what is left of earlier pieces, and so are given.
    for (std::string& row : pages.front().stack)
      std::ranges::replace_if(row, [](char cell) { return cell != Board::empty_cell; }, Board::garbage_cell);
    return blueprint_of_pages(pages);
  }
}

Opener read_opener(const std::string& file, std::string_view text) {
  Opener opener{"", "", Blueprint({})};
  for (const auto& [key, field] : fields_of_format(file, text, opener_format)) {
    if (key == "name" || key == "about") {
      (key == "name" ? opener.name : opener.about) = field.short_text();
    } else if (key == "perfect_clear") {
      opener.perfect_clear = field.flag();
    } else if (key != "steps" && key != "fumen") {
      field.fail_as_unknown({"name", "about", "steps", "fumen", "perfect_clear"});
    } else if (!opener.blueprint.parts().empty()) {
      field.fail("an opener has either steps or a fumen, not both");
    } else if (key == "steps") {
      opener.blueprint = blueprint_of_steps(field);
    } else {
      opener.blueprint = within(field, [&code = field.text()] { return blueprint_of_fumen(code); });
    }
  }
  if (opener.blueprint.parts().empty()) throw InputError({file}, "it has neither steps nor a fumen");
  return opener;
}

std::string opener_text(std::string_view name, std::string_view code) {
  return fmt::format("# A minowell opener.\nformat = {}\nname = {}\nfumen = {}\n", opener_format,
                     toml_string(name), toml_string(fumen::write(fumen::read(code))));
}

}  // namespace minowell
