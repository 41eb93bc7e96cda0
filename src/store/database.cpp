#include "store/database.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "rules/stored_names.hpp"
#include "store/schema.hpp"

namespace minowell {
namespace {

using Values = std::vector<sqlite::Value>;

constexpr std::string_view category_columns =
    "rules, variant, mode, goal, later_start, title, has_modes, race";
constexpr std::string_view game_columns =
    "date_ms, marks, ending, seed, score, time_ms, lines, pieces, presses, first_level, level, "
    "singles, doubles, triples, fours, spins, longest_combo, emptied_wells, "
    "attack, wins, losses, opponent, opponent_level, opponent_name, opponent_skill, opponent_speed, "
    "seats, place, seat, grade, grade_rank, extra_presses, faulty_pieces";
constexpr std::string_view opponent_columns =
    "opponent, opponent_level, opponent_name, opponent_skill, opponent_speed";
constexpr std::string_view is_category =
    "(categories.rules, categories.variant, categories.mode, categories.goal, categories.later_start) = "
    "(?, ?, ?, ?, ?)";
constexpr std::string_view latest_first = "ORDER BY games.date_ms DESC, games.id DESC";

/// The `marks` column holds this bit as well as those of `Marks`.
constexpr int paused_bit = 8;

/// Prefixes each column with its table, so that the name stays unambiguous if someone adds a column to the
/// other table of a join.
std::string qualified(std::string_view table, std::string_view columns) {
  std::vector<std::string> names;
  for (const std::string_view name : split(columns, ','))
    names.push_back(fmt::format("{}.{}", table, trimmed(name)));
  return fmt::format("{}", fmt::join(names, ", "));
}

template <class Enum, std::size_t size>
std::string is_one_of(std::string_view column, const EnumNames<Enum, size>& names) {
  // The unary plus keeps SQLite from choosing an index by this condition.
  return fmt::format("+{} IN ('{}')", column, fmt::join(names.entries, "', '"));
}

/// Returns an SQL condition that leaves out games with a name that only a newer version knows.
std::string has_known_names() {
  return fmt::format("{} AND {} AND {}", is_one_of("categories.mode", mode_names),
                     is_one_of("games.ending", ending_names), is_one_of("games.opponent", player_kinds));
}

Values key_of(const Category& category) {
  return {category.rules, category.variant, mode_names[category.mode.kind], category.mode.goal,
          category.later_start};
}

Values joined(Values first, const Values& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

std::string placeholders_for(const Values& values) {
  std::string placeholders = "?";
  for (std::size_t i = 1; i < values.size(); ++i) placeholders += ", ?";
  return placeholders;
}

template <class Enum, std::size_t size>
Enum read_name(sqlite::Rows& row, const EnumNames<Enum, size>& names) {
  return names.find(row.text()).value();
}

/// Clamps the value, so that even a damaged row gives no negative or overflowing number.
std::int64_t read_amount(sqlite::Rows& row, std::int64_t most = std::int64_t{1} << 53U) {
  return std::clamp<std::int64_t>(row.number(), 0, most);
}

int read_count(sqlite::Rows& row) {
  return static_cast<int>(read_amount(row, 2'000'000'000));
}

Millis read_millis(sqlite::Rows& row) {
  return Millis{read_amount(row, 200'000'000'000'000)};
}

Category read_category(sqlite::Rows& row) {
  return {printable(row.text()),
          static_cast<std::uint32_t>(row.number()),
          {read_name(row, mode_names), read_count(row)},
          read_count(row),
          printable(row.text()),
          row.number() != 0,
          row.number() != 0};
}

Player read_opponent(sqlite::Rows& row) {
  return {read_name(row, player_kinds), read_count(row), printable(row.text()), read_count(row),
          read_count(row)};
}

/// Returns the record's values in the order of `game_columns`.
Values values_of(const Record& game) {
  const Finesse finesse = game.finesse.value_or(Finesse{-1, -1});
  return {game.date.time_since_epoch().count(),
          game.marks.bits() + (game.paused ? paused_bit : 0),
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
          game.all_clears,
          game.attack,
          game.wins[0],
          game.wins[1],
          player_kinds[game.opponent.kind],
          game.opponent.level,
          game.opponent.name,
          game.opponent.skill,
          game.opponent.speed,
          game.seats,
          game.place,
          ordinal(game.seat),
          game.grade,
          game.grade_rank,
          finesse.extra_presses,
          finesse.faulty_pieces};
}

Record read_record(sqlite::Rows& row) {
  Record game{.id = row.number(), .category = read_category(row), .date = Date{read_millis(row)}};
  const int marks = read_count(row);
  game.marks = Marks::from_bits(marks);
  game.paused = (marks & paused_bit) != 0;
  game.ending = read_name(row, ending_names);
  game.seed = static_cast<std::uint64_t>(row.number());
  game.score = read_amount(row, highest_score);
  game.time = read_millis(row);
  for (int* const count : {&game.lines, &game.pieces, &game.presses, &game.first_level, &game.level})
    *count = read_count(row);
  for (int& count : game.clears) count = read_count(row);
  for (int* const count : {&game.spins, &game.longest_combo, &game.all_clears, &game.attack})
    *count = read_count(row);
  for (int& count : game.wins) count = read_count(row);
  game.opponent = read_opponent(row);
  game.seats = std::max(read_count(row), game.category.mode.versus() ? 2 : 1);
  game.place = std::max(read_count(row), game.ending == Ending::lost_match ? 2 : 1);
  game.seat = static_cast<Seat>(read_amount(row, max_seats - 1));
  game.grade = printable(row.text());
  game.grade_rank = read_count(row);
  if (const auto extra = static_cast<int>(row.number()); extra >= 0) game.finesse = {extra, read_count(row)};
  return game;
}

}  // namespace

Database::Database(const std::filesystem::path& path, std::function<bool()> keep_waiting)
    : connection_(path, std::move(keep_waiting)), was_empty_(connection_.number("PRAGMA page_count") == 0) {
  // A journal is removed once its game is here, so a commit must survive a power cut.
  connection_.run("PRAGMA synchronous = EXTRA");
  migrate(connection_);
}

std::int64_t Database::add(const std::string& journal, const Record& record, std::string_view replay_file) {
  // A journal that was restored from a backup and played to a different end is a new game under a known name.
  // It is stored under a name that includes a hash of its replay.
  const std::string other_name = fmt::format("{}-{:08x}", journal, hash_of(replay_file));
  if (const auto known =
          connection_.number("SELECT id FROM games WHERE journal IN (?, ?) AND date_ms = ? AND score = ?",
                             {journal, other_name, record.date.time_since_epoch().count(), record.score}))
    return *known;
  const bool name_is_taken =
      connection_.number("SELECT id FROM games WHERE journal = ?", {journal}).has_value();

  const auto insert = [&](std::string_view table, const std::string& columns, const Values& values,
                          std::string_view more) {
    return connection_
        .number(fmt::format("INSERT INTO {} ({}) VALUES ({}) {} RETURNING rowid", table, columns,
                            placeholders_for(values), more),
                values)
        .value();
  };
  const Category& category = record.category;
  const std::int64_t category_id =
      insert("categories", std::string(category_columns),
             joined(key_of(category),
                    {category.title, std::int64_t{category.has_modes}, std::int64_t{category.race}}),
             "ON CONFLICT DO UPDATE SET title = excluded.title");
  const sqlite::Value merit = record.rank_value() ? sqlite::Value(*record.rank_value()) : nullptr;
  const std::int64_t id =
      insert("games", fmt::format("id, journal, category, merit, {}", game_columns),
             joined({id_if_free(record.id), name_is_taken ? other_name : journal, category_id, merit},
                    values_of(record)),
             "");
  return insert("replays", "game, file", {id, sqlite::Blob{replay_file}}, "");
}

int Database::add_games_of(Database& other) {
  int added = 0;
  for (Record& game : other.records("ORDER BY games.date_ms, games.id", {})) {
    // The journal's name is no guide here, since one unfinished game may have been finished in two places.
    if (connection_.number(
            "SELECT id FROM games WHERE (date_ms, seed, score, time_ms, pieces) = (?, ?, ?, ?, ?)",
            {game.date.time_since_epoch().count(), static_cast<std::int64_t>(game.seed), game.score,
             game.time.count(), game.pieces}))
      continue;
    sqlite::Rows row = other.connection_.query(
        "SELECT journal, file FROM games LEFT JOIN replays ON game = games.id WHERE games.id = ?",
        {std::exchange(game.id, 0)});
    if (!row.next()) continue;
    const std::string journal = row.text();
    add(journal, game, row.text());
    ++added;
  }
  return added;
}

std::vector<std::int64_t> Database::games_with_seed(std::uint64_t seed) {
  std::vector<std::int64_t> ids;
  for (sqlite::Rows rows =
           connection_.query("SELECT id FROM games WHERE seed = ?", {static_cast<std::int64_t>(seed)});
       rows.next();)
    ids.push_back(rows.number());
  return ids;
}

std::vector<Record> Database::records(const std::string& condition,
                                      const std::vector<sqlite::Value>& values) {
  std::vector<Record> found;
  for (sqlite::Rows rows =
           connection_.query(fmt::format("SELECT games.id, {}, {} FROM games JOIN categories ON "
                                         "games.category = categories.id WHERE {} {}",
                                         qualified("categories", category_columns),
                                         qualified("games", game_columns), has_known_names(), condition),
                             values);
       rows.next();) {
    found.push_back(read_record(rows));
  }
  return found;
}

std::vector<Record> Database::best(const Category& category, int most) {
  return records(fmt::format("AND {} AND games.merit IS NOT NULL ORDER BY games.merit DESC, games.id LIMIT ?",
                             is_category),
                 joined(key_of(category), {most}));
}

std::vector<Record> Database::progress(const Category& category, int most) {
  std::vector<Record> games =
      records(fmt::format("AND {} AND games.merit IS NOT NULL {} LIMIT ?", is_category, latest_first),
              joined(key_of(category), {most}));
  std::ranges::reverse(games);
  return games;
}

std::vector<Record> Database::history(std::int64_t skipped, std::int64_t most,
                                      const std::optional<Category>& only) {
  return records(fmt::format("AND {} {} LIMIT ? OFFSET ?", only ? is_category : "TRUE", latest_first),
                 joined(only ? key_of(*only) : Values{}, {most, skipped}));
}

std::vector<Record> Database::history_after(std::int64_t id, std::int64_t most) {
  return records(
      fmt::format("AND (games.date_ms, games.id) < (SELECT date_ms, id FROM games WHERE id = ?) {} LIMIT ?",
                  latest_first),
      {id, most});
}

std::int64_t Database::games_of_newer_versions() {
  return connection_
      .number(fmt::format(
          "SELECT count(*) FROM games JOIN categories ON games.category = categories.id WHERE NOT ({})",
          has_known_names()))
      .value();
}

sqlite::Value Database::id_if_free(std::int64_t id) {
  return id > 0 && !connection_.number("SELECT id FROM games WHERE id = ?", {id}) ? sqlite::Value(id)
                                                                                  : nullptr;
}

std::vector<CategorySummary> Database::summaries() {
  std::vector<CategorySummary> found;
  for (sqlite::Rows rows = connection_.query(fmt::format(
           "SELECT {}, total_games, total_time_ms, total_lines, total_pieces, total_fours, total_spins "
           "FROM categories WHERE total_games > 0 AND {} ORDER BY total_games DESC, id",
           category_columns, is_one_of("mode", mode_names)));
       rows.next();) {
    CategorySummary summary{read_category(rows),
                            {read_amount(rows), read_millis(rows), read_amount(rows), read_amount(rows),
                             read_amount(rows), read_amount(rows)},
                            {}};
    for (Record& game : best(summary.category, 1)) summary.best = std::move(game);
    summary.latest = progress(summary.category, games_in_a_mean);
    found.push_back(std::move(summary));
  }
  return found;
}

std::vector<OpponentStats> Database::opponents() {
  // Older matches have 0 seats, which stands for 2. Unlike `sum`, `total` never fails by overflowing.
  const std::string key = qualified("games", opponent_columns) + ", max(games.seats, 2)";
  std::vector<OpponentStats> found;
  for (sqlite::Rows rows = connection_.query(
           fmt::format("SELECT {0}, total(games.ending = ?1), total(games.ending != ?1), "
                       "total(games.attack), total(games.time_ms) "
                       "FROM games JOIN categories ON games.category = categories.id "
                       "WHERE categories.mode = ?2 AND games.marks & ?3 = 0 AND {1} "
                       "GROUP BY {0} ORDER BY count(*) DESC, max(games.date_ms) DESC, max(games.id) DESC",
                       key, has_known_names()),
           {ending_names[Ending::won_match], mode_names[Mode::Kind::versus], Marks{.bot = true}.bits()});
       rows.next();) {
    found.push_back({read_opponent(rows), read_count(rows), read_amount(rows), read_amount(rows),
                     read_amount(rows), read_millis(rows)});
  }
  return found;
}

Seat Database::own_seat(std::int64_t id) {
  const std::int64_t seat = connection_.number("SELECT seat FROM games WHERE id = ?", {id}).value_or(0);
  return static_cast<Seat>(std::clamp<std::int64_t>(seat, 0, max_seats - 1));
}

std::string Database::replay_file(std::int64_t id) {
  if (!connection_.number("SELECT id FROM games WHERE id = ?", {id}))
    throw InputError(fmt::format("there is no game {}; `minowell scores` lists them", id));
  try {
    if (sqlite::Rows rows = connection_.query("SELECT file FROM replays WHERE game = ?", {id}); rows.next())
      return rows.text();
  } catch (const sqlite::Error& error) {
    // One damaged replay is no reason to set the whole database aside.
    if (error.kind() != sqlite::Error::Kind::damaged) throw;
  }
  throw InputError(fmt::format("the replay of game {} is damaged; its result is still in the records", id));
}

}  // namespace minowell
