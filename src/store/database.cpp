#include "store/database.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "formats/engine_names.hpp"
#include "store/schema.hpp"

namespace minowell {
namespace {

using Values = std::vector<sqlite::Value>;

constexpr std::string_view category_columns = "rules, variant, mode, goal, title, has_modes, race";
constexpr std::string_view game_columns =
    "date_ms, marks, ending, seed, score, time_ms, lines, pieces, presses, first_level, level, "
    "singles, doubles, triples, fours, spins, longest_combo, emptied_wells, "
    "attack, wins, losses, opponent, opponent_level, opponent_name, extra_presses, faulty_pieces";
constexpr std::string_view is_category = "(rules, variant, mode, goal) = (?, ?, ?, ?)";

Values key_of(const Category& category) {
  return {category.rules, category.variant, mode_names[category.mode.kind], category.mode.goal};
}

Values joined(Values first, const Values& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

std::string places_for(const Values& values) {
  std::string places = "?";
  for (std::size_t i = 1; i < values.size(); ++i) places += ", ?";
  return places;
}

template <class Enum, std::size_t size>
Enum read_name(sqlite::Rows& row, const Names<Enum, size>& names) {
  const std::string name = row.text();
  if (const std::optional<Enum> value = names.find(name)) return *value;
  throw sqlite::Error("it holds the unknown word " + cited(name), true);
}

/// Whatever a damaged row holds, no figure is negative.
std::int64_t read_amount(sqlite::Rows& row, std::int64_t most = std::int64_t{1} << 53U) {
  return std::clamp<std::int64_t>(row.number(), 0, most);
}

int read_count(sqlite::Rows& row) {
  return static_cast<int>(read_amount(row, 2'000'000'000));
}

Millis read_span(sqlite::Rows& row) {
  return Millis{read_amount(row, 200'000'000'000'000)};
}

Category read_category(sqlite::Rows& row) {
  return {printable(row.text()),
          static_cast<std::uint32_t>(row.number()),
          {read_name(row, mode_names), read_count(row)},
          printable(row.text()),
          row.number() != 0,
          row.number() != 0};
}

/// In the order of `game_columns`.
Values values_of(const Record& game) {
  const Finesse finesse = game.finesse.value_or(Finesse{-1, -1});
  return {game.date.time_since_epoch().count(),
          game.marks.bits(),
          ending_names[game.ending],
          static_cast<std::int64_t>(game.seed),
          game.score,
          game.time.count(),
          game.lines,
          game.pieces,
          game.presses,
          game.first_level,
          game.level,
          game.clears[0],
          game.clears[1],
          game.clears[2],
          game.clears[3],
          game.spins,
          game.longest_combo,
          game.emptied_wells,
          game.attack,
          game.wins[0],
          game.wins[1],
          opponent_kinds[game.opponent.kind],
          game.opponent.level,
          game.opponent.name,
          finesse.extra_presses,
          finesse.faulty_pieces};
}

Record read_record(sqlite::Rows& row) {
  Record game{.id = row.number(),
              .category = read_category(row),
              .date = Date{read_span(row)},
              .marks = Marks::from_bits(read_count(row)),
              .ending = read_name(row, ending_names),
              .seed = static_cast<std::uint64_t>(row.number()),
              .score = read_amount(row),
              .time = read_span(row)};
  for (int* const count : {&game.lines, &game.pieces, &game.presses, &game.first_level, &game.level})
    *count = read_count(row);
  for (int& count : game.clears) count = read_count(row);
  for (int* const count : {&game.spins, &game.longest_combo, &game.emptied_wells, &game.attack})
    *count = read_count(row);
  for (int& count : game.wins) count = read_count(row);
  game.opponent = {read_name(row, opponent_kinds), read_count(row), printable(row.text())};
  if (const auto extra = static_cast<int>(row.number()); extra >= 0) game.finesse = {extra, read_count(row)};
  return game;
}

}  // namespace

Database::Database(const std::filesystem::path& path, std::function<bool()> keep_waiting)
    : connection_(path, std::move(keep_waiting)) {
  // A journal is removed once its game is here, so a commit must outlast a power cut.
  connection_.run("PRAGMA synchronous = EXTRA");
  migrate(connection_);
}

std::int64_t Database::add(const std::string& journal, const Record& record, std::string_view replay_file) {
  if (sqlite::Rows known = connection_.query("SELECT id FROM games WHERE journal = ?", {journal});
      known.next()) {
    return known.number();
  }
  const auto insert = [&](std::string_view table, const std::string& columns, const Values& values,
                          std::string_view more) {
    sqlite::Rows rows = connection_.query(fmt::format("INSERT INTO {} ({}) VALUES ({}) {} RETURNING rowid",
                                                      table, columns, places_for(values), more),
                                          values);
    rows.next();
    return rows.number();
  };
  const Category& category = record.category;
  const std::int64_t category_id =
      insert("categories", std::string(category_columns),
             joined(key_of(category),
                    {category.title, std::int64_t{category.has_modes}, std::int64_t{category.race}}),
             "ON CONFLICT DO UPDATE SET title = excluded.title");
  const sqlite::Value merit = record.merit() ? sqlite::Value(*record.merit()) : nullptr;
  const std::int64_t id = insert("games", fmt::format("journal, category, merit, {}", game_columns),
                                 joined({journal, category_id, merit}, values_of(record)), "");
  return insert("replays", "game, file", {id, sqlite::Blob{replay_file}}, "");
}

std::vector<Record> Database::records(const std::string& condition,
                                      const std::vector<sqlite::Value>& values) {
  std::vector<Record> found;
  for (sqlite::Rows rows = connection_.query(
           fmt::format("SELECT games.id, {}, {} FROM games JOIN categories ON category = categories.id {}",
                       category_columns, game_columns, condition),
           values);
       rows.next();) {
    found.push_back(read_record(rows));
  }
  return found;
}

std::vector<Record> Database::best(const Category& category, int most) {
  return records(
      fmt::format("WHERE {} AND merit IS NOT NULL ORDER BY merit DESC, games.id LIMIT ?", is_category),
      joined(key_of(category), {most}));
}

std::vector<Record> Database::progress(const Category& category, int most) {
  std::vector<Record> games = records(
      fmt::format("WHERE {} AND merit IS NOT NULL ORDER BY date_ms DESC, games.id DESC LIMIT ?", is_category),
      joined(key_of(category), {most}));
  std::ranges::reverse(games);
  return games;
}

std::vector<Record> Database::history(std::int64_t skipped, std::int64_t most) {
  return records("ORDER BY date_ms DESC, games.id DESC LIMIT ? OFFSET ?", {most, skipped});
}

std::vector<CategorySummary> Database::summaries() {
  std::vector<CategorySummary> found;
  for (sqlite::Rows rows = connection_.query(fmt::format(
           "SELECT {}, total_games, total_time_ms, total_lines, total_pieces, total_fours, total_spins "
           "FROM categories WHERE total_games > 0 ORDER BY total_games DESC, id",
           category_columns));
       rows.next();) {
    CategorySummary summary{read_category(rows),
                            {read_amount(rows), read_span(rows), read_amount(rows), read_amount(rows),
                             read_amount(rows), read_amount(rows)},
                            {}};
    for (Record& game : best(summary.category, 1)) summary.best = std::move(game);
    found.push_back(std::move(summary));
  }
  return found;
}

std::string Database::replay_file(std::int64_t id) {
  sqlite::Rows rows = connection_.query("SELECT file FROM replays WHERE game = ?", {id});
  if (!rows.next()) throw Fault(fmt::format("there is no game {}; `minowell scores` lists them", id));
  return rows.text();
}

}  // namespace minowell
