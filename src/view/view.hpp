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

// A screen as a plain value: a few regions, each holding a few shapes, with no coordinates. Each
// front end draws each shape once, in its own way, so a new screen needs no front-end code.
namespace minowell::view {

enum class Tone : std::uint8_t { plain, quiet, accent, good, bad };

constexpr Colour colour_of(Tone tone) {
  constexpr auto colours =
      enum_table<Tone>(palette::text, palette::quiet, palette::accent, palette::good, palette::bad);
  return colours[tone];
}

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
  std::optional<double> fraction{};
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

/// The first row is the heading, and the first column names each row.
struct Table {
  std::vector<std::vector<std::string>> rows;

  bool operator==(const Table&) const = default;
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
  std::string placeholder{};
  /// The point that stands out; the last if left out.
  std::optional<int> marked{};
  /// Where not all points fit, the highest matter, and not the latest.
  bool peaks = false;

  bool operator==(const Chart&) const = default;
};

/// Two wells side by side.
struct Comparison {
  std::array<Board, 2> boards;
  std::array<std::string, 2> labels;

  bool operator==(const Comparison&) const = default;
};

struct Progress {
  std::string text;
  double fraction = 0;

  bool operator==(const Progress&) const = default;
};

using Block = std::variant<Menu, Headline, Figures, Table, Note, Board, Chart, Comparison, Progress>;

inline bool is_picture(const Block& block) {
  return std::holds_alternative<Board>(block) || std::holds_alternative<Chart>(block) ||
         std::holds_alternative<Comparison>(block);
}

/// Gives each block of a column its height, in any unit. A picture takes the room that is left; if
/// there is too little, the tallest block gives up what is missing, and scrolls.
template <class Length, class HeightOf>
auto allot_heights(const std::vector<Block>& blocks, Length room, Length gap, HeightOf height_of) {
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
  Table table{};
  /// An input method is composing this, after the field's text.
  std::string composition{};

  bool operator==(const Dialog&) const = default;
};

struct KeyLight {
  std::string key;
  bool lit = false;

  bool operator==(const KeyLight&) const = default;
};

/// Where a replay stands, and the keys that are down in it. A click along it comes back as a percentage.
struct Timeline {
  std::string state;
  std::string clock;
  double fraction = 0;
  std::vector<KeyLight> key_lights{};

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
  std::vector<Prompt> prompts{};
  /// A warning, over the top of everything.
  std::string notice{};
  std::optional<Timeline> timeline{};
  /// A line under a stage.
  std::string caption{};

  bool operator==(const View&) const = default;
};

/// Its own, or else the guide of what it shows.
inline const std::vector<Prompt>& prompts_of(const View& view) {
  if (!view.prompts.empty() || std::holds_alternative<Page>(view.body)) return view.prompts;
  const auto* const duel = std::get_if<Duel>(&view.body);
  return duel != nullptr ? duel->guide : std::get<Stage>(view.body).guide;
}

}  // namespace minowell::view
