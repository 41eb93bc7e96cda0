#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/colour.hpp"
#include "base/enum_table.hpp"
#include "base/key.hpp"
#include "engine/rules.hpp"
#include "rules/rule_file.hpp"
#include "rules/stored_names.hpp"

// This header turns a rule file into a checked `RuleSet`, and lists the modes and goals that a player can
// choose.

namespace minowell {

enum class SkinName : std::uint8_t { glossy, outline, console, paper, neon, text_mode, arcade };

inline constexpr auto skin_names =
    names<SkinName>("glossy", "outline", "console", "paper", "neon", "text-mode", "arcade");

enum class PanelName : std::uint8_t {
  next,
  hold,
  morphs,
  score,
  rank,
  level,
  speed,
  lines,
  time,
  pps,
  counts,
  drought,
  keys,
  callouts,
  gap,
};

inline constexpr auto panel_names =
    names<PanelName>("next", "hold", "morphs", "score", "rank", "level", "speed", "lines", "time", "pace",
                     "counts", "drought", "keys", "callouts", "gap");

/// The stack can be hidden from the player, at once or a while after each piece has locked.
enum class StackVisibility : std::uint8_t { visible, fading, invisible };

/// These say in what form the Inside view writes the falling piece and the cells of the board.
enum class PieceForm : std::uint8_t { table, coordinates, bits };
enum class CellForm : std::uint8_t { letters, numbers, flags, flags_and_piece };

/// A `Look` says how a rule set is shown. The engine never sees it.
struct Look {
  SkinName skin = SkinName::glossy;
  bool ghost = false;
  int hidden_rows_shown = 0;
  bool last_level_is_max = false;
  StackVisibility stack = StackVisibility::visible;
  Millis fade_after{};
  PieceForm piece_form = PieceForm::table;
  CellForm cell_form = CellForm::letters;
  std::vector<PanelName> left;
  std::vector<PanelName> right;
  /// The colours are keyed by the letter of the piece.
  std::map<char, Colour> colours;

  bool operator==(const Look&) const = default;
};

/// A `RuleSet` holds all that a rule file says: the rules for the engine, and how to present them.
struct RuleSet {
  enum class Group : std::uint8_t { today, tutorials, own };

  std::string name;
  std::string title;
  std::string summary;
  Group group = Group::own;
  std::shared_ptr<const Rules> rules;
  bool has_modes = false;
  Look look;
  std::map<Action, std::vector<Key>> keys;
  /// The text is a complete rule file that gives all of the above, for a replay to carry.
  std::string text;
  /// This is the hash that `RuleFile::variant` returns.
  std::uint32_t variant = 0;
};

/// Throws an InputError for any value that the engine could not play.
RuleSet read_rule_set(const RuleFile& file);

/// These modes are for one player.
inline constexpr std::array solo_modes{Mode::Kind::marathon, Mode::Kind::sprint, Mode::Kind::ultra,
                                       Mode::Kind::dig, Mode::Kind::zen};

/// Returns the goals that a player can choose among, in the menu's order.
std::vector<int> goals_of(Mode::Kind kind);
/// Returns the mode with its usual goal.
Mode default_mode(Mode::Kind kind);
/// Returns the mode for a player who does not ask for one.
Mode default_mode(const RuleSet& set);

/// Reads a mode from the words of a command line or a scenario. Throws an InputError if the rule set does not
/// offer it.
Mode read_mode(const RuleSet& set, std::string_view name, std::optional<std::string_view> goal);

}  // namespace minowell
