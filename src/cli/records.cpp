#include "cli/records.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <limits>

#include "cli/commands.hpp"
#include "platform/system.hpp"
#include "present/labels.hpp"
#include "present/number_text.hpp"
#include "present/record_view.hpp"
#include "store/record_export.hpp"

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
    if (!game.grade.empty()) notes = {"grade " + game.grade, fmt::format("level {}", game.level)};
    if (game.is_match()) {
      notes.push_back(opponent_label(tr, game.opponent, game.seats));
      notes.push_back(versus && game.seats == 2 ? result_of(tr, game).value
                                                : fmt::format("place {} / {}", game.place, game.seats));
    }
    if (versus || (game.category.race && !game.is_match() && !is_win(game.ending)))
      notes.emplace_back(is_win(game.ending) ? "won" : "lost");
    if (std::string marks = marks_text(tr, game); !marks.empty()) notes.push_back(std::move(marks));
    fmt::print(
        row, game.id, date_text(game.date), number_text(game.score), game.lines, game.pieces,
        clock_text(game.time, 2),
        game_label(tr, game.category) + (notes.empty() ? "" : fmt::format(" ({})", fmt::join(notes, ", "))));
  }
}

/// The games are read a batch at a time, so that a slow reader of the output never keeps a game from being
/// stored.
void for_each_game(RecordReader& records, std::int64_t limit, const RecordVisitor& visit) {
  constexpr std::int64_t batch_size = 2000;
  std::optional<std::int64_t> last_id;
  for (std::vector<Record> batch; limit > 0; limit -= std::ssize(batch), last_id = batch.back().id) {
    const std::int64_t wanted = std::min(limit, batch_size);
    records.read([&](Database& database) {
      batch = last_id ? database.history_after(*last_id, wanted) : database.history(0, wanted);
    });
    if (batch.empty()) return;
    for (const Record& game : batch) visit(game);
  }
}

void print_table(RecordReader& records, std::int64_t limit) {
  std::vector<Record> games;
  std::vector<CategorySummary> summaries;
  std::int64_t unknown = 0;
  records.read([&](Database& database) {
    games = database.history(0, limit);
    summaries = database.summaries();
    unknown = database.games_of_newer_versions();
  });
  if (unknown > 0)
    print_error(fmt::format("{} from a newer version cannot be listed", plural(unknown, "game")));
  std::vector<Record> bests;
  for (const CategorySummary& summary : summaries) {
    if (summary.best) bests.push_back(*summary.best);
  }
  if (games.empty() && summaries.empty() && unknown == 0) fmt::print("No games have been finished yet.\n");
  if (!bests.empty()) print_games("Bests", bests);
  if (!games.empty()) print_games(bests.empty() ? "Latest games" : "\nLatest games", games);
}

}  // namespace

void print_warnings(const Warnings& warnings) {
  for (const Warning& warning : warnings) print_error(warning_text(Translator(), warning));
}

RecordReader::RecordReader() : importer_(platform::data_folder()) {
  Warnings warnings;
  importer_.import_leftovers(warnings);
  print_warnings(warnings);
}

void RecordReader::read(const DatabaseFile::Work& work) {
  use([&](JournalImporter& records, Warnings& warnings) { records.read(work, warnings); });
}

void RecordReader::use(const std::function<void(JournalImporter&, Warnings&)>& work) {
  Warnings warnings;
  try {
    work(importer_, warnings);
  } catch (const InputError&) {
    print_warnings(warnings);
    throw;
  }
  print_warnings(warnings);
}

int print_scores(const ScoreOptions& options) {
  if (options.json && options.csv) throw InputError("--json and --csv exclude each other");
  RecordReader records;
  if (!options.json && !options.csv) {
    print_table(records, options.limit.value_or(games_in_the_table));
    return 0;
  }
  const RecordSource games = [&](const RecordVisitor& visit) {
    for_each_game(records, options.limit.value_or(std::numeric_limits<unsigned>::max()), visit);
  };
  (options.json ? write_records_json : write_records_csv)(
      games, [](std::string_view text) { fmt::print("{}", text); });
  return 0;
}

}  // namespace minowell::cli
