#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "app/skin.hpp"
#include "engine/shape.hpp"

// A screen as a plain value: a few regions, each holding a few shapes, with no coordinates. Each
// front end draws each shape once, in its own way, so a new screen needs no front-end code.
namespace minowell::view {

enum class Tone : std::uint8_t { plain, quiet, accent, good, bad };

constexpr Colour colour_of(Tone tone) {
  constexpr std::array colours{palette::text, palette::quiet, palette::accent, palette::good, palette::bad};
  return colours.at(static_cast<std::size_t>(tone));
}

struct Hint {
  std::vector<std::string> keys;
  std::string label;

  bool operator==(const Hint&) const = default;
};

// The well and its panels.

struct Tile {
  enum class Role : std::uint8_t { locked, falling, ghost, stuck, outline };

  Cell at;
  Colour colour;
  char letter = 'X';
  Role role = Role::locked;
  /// How many rows above its place it still hangs while the stack collapses.
  double lift = 0;

  bool operator==(const Tile&) const = default;
};

/// Of tiles that start at (0, 0).
inline Cell size_of(const std::vector<Tile>& tiles) {
  Cell size;
  for (const Tile& tile : tiles) size = {std::max(size.x, tile.at.x + 1), std::max(size.y, tile.at.y + 1)};
  return size;
}

/// A passing light over some cells. A front end may leave any of them out.
struct Glow {
  enum class Kind : std::uint8_t { lock, trail, clear };

  Kind kind = Kind::lock;
  /// The lowest, leftmost cell, and the size in cells.
  Cell at;
  Cell size{1, 1};
  Colour colour;
  /// From 0 as it begins to 1 as it ends.
  double age = 0;

  bool operator==(const Glow&) const = default;
};

struct Well {
  Skin skin{};
  int columns = 0;
  int rows = 0;
  /// Rows above the well that are in view too.
  int sky_rows = 0;
  /// Later ones are drawn over earlier ones.
  std::vector<Tile> tiles{};
  std::vector<Glow> glows{};
  /// The stack is near the top.
  bool danger = false;
  /// Rows of garbage that wait to rise, where any can come.
  std::optional<int> garbage{};
  /// The cell to keep in view where not all of the well fits.
  Cell focus{};
  /// A word or a number, large in the middle.
  std::string banner{};
  /// A click on a cell comes back with that cell.
  bool clickable = false;

  bool operator==(const Well&) const = default;
};

/// Pieces that are not in the well: the next ones, or the held one.
struct Pieces {
  std::string label;
  /// Each with its lowest, leftmost corner at (0, 0).
  std::vector<std::vector<Tile>> pieces;
  /// Room to keep, so that nothing moves as pieces come and go: how many, and how large.
  int slots = 1;
  Cell slot_size;

  bool operator==(const Pieces&) const = default;
};

/// How many there have been of each piece.
struct Counts {
  std::string label;
  std::vector<std::pair<std::vector<Tile>, std::string>> pieces;

  bool operator==(const Counts&) const = default;
};

struct Figure {
  enum class Role : std::uint8_t { plain, score, level, ahead, behind };

  std::string label;
  std::string value;
  Role role = Role::plain;
  /// From 0 to 1, towards the next level or the goal.
  std::optional<double> progress{};

  bool operator==(const Figure&) const = default;
};

inline Colour colour_of(const Figure& figure, const Skin& skin) {
  const std::array colours{skin.value, skin.score, skin.level, palette::good, palette::bad};
  return colours.at(static_cast<std::size_t>(figure.role));
}

/// A gap in which a special clear is announced.
struct Callout {
  std::string lead{};
  std::string name{};
  std::vector<std::string> notes{};
  double age = 0;

  bool operator==(const Callout&) const = default;
};

struct Guide {
  std::vector<Hint> hints;

  bool operator==(const Guide&) const = default;
};

/// Takes up the spare room of its column.
struct Gap {
  bool operator==(const Gap&) const = default;
};

using Panel = std::variant<Pieces, Counts, Figure, Callout, Guide, Gap>;

inline bool stretches(const Panel& panel) {
  return std::holds_alternative<Gap>(panel) || std::holds_alternative<Callout>(panel);
}

struct Stage {
  Well well;
  std::vector<Panel> left;
  std::vector<Panel> right;
  /// Empty if a panel has it. A view's own hints take its place.
  std::vector<Hint> guide{};

  bool operator==(const Stage&) const = default;
};

/// Two wells side by side, with narrow panels.
struct Duel {
  std::array<Stage, 2> sides;
  std::vector<Hint> guide{};

