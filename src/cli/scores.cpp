#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/commands.hpp"
#include "cli/records.hpp"
#include "play/labels.hpp"
#include "store/record_export.hpp"
#include "view/number_text.hpp"
#include "view/record_view.hpp"

namespace minowell::cli {
namespace {

constexpr int games_in_the_table = 20;

void print_games(std::string_view heading, const std::vector<Record>& games) {
  const Translator tr;
  // The name comes last, as it is the one column whose width cannot be known.
  constexpr std::string_view row = "{:>6}  {:<16}  {:>11}  {:>5}  {:>6}  {:>10}  {}\n";
  fmt::print("{}\n", heading);
  fmt::print(row, "id", "date", "score", "lines", "pieces", "time", "game");
  for (const Record& game : games) {
    std::vector<std::string> notes;
    const bool versus = game.category.mode.versus();
    if (versus) notes = {opponent_label(tr, game.opponent), result_of(tr, game).value};
    if (versus || (game.category.race && !is_win(game.ending)))
      notes.emplace_back(is_win(game.ending) ? "won" : "lost");
    if (std::string marks = marks_text(tr, game); !marks.empty()) notes.push_back(std::move(marks));
    fmt::print(
        row, game.id, date_text(game.date), grouped(game.score), game.lines, game.pieces,
        clock_text(game.time, 2),
        game_label(tr, game.category) + (notes.empty() ? "" : fmt::format(" ({})", fmt::join(notes, ", "))));
  }
}

}  // namespace

int print_scores(const ScoreOptions& options) {
  if (options.json && options.csv) throw Fault("--json and --csv exclude each other");
  const bool table = !options.json && !options.csv;
  const std::int64_t usual_limit = table ? games_in_the_table : -1;
  std::vector<Record> games;
  std::vector<CategorySummary> summaries;
  read_records([&](Database& database) {
    games = database.history(0, options.limit ? std::int64_t{*options.limit} : usual_limit);
    summaries = database.summaries();
  });
  if (!table) {
    fmt::print("{}", options.json ? records_json(games) : records_csv(games));
    return 0;
  }
  std::vector<Record> bests;
  for (const CategorySummary& summary : summaries) {
    if (summary.best) bests.push_back(*summary.best);
  }
  if (games.empty() && summaries.empty()) fmt::print("No games have been finished yet.\n");
  if (!bests.empty()) print_games("Bests", bests);
  if (!games.empty()) print_games(bests.empty() ? "Latest games" : "\nLatest games", games);
  return 0;
}

}  // namespace minowell::cli
