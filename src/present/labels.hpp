#pragma once

#include <string>

#include "analysis/coach.hpp"
#include "base/language.hpp"
#include "bot/brain.hpp"
#include "settings/settings.hpp"
#include "store/record.hpp"
#include "store/warning.hpp"

// What things are called on the screen.
namespace minowell {

/// A player's own wording is left as they wrote it.
std::string title_of(const Translator& tr, const RuleSet& set);
/// Rules that are not built in carry a part of their hash, which tells their versions apart.
std::string title_of(const Translator& tr, const Category& category);
std::string summary_of(const Translator& tr, const RuleSet& set);

std::string mode_label(const Translator& tr, Mode::Kind kind);
std::string goal_label(const Translator& tr, const Mode& mode);
std::string mode_and_goal(const Translator& tr, const Mode& mode);
/// "Modern: Sprint, 40 rows".
std::string game_label(const Translator& tr, const Category& category);
/// "You won", and the like.
std::string verdict_of(const Translator& tr, const Record& game);

std::string opponent_label(const Translator& tr, const Opponent& opponent);
/// Short enough to stand beside a well.
std::string player_name(const Translator& tr, const Opponent& opponent, Seat seat);
std::string forfeit_text(const Translator& tr, const std::string& name, const bot::Forfeit& forfeit);
std::string no_key_releases(const Translator& tr);

std::string flaw_text(const Translator& tr, bot::Flaw flaw);
std::string review_summary(const Translator& tr, const bot::Review& review);

std::string on_or_off(const Translator& tr, bool on);
std::string command_label(const Translator& tr, Command command);

std::string warning_text(const Translator& tr, const Warning& warning);

}  // namespace minowell
