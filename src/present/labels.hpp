#pragma once

#include <string>

#include "base/language.hpp"
#include "bot/brain.hpp"
#include "settings/settings.hpp"
#include "store/record.hpp"
#include "store/warning.hpp"

// These functions give the on-screen names of rule sets, modes, opponents, commands and warnings, in the
// player's language.
namespace minowell {

/// Translates the title of a built-in rule set. The title of a player's own is left as they wrote it.
std::string title_of(const Translator& tr, const RuleSet& set);
/// Adds part of the hash to the title of rules that are not built in, to tell their versions apart.
std::string title_of(const Translator& tr, const Category& category);
std::string summary_of(const Translator& tr, const RuleSet& set);

std::string mode_label(const Translator& tr, Mode::Kind kind);
std::string goal_label(const Translator& tr, const Mode& mode);
std::string mode_and_goal(const Translator& tr, const Mode& mode);
/// Returns a label such as "Modern: Sprint, 40 lines".
std::string game_label(const Translator& tr, const Category& category);
/// Returns a label of a word or two, such as "Sprint" or "Tower".
std::string short_label(const Translator& tr, const Category& category);
/// Returns how the game came out, such as "Finished", "Game over" or "You won".
std::string verdict_of(const Translator& tr, const Record& game);

std::string opponent_label(const Translator& tr, const Player& opponent, int seats = 2);
/// Returns a sentence on how a tuned bot plays at that skill, which runs from 1 to `bot::highest_skill`.
std::string skill_description(const Translator& tr, int skill);
/// Returns the name of one of two people at this machine.
std::string person_name(const Translator& tr, Seat seat);
/// Returns a name that is short enough to fit beside a board.
std::string player_name(const Translator& tr, const Replay& replay, Seat seat);
std::string place_text(int place);
std::string forfeit_text(const Translator& tr, const std::string& name, const bot::Forfeit& forfeit);
/// Explains that two people cannot play in a terminal that does not report key releases.
std::string needs_key_releases_text(const Translator& tr);

/// Joins the parts with the language's own comma.
std::string listed(const Translator& tr, const std::vector<std::string>& parts);
/// Says why a game was lost on the board, or nothing if it ended in another way.
std::string cause_of_loss(const Translator& tr, Ending ending);

std::string on_or_off(const Translator& tr, bool on);
std::string command_label(const Translator& tr, Command command);

std::string warning_text(const Translator& tr, const Warning& warning);

}  // namespace minowell
