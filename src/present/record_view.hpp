#pragma once

#include <span>
#include <string>

#include "base/language.hpp"
#include "store/record.hpp"
#include "view/view.hpp"

// How finished games are shown.
namespace minowell {

/// What the game counts by: the rounds of a match, the time of a race that was won, or else its score.
view::Figure result_of(const Translator& tr, const Record& game);
/// The same in a list, with a star for a game that is not plain.
std::string starred_result(const Translator& tr, const Record& game);
/// How much better or worse one is than the other.
std::string margin_text(const Translator& tr, const Record& game, const Record& other);
/// "continued, chosen seed", or nothing for a plain game.
std::string marks_text(const Translator& tr, const Record& game);

/// The share of pieces with no extra press, and the extra presses.
std::array<view::Figure, 2> finesse_figures(const Translator& tr, const std::optional<Finesse>& finesse,
                                            int pieces);

/// Of games from one category, the earliest first.
view::Chart progress_chart(const Translator& tr, std::span<const Record> games);

}  // namespace minowell
