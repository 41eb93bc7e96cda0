#pragma once

#include <string>
#include <vector>

#include "analysis/run.hpp"
#include "base/language.hpp"
#include "store/game_store.hpp"
#include "view/page.hpp"

// These functions present a game that has just ended. A `ranking` is null until the game has been stored.
namespace minowell {

/// Says in a sentence why the game ended, or for a match, whom it was against.
std::string ending_text(const Translator& tr, const Record& game, const Match& end);

/// Shows the result, with the gap to the player's best.
view::Headline result_headline(const Translator& tr, const Record& game, const Match& end,
                               const Ranking* ranking);

/// Returns the four figures that say most about a solo game of that kind. None of them is zero.
view::Figures main_figures(const Translator& tr, const Record& game, const RuleSet& set);
/// Lists the game's clears and finesse faults, as in "Quad ×9, Single ×2".
std::string clears_text(const Translator& tr, const Record& game, const ScoringRules& scoring);

/// Compares the players of a match: side by side if they are two in versus, and otherwise in the order of
/// their places.
view::Block players_compared(const Translator& tr, const Replay& replay, const Match& end);
view::Item round_item(const Translator& tr, const Replay& replay, const RoundSummary& round, int number);

}  // namespace minowell
