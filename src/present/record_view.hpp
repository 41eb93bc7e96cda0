#pragma once

#include <span>
#include <string>

#include "base/language.hpp"
#include "store/database.hpp"
#include "view/view.hpp"

// These functions present finished games, for the result screen and the records.
namespace minowell {

/// Returns the game's result: its place in a free-for-all, its grade, its rounds in a duel, the time of a
/// completed race, or else the score.
view::Figure result_of(const Translator& tr, const Record& game);
/// Returns the result for a list, with an asterisk if `marks_text` has anything to say about the game.
std::string starred_result(const Translator& tr, const Record& game);
/// Returns how far a result is from another, with its sign, in seconds for a race and otherwise in points.
std::string margin_text(const Record& game, const Record& other);
/// Lists what was unusual about a game, as in "continued, chosen seed". The text is empty for an ordinary
/// game.
std::string marks_text(const Translator& tr, const Record& game);

/// Returns the mean result of the last five of these ranked games, or nothing if they are too few.
std::string mean_result(std::span<const Record> games);

/// Shows the percentage of pieces that were placed with no extra key press.
view::Figure finesse_figure(const Translator& tr, const std::optional<Finesse>& finesse, int pieces);

/// Returns the label that best tells a game apart from its neighbours in the history.
std::string history_label(const Translator& tr, const Record& game);
/// Shows how a game in the history came out, with the figures that apply to it.
std::vector<view::Block> game_details(const Translator& tr, const Record& game);

view::Figures total_figures(const Translator& tr, std::span<const CategorySummary> summaries);
view::Table most_played(const Translator& tr, std::span<const CategorySummary> summaries);

}  // namespace minowell
