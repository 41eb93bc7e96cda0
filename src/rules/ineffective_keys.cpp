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
    if (parts[0] == "dealer") return why_for_randomizer(parts[1]);
    if (parts[0] == "attack") return why_for_attack(parts[1]);
    if (parts[0] == "grades") return why_for_grades(parts[1]);
    if (field.key() == "moves.initial_hold" && !rules.moves.hold) return "moves.hold is false";
    if (field.key() == "look.ghost_below_level" && !set.look.ghost) return "look.ghost is false";
    if (field.key() == "end.winning_level" && rules.end.winning_level > rules.levels.last)
      return "it is above levels.last";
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
    if ((key == "spin" || key == "mini") && scoring.immobile == Spin::none &&
        std::ranges::none_of(rules.pieces, &PieceRules::spins))
      return "no piece has spins = true";
    if ((key == "rows" || key == "combo" || key == "times" || key == "down_row") &&
        scoring.formula != ScoringRules::Formula::tables)
      return R"(scoring.formula is not "tables")";
    if ((key == "mini" || key == "immobile") && scoring.spin.empty()) return "scoring.spin is empty";
    if (key == "back_to_back_empty_well" && scoring.back_to_back_percent == 0)
      return "scoring.back_to_back_percent is 0";
    if (key == "drop_row" && !rules.allows(Action::hard_drop)) return R"(moves.drop is "none")";
    return "";
  }

  std::string why_for_randomizer(std::string_view key) const {
    using Method = RandomizerRules::Method;
    const RandomizerRules& randomizer = rules.randomizer;
    if ((key == "history" || key == "rolls") && randomizer.method != Method::history)
      return R"(dealer.method is not "history")";
    if (key != "reroll_shifts") return "";
    if (randomizer.method != Method::reroll) return R"(dealer.method is not "reroll")";
    return randomizer.reroll_shifts.empty() ? "it needs one number for each letter of dealer.pieces" : "";
  }

  std::string why_for_attack(std::string_view key) const {
    if (!set.has_versus()) return R"(attack.versus is "no")";
    if ((key == "spin" || key == "mini") && rules.scoring.spin.empty()) return "scoring.spin is empty";
    return key == "grows_after_ms" && rules.attack.doubles_in == Millis::zero() ? "attack.doubles_in_ms is 0"
                                                                                : "";
  }

  std::string why_for_grades(std::string_view key) const {
    const GradeRules& grades = rules.grades;
    if (grades.scores.empty()) return "grades.scores is empty";
    const bool has_top = grades.names.size() > grades.scores.size();
    return key != "scores" && !has_top ? "the top grade needs both grades.top and grades.checkpoints" : "";
  }

  std::string why_for_timing(std::string_view table, std::string_view key) const {
    if (table == (rules.timing == Timing::timers ? "frames" : "timers"))
      return "moves.pace does not use this table";
    const LifeCycleRules& life = rules.life;
    if ((key.ends_with(".lock_moves") && life.lock != LifeCycleRules::Lock::move_reset) ||
        (key.find(".lock_delay") != std::string_view::npos &&
         life.lock == LifeCycleRules::Lock::blocked_fall))
      return fmt::format(R"({}.lock is not "delay")", table);
    // A file that sets both may have had its list from another, so only a speed that it inherits is news.
    if (key == "timers.fall_us" && life.rising_gravity.speed > 0 &&
        file["timers.speed"].place().file != file[key].place().file)
      return "timers.speed takes its place";
    if (key.starts_with("timers.speed_") && life.rising_gravity.speed == 0) return "timers.speed is 0";
    if (key == "frames.fall" && !is_default(file["frames.gravity"])) return "frames.gravity takes its place";
    if (key == "timers.down_base_ms" && rules.timers.soft_drop != TimerRules::SoftDrop::speeds_up)
      return R"(timers.held_down is not "speeds-up")";
    if (key.starts_with("frames.down_") && rules.frames.soft_drop != FrameRules::SoftDrop::repeats)
      return R"(frames.held_down is not "repeats")";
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
