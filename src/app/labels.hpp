#pragma once

#include <string>

#include "app/context.hpp"

// What things are called on the screen.
namespace minowell {

/// A player's own wording is left as they wrote it.
std::string title_of(const Translator& tr, const RuleSet& set);
std::string summary_of(const Translator& tr, const RuleSet& set);

std::string mode_label(const Translator& tr, Mode::Kind kind);
std::string goal_label(const Translator& tr, const Mode& mode);
/// "Modern — Sprint, 40 rows".
std::string game_label(const Translator& tr, const RuleSet& set, const Mode& mode);

std::string key_label(const Context& context, Key key);
std::string command_label(const Translator& tr, Command command);

std::string trouble_text(const Translator& tr, const Trouble& trouble);

}  // namespace minowell
