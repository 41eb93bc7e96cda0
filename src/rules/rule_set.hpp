#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/colour.hpp"
#include "base/enum_table.hpp"
#include "base/key.hpp"
#include "engine/rules.hpp"
#include "rules/rule_file.hpp"
#include "rules/stored_names.hpp"

// This header turns a rule file into a checked `RuleSet`.

namespace minowell {

/// A command, a link or a room that names no rule set gets this one.
inline constexpr const char* default_rules_name = "modern";

enum class SkinName : std::uint8_t { glossy, outline, console, paper, neon, text_mode, arcade, gem, flat };

inline constexpr auto skin_names =
    names<SkinName>("glossy", "outline", "console", "paper", "neon", "text-mode", "arcade", "gem", "flat");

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
  grade,
  quad_rate,
  burn,
};

inline constexpr auto panel_names =
    names<PanelName>("next", "hold", "morphs", "score", "rank", "level", "speed", "lines", "time", "pace",
                     "counts", "drought", "keys", "callouts", "gap", "grade", "quad-rate", "burn");

/// The stack can be hidden from the player, at once or a while after each piece has locked.
enum class StackVisibility : std::uint8_t { visible, fading, invisible };

/// These say in what form the Inside view writes the falling piece and the cells of the board.
enum class PieceForm : std::uint8_t { table, coordinates, bits };
enum class CellForm : std::uint8_t { letters, numbers, flags, flags_and_piece };

/// A `Look` says how a rule set is shown. The engine never sees it.
struct Look {
  SkinName skin = SkinName::glossy;
  bool ghost = false;
  /// If this is not 0, the ghost goes when the game reaches this level.
  int ghost_below_level = 0;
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
  /// Each level has one row, and the rows repeat. A piece whose colour is in the first row takes the colour
  /// at the same place in its level's row.
  std::vector<std::vector<Colour>> level_colours{};

  bool operator==(const Look&) const = default;
};

/// A `RuleSet` holds all that a rule file says: the rules for the engine, and how to present them.
struct RuleSet {
  enum class Group : std::uint8_t { today, tutorials, own, machines };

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
  /// Games that start at different levels are ranked apart.
  bool ranks_starts_apart = false;

  bool has_versus() const { return rules->attack.versus != AttackRules::Versus::no; }
  bool only_versus() const { return rules->attack.versus == AttackRules::Versus::only; }
};

/// Throws an InputError for any value that the engine could not play.
RuleSet read_rule_set(const RuleFile& file);

/// Finds a rule set by its name in any letter case. If there is none, it throws an InputError, which uses
/// `kind` to say what was searched.
std::shared_ptr<const RuleSet> rule_set_called(std::string_view name,
                                               std::span<const std::shared_ptr<const RuleSet>> sets,
                                               std::string_view kind = "rule set");

}  // namespace minowell
