#pragma once

#include <string>

#include "app/context.hpp"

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
std::string verdict_of(const Translator& tr, Ending ending);

std::string key_label(const Context& context, Key key);
std::string command_label(const Translator& tr, Command command);

std::string trouble_text(const Translator& tr, const Trouble& trouble);

}  // namespace minowell