  bool operator==(const Duel&) const = default;
};

// Pages.

struct Item {
  std::string label;
  /// A second line.
  std::string detail{};
  /// Begins a new group above this item.
  std::string heading{};
  std::string value{};
  /// Whether left and right change the value.
  bool adjustable = false;
  /// Where the value stands in its range, from 0 to 1, if that is worth a slider.
  std::optional<double> share{};
  Tone tone = Tone::plain;

  bool operator==(const Item&) const = default;
};

struct Menu {
  /// Comes back in a `Click`.
  int id = 0;
  std::vector<Item> items;
  int focus = 0;
  /// Whether the keys are acting on this menu and not on another.
  bool active = true;

  bool operator==(const Menu&) const = default;
};

/// The one figure that matters most.
struct Headline {
  std::string label;
  std::string value;
  /// A remark beside it.
  std::string badge{};
  Tone tone = Tone::quiet;

  bool operator==(const Headline&) const = default;
};

struct Figures {
  std::vector<Figure> figures;

  bool operator==(const Figures&) const = default;
};

/// A paragraph.
struct Note {
  std::string text;
  Tone tone = Tone::quiet;

  bool operator==(const Note&) const = default;
};

/// Values in the order of time.
struct Chart {
  std::string title;
  /// From 0 at the lowest label of the scale to 1 at the highest.
  std::vector<double> points{};
  std::vector<std::string> scale{};
  /// Shown where there are no points.
  std::string excuse{};
  /// The point that stands out; the last if left out.
  std::optional<int> marked{};
  /// Where not all points fit, the highest matter, and not the latest.
  bool peaks = false;

  bool operator==(const Chart&) const = default;
};

/// Two wells side by side.
struct Comparison {
  std::array<Well, 2> wells;
  std::array<std::string, 2> labels;

  bool operator==(const Comparison&) const = default;
};

struct Progress {
  std::string text;
  double share = 0;

  bool operator==(const Progress&) const = default;
};

using Block = std::variant<Menu, Headline, Figures, Note, Well, Chart, Comparison, Progress>;

inline bool is_picture(const Block& block) {
  return std::holds_alternative<Well>(block) || std::holds_alternative<Chart>(block) ||
         std::holds_alternative<Comparison>(block);
}

/// Gives each block of a column its height, in any unit. A picture takes the room that is left; if
/// there is too little, the tallest block gives up what is missing, and scrolls.
template <class Length, class HeightOf>
auto share_out(const std::vector<Block>& blocks, Length room, Length gap, HeightOf height_of) {
  using Share = std::pair<const Block*, Length>;
  std::vector<Share> shares;
  Length spare = room + gap;
  for (const Block& block : blocks) {
    shares.emplace_back(&block, std::visit(height_of, block));
    spare -= shares.back().second + gap;
  }
  const auto taker = spare < 0 ? std::ranges::max_element(shares, {}, &Share::second)
                               : std::ranges::find_if(shares, [](Share s) { return is_picture(*s.first); });
  if (taker != shares.end()) taker->second += spare;
  return shares;
}

struct Page {
  std::string title;
  Tone tone = Tone::plain;
  std::string subtitle{};
  bool logo = false;
  std::optional<Menu> side{};
  std::vector<Block> main{};
  std::vector<Block> aside{};

  bool operator==(const Page&) const = default;
};

struct Dialog {
  std::string title;
  std::string text;
  Menu menu;
  /// What has been typed, if it asks for text.
  std::optional<std::string> field{};

  bool operator==(const Dialog&) const = default;
};

struct Lamp {
  std::string key;
  bool lit = false;

  bool operator==(const Lamp&) const = default;
};

/// Where a replay stands, and the keys that are down in it. A click along it comes back as a percentage.
struct Timeline {
  std::string state;
  std::string clock;
  double share = 0;
  std::vector<Lamp> lamps{};

  bool operator==(const Timeline&) const = default;
};

using Body = std::variant<Page, Stage, Duel>;

inline std::span<Stage> stages_of(Body& body) {
  if (auto* const duel = std::get_if<Duel>(&body)) return duel->sides;
  auto* const stage = std::get_if<Stage>(&body);
  return stage != nullptr ? std::span(stage, 1) : std::span<Stage>();
}

struct View {
  Body body;
  std::optional<Dialog> dialog{};
  std::vector<Hint> hints{};
  /// A warning, over the top of everything.
  std::string notice{};
  std::optional<Timeline> timeline{};
  /// A line under a stage.
  std::string caption{};

  bool operator==(const View&) const = default;
};

/// Its own, or else the guide of what it shows.
inline const std::vector<Hint>& hints_of(const View& view) {
  if (!view.hints.empty() || std::holds_alternative<Page>(view.body)) return view.hints;
  const auto* const duel = std::get_if<Duel>(&view.body);
  return duel != nullptr ? duel->guide : std::get<Stage>(view.body).guide;
}

}  // namespace minowell::view
