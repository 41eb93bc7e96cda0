#pragma once

#include <span>
#include <string>

#include "base/language.hpp"
#include "store/record.hpp"
#include "view/view.hpp"

// These functions present finished games, for the result screen and the records.
namespace minowell {

/// Returns the game's result: the rounds of a versus match, the time of a completed race, or else the score.
view::Figure result_of(const Translator& tr, const Record& game);
/// Returns the result for a list, with an asterisk if `marks_text` has anything to say about the game.
std::string starred_result(const Translator& tr, const Record& game);
/// Returns the difference between two results, in seconds for a race and otherwise in points.
std::string margin_text(const Translator& tr, const Record& game, const Record& other);
/// Lists what was unusual about a game, as in "continued, chosen seed". The text is empty for an ordinary
/// game.
std::string marks_text(const Translator& tr, const Record& game);

/// Returns two figures: the percentage of pieces placed with no extra key press, and the number of extra
/// presses.
std::array<view::Figure, 2> finesse_figures(const Translator& tr, const std::optional<Finesse>& finesse,
                                            int pieces);

/// Charts the results of `games`, which must belong to one category and start with the earliest.
view::Chart progress_chart(const Translator& tr, std::span<const Record> games);

}  // namespace minowell
