#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "view/stage.hpp"

// These plain values describe every screen that is not a game: a page, and the blocks in its columns.
namespace minowell::view {

enum class Tone : std::uint8_t { plain, quiet, accent, good, bad };

constexpr Colour colour_of(Tone tone) {
  constexpr auto colours =
      enum_table<Tone>(palette::text, palette::quiet, palette::accent, palette::good, palette::bad);
  return colours[tone];
}

/// An icon is a small picture made of tiles, which lie within `size` cells.
struct Icon {
  Skin skin{};
  std::vector<Tile> tiles{};
  Cell size{};
  /// The icon is a thumbnail of a board, and not just a piece.
  bool is_board = false;

  bool operator==(const Icon&) const = default;
};

/// An item is the visible part of a menu entry. `MenuEntry`, in ui/menu.hpp, adds what the entry does.
struct Item {
  std::string label;
  /// The detail is shown as a second line under the label.
  std::string detail{};
  /// A heading starts a new group of items with this one.
  std::string heading{};
  std::string value{};
  /// Left and Right change the value.
  bool adjustable = false;
  /// If the item has a slider, the fraction is its position, from 0 to 1.
  std::optional<double> fraction{};
  Tone tone = Tone::plain;
  /// These are drawn as keycaps, in place of a value.
  std::vector<std::string> keys{};
  /// Items that are more than one to a row are cards, which stand side by side in a grid.
  int per_row = 1;
  std::optional<Icon> icon{};
  /// The primary item is the one that a page leads up to, such as Start. It is drawn filled.
  bool primary = false;

  bool operator==(const Item&) const = default;
};

/// A row of a menu holds `count` items, from the one with the index `first`.
struct ItemRow {
  int first = 0;
  int count = 0;
};

/// Divides items into rows. A heading starts a new row, and so does a change in the number to a row.
inline std::vector<ItemRow> rows_of(std::span<const Item> items) {
  std::vector<ItemRow> rows;
  for (int index = 0; const Item& item : items) {
    if (rows.empty() || !item.heading.empty() || rows.back().count >= item.per_row ||
        items[rows.back().first].per_row != item.per_row)
      rows.push_back({index});
    ++rows.back().count;
    ++index;
  }
  return rows;
}

struct Menu {
  /// A `Click` on this menu carries the id.
  int id = 0;
  std::vector<Item> items;
  int focus = 0;
  /// A page can have several menus, and only the active one has the keyboard's focus.
  bool active = true;

  bool operator==(const Menu&) const = default;
};

/// A headline shows the one figure that matters most on a page.
struct Headline {
  std::string label;
  std::string value;
  /// The badge is a remark beside the value, such as "New best".
  std::string badge{};
  Tone tone = Tone::quiet;
  /// The detail is a line of small text under the value.
  std::string detail{};

  bool operator==(const Headline&) const = default;
};

struct Figures {
  std::vector<Figure> figures;

  bool operator==(const Figures&) const = default;
};

/// A table's first row holds its headings, and its first column names the rows.
struct Table {
  std::vector<std::vector<std::string>> rows;
  /// The row with this index stands out, unless it is 0.
  std::size_t marked = 0;
  /// If there are tones, each colours the last cell of the row with its index.
  std::vector<Tone> tones{};

  bool operator==(const Table&) const = default;
};

/// A note is a paragraph of text.
struct Note {
  std::string text;
  Tone tone = Tone::quiet;
  /// A note that changes with the cursor keeps room for this many lines, so that nothing around it moves.
  std::size_t least_lines = 0;

  bool operator==(const Note&) const = default;
};

/// A chart plots a series of values, from the earliest to the latest.
struct Chart {
  std::string title;
  /// Each point lies between 0, at the lowest label of the scale, and 1, at the highest.
  std::vector<double> points{};
  std::vector<std::string> scale{};
  /// The placeholder is shown if there are no points.
  std::string placeholder{};
  /// The point with this index is highlighted. By default it is the last one.
  std::optional<int> marked{};
  /// The remark is written at the highlighted point.
  std::string remark{};
  /// A second series is drawn faintly for comparison, and the legend names the two.
  std::vector<double> other_points{};
  std::array<std::string, 2> legend{};
  /// This table stands beside the chart, if it has rows.
  Table table{};

