#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/enum_table.hpp"
#include "base/key.hpp"
#include "engine/shape.hpp"
#include "view/skin.hpp"

// The shapes of a view that show a game: wells and their panels.
namespace minowell::view {

struct Prompt {
  std::vector<std::string> keys;
  std::string label;
  /// The key that a click on it stands for. Moves, and hints of several keys, have none.
  std::optional<Key> on_click{};

  bool operator==(const Prompt&) const = default;
};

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

struct Board {
  Skin skin{};
  int columns = 0;
  int rows = 0;
  /// Rows above the well that are in view too.
  int hidden_rows_shown = 0;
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

  bool operator==(const Board&) const = default;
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
  return enum_table<Figure::Role>(skin.value, skin.score, skin.level, palette::good,
                                  palette::bad)[figure.role];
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
  std::vector<Prompt> prompts;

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
  Board board;
  std::vector<Panel> left;
  std::vector<Panel> right;
  /// Empty if a panel has it. A view's own hints take its place.
  std::vector<Prompt> guide{};

  bool operator==(const Stage&) const = default;
};

/// Two wells side by side, with narrow panels.
struct Duel {
  std::array<Stage, 2> sides;
  std::vector<Prompt> guide{};

  bool operator==(const Duel&) const = default;
};

}  // namespace minowell::view
