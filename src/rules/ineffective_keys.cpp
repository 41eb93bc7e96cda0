#include "rules/ineffective_keys.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "rules/stored_names.hpp"

namespace minowell {
namespace {

/// Each function whose name begins with `why` returns the reason that a key has no effect, or an empty string
/// if it has one.
struct IneffectiveKeyFinder {
  const RuleFile& file;
  const RuleSet& set;
  bool skin_shows_colours;
  const Rules& rules = *set.rules;

  std::string why(const TomlField& field) const {
    const std::vector<std::string_view> parts = split(field.key(), '.');
    if (is_default(field)) return "";
    if (parts[0] == "pieces") return why_for_pieces(field, parts);
    if (parts[0] == "kicks") return why_for_kicks(parts[1]);
    if (parts[0] == "scoring") return why_for_scoring(parts[1]);
    if (parts[0] == "keys" && !rules.allows(action_names.find(parts[1]).value()))
      return "[moves] does not allow this move";
    if (field.key() == "look.sky_rows" && rules.board.hidden_rows == 0) return "well.hidden_rows is 0";
    if (field.key() == "well.fade_ms" && set.look.stack != StackVisibility::fading)
      return R"(well.stack is not "fading")";
    if (field.key() == "end.modes" && !set.has_modes) return "end.winning_lines takes the place of the modes";
    return why_for_timing(parts[0], field.key());
  }

  /// Returns the letters of the pieces that a value for all pieces does not reach, as they have another of
  /// their own. A file that gives some of those itself means them as exceptions.
  std::string pieces_missed_by(const TomlField& shared) const {
    const std::vector<std::string_view> parts = split(shared.key(), '.');
    if (parts[0] != "pieces" || parts.size() != 2) return "";
    std::string all;
    std::string inherited;
    for (const PieceRules& kind : rules.pieces) {
      const TomlField* const own = file.find(piece_key(kind.letter, parts[1]));
      if (own == nullptr) continue;
      all += kind.letter;
      if (own->place().file != shared.place().file && *own != shared) inherited += kind.letter;
    }
    return all.size() == rules.pieces.size() && !is_default(shared) ? all : inherited;
  }

  std::string why_for_pieces(const TomlField& field, const std::vector<std::string_view>& parts) const {
    if (parts.size() == 3 && !rules.kind_with_letter(upper_case(parts[1]).front()))
      return "this piece is not in dealer.pieces";
    if (parts.back() == "colour" && !skin_shows_colours)
      return "this look.skin draws all pieces in one colour";
    if (parts.back() == "spins" && field.flag() && rules.scoring.spin.empty()) return "scoring.spin is empty";
    return "";
  }

  std::string why_for_kicks(std::string_view table) const {
    const auto uses_it = [&](const PieceRules& kind) {
      return lower_case(piece_field(file, kind.letter, "kicks").text()) == table;
    };
    return std::ranges::none_of(rules.pieces, uses_it) ? "no piece has these kicks" : "";
  }

  std::string why_for_scoring(std::string_view key) const {
    const ScoringRules& scoring = rules.scoring;
    if ((key == "spin" || key == "mini") && std::ranges::none_of(rules.pieces, &PieceRules::spins))
      return "no piece has spins = true";
    if (key == "mini" && scoring.spin.empty()) return "scoring.spin is empty";
    if (key == "back_to_back_empty_well" && scoring.back_to_back_percent == 0)
      return "scoring.back_to_back_percent is 0";
    if (key == "drop_row" && !rules.allows(Action::hard_drop)) return R"(moves.drop is "none")";
    return "";
  }

  std::string why_for_timing(std::string_view table, std::string_view key) const {
    if (table == (rules.timing == Timing::timers ? "frames" : "timers"))
      return "moves.pace does not use this table";
    if (key.starts_with("timers.lock_") && rules.timers.lock != TimerRules::Lock::delay)
      return R"(timers.lock is not "delay")";
    if (key == "timers.down_repeat_ms" && rules.timers.soft_drop != TimerRules::SoftDrop::repeats)
      return R"(timers.held_down is not "repeats")";
    return "";
  }
};

}  // namespace

std::vector<std::string> ineffective_keys(const RuleFile& file, const RuleSet& set, bool skin_shows_colours) {
  const IneffectiveKeyFinder finder{file, set, skin_shows_colours};
  std::vector<std::string> warnings;
  for (const TomlField* const field : file.own_fields()) {
    const auto warn = [&](const std::string& words) {
      warnings.emplace_back(InputError(field->place(), field->key() + " has no effect" + words).what());
    };
    if (const std::string why = finder.why(*field); !why.empty()) {
      warn(": " + why);
    } else if (const std::string missed = finder.pieces_missed_by(*field); !missed.empty()) {
      warn(fmt::format(" on {}: a piece's own value comes first, so set it under [pieces.{}]",
                       fmt::join(missed, ", "), missed.front()));
    }
  }
  return warnings;
}

}  // namespace minowell
