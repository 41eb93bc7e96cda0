#include "store/rescue.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

#include "replay/codec.hpp"
#include "replay/playback.hpp"

namespace minowell {
namespace {

using Columns = std::map<std::string, sqlite::Value>;

/// A `Rescue` copies the categories, then the games, then the replays, so that each row can refer to the new
/// id of the one that it depends on.
class Rescue {
 public:
  Rescue(const std::filesystem::path& damaged, Database& into, const std::function<bool()>& keep_waiting)
      : old_(damaged, keep_waiting),
        into_(into),
        highest_id_(static_cast<std::int64_t>(std::filesystem::file_size(damaged)) / least_bytes_per_game +
                    100) {
    // This makes SQLite keep reading a file that is truncated, or whose list of tables is partly lost.
    try_read([&] { old_.run("PRAGMA writable_schema = ON"); });
  }

  int run() {
    for_each_row("SELECT id, * FROM categories", &Rescue::copy_category);
    for_each_row("SELECT id, category, * FROM games", &Rescue::copy_game);
    for_each_row("SELECT game, file FROM replays", &Rescue::copy_replay);
    return static_cast<int>(games_.size());
  }

 private:
  /// The file's size divided by this bounds the ids that are worth trying, so that a scan always ends.
  static constexpr int least_bytes_per_game = 500;

  /// Returns whether a read of the old file succeeded. A failure only costs some rows. A lock is temporary,
  /// though, so that error is rethrown and the rescue is tried again later.
  static bool try_read(const std::function<void()>& reading) {
    try {
      reading();
      return true;
    } catch (const sqlite::Error& error) {
      if (error.kind() == sqlite::Error::Kind::locked) throw;
      return false;
    }
  }

  /// Passes each readable row to `copy_row`. A scan stops at a damaged page, so it is restarted one id
  /// further on, again and again until it is past the damage.
  void for_each_row(const std::string& select, void (Rescue::*copy_row)(std::int64_t, sqlite::Rows&)) {
    for (std::int64_t next = 0; next <= highest_id_; ++next) {
      std::optional<sqlite::Rows> rows;
      if (!try_read([&] { rows = old_.query(select + " WHERE rowid >= ? ORDER BY rowid", {next}); })) return;
      for (bool more = true; try_read([&] { more = rows->next(); });) {
        if (!more) return;
        const std::int64_t id = rows->number();
        next = std::max(next, std::min(id, highest_id_));
        (this->*copy_row)(id, *rows);
      }
    }
  }

  /// Inserts the row unless it is already there or lacks a required value. Returns the id of the row that
  /// matches it in the `key` columns, if there is one.
  std::optional<std::int64_t> insert(const std::string& table, Columns columns,
                                     const std::vector<std::string>& key) {
    sqlite::Connection& connection = into_.connection();
    std::vector<std::string> names;
    std::vector<sqlite::Value> values;
    for (const std::string& name : columns_of(table)) {
      if (!columns.contains(name)) continue;
      names.push_back(name);
      values.push_back(columns[name]);
    }
    const auto placeholders = [](std::size_t count) {
      return fmt::format("{}", fmt::join(std::string(count, '?'), ", "));
    };
    connection.number(fmt::format("INSERT OR IGNORE INTO {} ({}) VALUES ({})", table, fmt::join(names, ", "),
                                  placeholders(names.size())),
                      values);
    values.clear();
    for (const std::string& name : key) values.push_back(columns[name]);
    return connection.number(fmt::format("SELECT id FROM {} WHERE ({}) = ({})", table, fmt::join(key, ", "),
                                         placeholders(key.size())),
                             values);
  }

  /// Returns the columns of a table in the new database. Only those are copied, because the old file may have
  /// an older schema, or columns that the player added.
  const std::vector<std::string>& columns_of(const std::string& table) {
    std::vector<std::string>& names = columns_[table];
    if (!names.empty()) return names;
    for (sqlite::Rows rows = into_.connection().query("SELECT name FROM pragma_table_info(?)", {table});
         rows.next();)
      names.push_back(rows.text());
    return names;
  }

  void copy_category(std::int64_t id, sqlite::Rows& row) {
    // The totals are left out, because they are added up again as the games come in.
    Columns columns = row.rest();
    std::erase_if(columns, [](const auto& column) {
      return column.first == "id" || column.first.starts_with("total_");
    });
    columns.try_emplace("later_start", 0);
    if (const auto added = insert("categories", columns, {"rules", "variant", "mode", "goal", "later_start"}))
      categories_[id] = *added;
  }

  void copy_game(std::int64_t id, sqlite::Rows& row) {
    const auto category = categories_.find(row.number());
    if (category == categories_.end()) return;
    Columns columns = row.rest();
    columns["id"] = into_.id_if_free(id);
    columns["category"] = category->second;
    if (const auto added = insert("games", columns, {"journal"})) games_[id] = *added;
  }

  void copy_replay(std::int64_t id, sqlite::Rows& row) {
    const std::string file = row.text();
    if (games_.contains(id)) {
      into_.connection().number("INSERT OR IGNORE INTO replays (game, file) VALUES (?, ?)",
                                {games_[id], sqlite::Blob{file}});
    } else if (std::optional<Record> record = record_in(file)) {
      record->id = id;
      games_[id] = into_.add(fmt::format("rescued-{}-{:08x}", id, hash_of(file)), *record, file);
    }
  }

  static std::optional<Record> record_in(std::string_view replay_file) try {
    const Replay replay = decode_replay(replay_file);
    return Record::of(replay, play_to_end(replay));
  } catch (const InputError&) {
    return std::nullopt;
  }

  sqlite::Connection old_;
  Database& into_;
  std::int64_t highest_id_;
  std::map<std::string, std::vector<std::string>> columns_;
  /// These map the ids in the old file to those in the new one.
  std::map<std::int64_t, std::int64_t> categories_;
  std::map<std::int64_t, std::int64_t> games_;
};

}  // namespace

bool is_damaged(const std::filesystem::path& file, const std::function<bool()>& keep_waiting) try {
  sqlite::Connection connection(file, keep_waiting);
  sqlite::Rows verdict = connection.query("PRAGMA integrity_check(1)");
  return verdict.next() && verdict.text() != "ok";
} catch (const sqlite::Error& error) {
  if (error.kind() != sqlite::Error::Kind::damaged) throw;
  return true;
}

int rescue_games(const std::filesystem::path& damaged, Database& into,
                 const std::function<bool()>& keep_waiting) {
  return Rescue(damaged, into, keep_waiting).run();
}

}  // namespace minowell