  bool operator==(const Chart&) const = default;
};

/// `Tries` shows the latest tries at an exercise as a row of dots, with room for `most`.
struct Tries {
  std::vector<bool> successes;
  int most = 0;

  bool operator==(const Tries&) const = default;
};

/// A head-to-head compares two players' figures, one on each line.
struct HeadToHead {
  struct Line {
    std::string label;
    std::array<std::string, 2> values;
    /// The first player has this share of the two values' sum, unless both are 0.
    std::optional<double> share{};

    bool operator==(const Line&) const = default;
  };

  std::array<std::string, 2> names;
  std::vector<Line> lines{};

  bool operator==(const HeadToHead&) const = default;
};

/// A preview is a small board in a frame of a fixed size, so that nothing moves when it shows another game.
struct Preview {
  Board board;

  bool operator==(const Preview&) const = default;
};

struct Progress {
  std::string text;
  double fraction = 0;

  bool operator==(const Progress&) const = default;
};

using Block = std::variant<Menu, Headline, Figures, Table, Note, Board, Chart, Tries, HeadToHead, Preview,
                           Progress, Gap>;

/// Returns whether the block has no height of its own, and takes a share of the room that is left over.
inline bool stretches(const Block& block) {
  return std::holds_alternative<Board>(block) || std::holds_alternative<Chart>(block) ||
         std::holds_alternative<Gap>(block);
}

/// Gives each block of a column its height, in pixels, text rows or any other unit. The blocks that stretch
/// share any room that is left over. If there is too little room, the tallest block gives up what is missing,
/// and scrolls.
template <class Length, class HeightOf>
auto allot_heights(const std::vector<Block>& blocks, Length room, Length gap, HeightOf height_of) {
  using Share = std::pair<const Block*, Length>;
  std::vector<Share> shares;
  Length spare = room + gap;
  for (const Block& block : blocks) {
    shares.emplace_back(&block, std::visit(height_of, block));
    spare -= shares.back().second + gap;
  }
  if (spare < 0 && !shares.empty()) {
    std::ranges::max_element(shares, {}, &Share::second)->second += spare;
    return shares;
  }
  const auto stretching = std::ranges::count_if(blocks, [](const Block& block) { return stretches(block); });
  if (stretching == 0) return shares;
  for (auto& [block, height] : shares)
    height += stretches(*block) ? spare / static_cast<Length>(stretching) : 0;
  return shares;
}

/// A page is the layout of every screen that is not a game. It has a title over up to three columns, which
/// are `side`, `main` and `aside` from left to right.
struct Page {
  std::string title;
  Tone tone = Tone::plain;
  std::string subtitle{};
  bool logo = false;
  std::optional<Menu> side{};
  std::vector<Block> main{};
  std::vector<Block> aside{};
  /// A slim aside leaves more room for the main column.
  bool slim_aside = false;

  bool operator==(const Page&) const = default;
};

/// Returns the menu that has the focus, or null.
inline const Menu* active_menu(const Page& page) {
  if (page.side && page.side->active) return &*page.side;
  for (const std::vector<Block>* const column : {&page.main, &page.aside}) {
    for (const Block& block : *column) {
      if (const auto* const menu = std::get_if<Menu>(&block); menu != nullptr && menu->active) return menu;
    }
  }
  return nullptr;
}

struct Dialog {
  std::string title;
  std::string text;
  Menu menu;
  /// If the dialog asks for text, the field holds what has been typed so far.
  std::optional<std::string> field{};
  Table table{};
  /// An input method (IME) is still composing this text, which is drawn after the field's.
  std::string composition{};
  /// These prompts are listed with the menu, as the game's keys are in the pause.
  std::vector<Prompt> keys{};

  bool operator==(const Dialog&) const = default;
};

}  // namespace minowell::view
