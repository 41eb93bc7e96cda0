#pragma once

#include <span>
#include <vector>

#include "analysis/run.hpp"
#include "base/language.hpp"
#include "store/record.hpp"
#include "view/page.hpp"

// These functions chart one game, or many. A list of games must belong to one category, and start with the
// earliest.
namespace minowell {

/// Charts the games' results, which are times in a race and otherwise scores.
view::Chart progress_chart(const Translator& tr, std::span<const Record> games);
view::Chart pps_chart(const Translator& tr, std::span<const Record> games);
view::Chart finesse_chart(const Translator& tr, std::span<const Record> games);

/// Charts the speed through a run, beside that of the `best` run before it, and points out the slowest piece.
/// A race also gets a table of its splits. The best run is empty if there is none.
view::Chart speed_chart(const Translator& tr, const Run& run, const Run& best, bool race);

}  // namespace minowell
