#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "store/record.hpp"
#include "store/sqlite.hpp"

// The records of finished games, and their replays, are kept in an SQLite database. This header holds the
// queries on it.

namespace minowell {

inline constexpr std::size_t games_in_a_mean = 5;

/// `Totals` sums the player's own games, and leaves out those that the bot played or helped in.
struct Totals {
  std::int64_t games = 0;
  Millis time{};
  std::int64_t lines = 0;
  std::int64_t pieces = 0;
  std::int64_t quads = 0;
  std::int64_t spins = 0;
};

struct CategorySummary {
  Category category;
  Totals totals;
  std::optional<Record> best;
  /// These are the last five ranked games, or as many as there are.
  std::vector<Record> latest{};
};

/// An `OpponentStats` sums the player's own matches against one opponent, with one number of seats.
struct OpponentStats {
  Player opponent;
  int seats = 2;
  /// These count matches, and every match that was not won is lost.
  std::int64_t won = 0;
  std::int64_t lost = 0;
  /// The player earned this many lines of attack, in this much time.
  std::int64_t attack = 0;
  Millis time{};
};

/// A `Database` is an open connection to the records. Every call may wait for the disk, and throws a
/// `sqlite::Error` if it fails.
class Database {
 public:
  Database(const std::filesystem::path& path, std::function<bool()> keep_waiting);

  /// Returns whether the file had no bytes when it was opened.
  bool was_empty() const { return was_empty_; }
  sqlite::Connection& connection() { return connection_; }

  void transaction(const std::function<void()>& work) { connection_.transaction(work); }
  /// Adds a game and returns its id. Call it within a transaction. It is idempotent: `journal` is the name of
  /// the game's journal, by which a game that was added before is recognized and keeps its id. A new game
  /// gets the record's id if that is free.
  std::int64_t add(const std::string& journal, const Record& record, std::string_view replay_file);
  /// Adds the other database's games that this one lacks, and returns how many those were. Call it within a
  /// transaction.
  int add_games_of(Database& other);

  /// Returns the ids of the games that were played with that seed.
  std::vector<std::int64_t> games_with_seed(std::uint64_t seed);
  /// Returns a summary of each category, the most played first.
  std::vector<CategorySummary> summaries();
  /// Returns the figures for each opponent and number of seats in versus, the most played first. Among
  /// equals, the latest played comes first.
  std::vector<OpponentStats> opponents();
  /// Returns up to `most` of the category's ranked games, the best first.
  std::vector<Record> best(const Category& category, int most);
  /// Returns the latest `most` of the category's ranked games, the oldest first.
  std::vector<Record> progress(const Category& category, int most);
  /// Returns the games of one category or of all, the latest first. A negative `most` means no limit.
  std::vector<Record> history(std::int64_t skipped, std::int64_t most,
                              const std::optional<Category>& only = {});
  /// Continues the history after the game with that id, however many games have been added meanwhile (keyset
  /// pagination).
  std::vector<Record> history_after(std::int64_t id, std::int64_t most);
  /// Counts the games that the queries above leave out, because a newer version stored them with a mode, an
  /// ending or a kind of opponent that this version does not know.
  std::int64_t games_of_newer_versions();
  /// Returns `id` if no game has it, and otherwise null, for which SQLite assigns the next id.
  sqlite::Value id_if_free(std::int64_t id);
  /// Returns the bytes of a game's replay file. Throws an InputError if there is no such game, or if its
  /// replay is damaged.
  std::string replay_file(std::int64_t id);
  /// Returns the seat that the player has in that file.
  Seat own_seat(std::int64_t id);

 private:
  std::vector<Record> records(const std::string& condition, const std::vector<sqlite::Value>& values);

  sqlite::Connection connection_;
  bool was_empty_;
};

}  // namespace minowell
