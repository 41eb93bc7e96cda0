#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "store/record.hpp"
#include "store/sqlite.hpp"

namespace minowell {

/// Of the player's own games; the bot's are left out.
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
};

/// The finished games. Every call may wait for the disk, and throws a `sqlite::Error` if it fails.
class Database {
 public:
  Database(const std::filesystem::path& path, std::function<bool()> keep_waiting);

  /// Whether the file had no bytes when it was opened.
  bool was_empty() const { return was_empty_; }
  sqlite::Connection& connection() { return connection_; }

  void transaction(const std::function<void()>& work) { connection_.transaction(work); }
  /// Within a transaction. Returns the game's id, which it already has if it was added before. It keeps the
  /// record's id if that is free.
  std::int64_t add(const std::string& journal, const Record& record, std::string_view replay_file);

  /// The one played most comes first.
  std::vector<CategorySummary> summaries();
  /// Of the games that compete: the best first, or the latest last.
  std::vector<Record> best(const Category& category, int most);
  std::vector<Record> progress(const Category& category, int most);
  /// Of all games, the latest first. A negative `most` is no limit.
  std::vector<Record> history(std::int64_t skipped, std::int64_t most);
  /// Goes on with the history after the game with that id, however many games have been added meanwhile.
  std::vector<Record> history_after(std::int64_t id, std::int64_t most);
  /// Counts the games that all of the above leave out, as a newer version stored them with words that are
  /// unknown here.
  std::int64_t games_of_newer_versions();
  /// Returns the id itself if no game has it, and otherwise null, for which SQLite takes the next.
  sqlite::Value id_if_free(std::int64_t id);
  /// Throws an InputError if there is no such game, or if its replay is damaged.
  std::string replay_file(std::int64_t id);

 private:
  std::vector<Record> records(const std::string& condition, const std::vector<sqlite::Value>& values);

  sqlite::Connection connection_;
  bool was_empty_;
};

}  // namespace minowell
