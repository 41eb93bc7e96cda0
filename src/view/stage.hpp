#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "base/enum_table.hpp"
#include "base/key.hpp"
#include "engine/shape.hpp"
#include "view/effect.hpp"
#include "view/joins.hpp"
#include "view/skin.hpp"

// These plain values describe the part of a view that shows a game: the board, its tiles, and the panels
// beside it. src/present builds them from the engine's state, and the front ends draw them.
namespace minowell::view {

/// A prompt tells the player which keys do something, as in "Esc: Back".
struct Prompt {
  std::vector<std::string> keys;
  std::string label;
  /// A click on the prompt acts as this key. Prompts that move a piece, or that put several keys on one cap,
  /// cannot be clicked.
  std::optional<Key> on_click{};

  bool operator==(const Prompt&) const = default;
};

/// A tile is one drawn cell of a piece or of the stack.
struct Tile {
  /// An outline shows where the next piece should go, and a target, more faintly, where a later one should.
  enum class Role : std::uint8_t { locked, falling, ghost, stuck, outline, target };

  Cell at;
  Colour colour;
  char letter = 'X';
  Role role = Role::locked;
  /// While the stack collapses after a line clear, the tile is drawn this many rows above its cell.
  double lift = 0;
  /// The opacity is below 1 while a tile fades away.
  double opacity = 1;
  /// If the skin connects pieces, the tile merges with these neighbours.
  Joins joins{};
  /// A ghost is filled in by this much, from 0 for its usual look to 1 for its strongest.
  double fill = 0;
  /// An outline or a target may carry a letter or a digit.
  char mark = '\0';

  bool operator==(const Tile&) const = default;
};

/// Returns the width and height of a group of tiles whose bounding box starts at (0, 0).
inline Cell size_of(const std::vector<Tile>& tiles) {
  Cell size;
  for (const Tile& tile : tiles) size = {std::max(size.x, tile.at.x + 1), std::max(size.y, tile.at.y + 1)};
  return size;
}

struct Board {
  Skin skin{};
  int columns = 0;
  int rows = 0;
  /// This many of the hidden rows above the board are drawn too.
  int hidden_rows_shown = 0;
  /// Later tiles are drawn over earlier ones.
  std::vector<Tile> tiles{};
  std::vector<Glow> glows{};
  std::vector<Particle> particles{};
  Aura aura{};
  /// A hard drop or a wall has pushed the whole board this far out of place.
  Offset push{};
  /// The stack is near the top.
  bool danger = false;
  /// The garbage meter shows this many waiting lines. Without a value there is no meter.
  std::optional<int> garbage{};
  /// This many of those lines are still travelling, and the rest are ready to rise.
  int garbage_travelling = 0;
  /// If the whole board does not fit, the front end scrolls to keep this cell in view.
  Cell focus{};
  Banner banner{};
  /// The watermark is a faint number behind the tiles.
  std::string watermark{};
  /// These prompts are listed behind the tiles.
  std::vector<Prompt> keys{};
  /// The front end reports a click on the board as a `Click` that names the cell.
  bool clickable = false;

  bool operator==(const Board&) const = default;
};

/// A `Pieces` panel shows pieces outside the board, such as the next queue or the held piece.
struct Pieces {
  std::string label;
  /// The bounding box of each piece starts at (0, 0).
  std::vector<std::vector<Tile>> pieces;
  /// The panel reserves this many slots of this size, so that nothing moves as pieces come and go.
  int slots = 1;
  Cell slot_size;

  bool operator==(const Pieces&) const = default;
};

/// A `Counts` panel shows how many pieces of each kind have been dealt.
struct Counts {
  std::string label;
  std::vector<std::pair<std::vector<Tile>, std::string>> pieces;

  bool operator==(const Counts&) const = default;
};

/// A figure is a value with a label, such as the score or the time.
struct Figure {
  /// The `main` figure is the one that a mode is played for, and is drawn large.
  enum class Role : std::uint8_t { plain, score, level, ahead, behind, grade, main };

  std::string label;
  std::string value;
  Role role = Role::plain;
  /// A progress bar, from 0 to 1, shows how near the next level or the goal is.
  std::optional<double> progress{};

  bool operator==(const Figure&) const = default;
};

inline Colour colour_of(const Figure& figure, const Skin& skin) {
  return enum_table<Figure::Role>(skin.value, skin.score, skin.level, palette::good, palette::bad,
                                  skin.accent(), skin.value)[figure.role];
}

/// A callout announces the latest clear, such as "T-spin", "Double" and "Combo ×2". The rest of the time it
/// is a gap.
struct Callout {
  std::string lead{};
  std::string name{};
  std::vector<std::string> notes{};
  /// A clear that is worth more has a colour, and is written large.
  std::optional<Colour> colour{};
  double age = 0;
  /// The badge stays for as long as a back-to-back chain lasts.
  std::string badge{};

  bool operator==(const Callout&) const = default;
};

/// A guide lists the game's key prompts in a panel.
struct Guide {
  std::vector<Prompt> prompts;

  bool operator==(const Guide&) const = default;
};

/// A palette offers tiles to paint with. A click on one is reported as that item of the menu `Palette::id`.
struct Palette {
  static constexpr int id = 50;

  std::string label;
  std::vector<Tile> tiles;
  int chosen = 0;

  bool operator==(const Palette&) const = default;
};

/// A gap takes up the spare room in its column.
struct Gap {
  bool operator==(const Gap&) const = default;
};

using Panel = std::variant<Pieces, Counts, Figure, Callout, Guide, Palette, Gap>;

inline bool stretches(const Panel& panel) {
  return std::holds_alternative<Gap>(panel) || std::holds_alternative<Callout>(panel);
}

/// A tool is a key of practice or the editor, with "On" or "Off" as its state if it is a toggle.
struct Tool {
  Prompt prompt;
  std::string state{};

  bool operator==(const Tool&) const = default;
};

/// A stage is a board with a column of panels on each side.
struct Stage {
  Board board;
  std::vector<Panel> left;
  std::vector<Panel> right;
  /// These prompts go under the stage, unless the view has prompts of its own. The list is empty if a `Guide`
  /// panel shows them.
  std::vector<Prompt> guide{};
  /// Tools get a panel of their own, which also has room for the view's caption.
  std::vector<Tool> tools{};

  bool operator==(const Stage&) const = default;
};

/// Returns the prompts of the stage's `Guide` panel, if it has one.
inline std::span<const Prompt> guide_panel_of(const Stage& stage) {
  for (const std::vector<Panel>* const column : {&stage.left, &stage.right}) {
    for (const Panel& panel : *column) {
      if (const auto* const guide = std::get_if<Guide>(&panel)) return guide->prompts;
    }
  }
  return {};
}

}  // namespace minowell::view
