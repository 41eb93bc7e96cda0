#include "store/database_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

#include "platform/files.hpp"
#include "platform/paths.hpp"
#include "replay/codec.hpp"
#include "replay/playback.hpp"
#include "store/player_files.hpp"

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

/// Returns the name that a damaged file has until its games have been copied, so that an interrupted rescue
/// is resumed.
std::filesystem::path awaiting_rescue(const std::filesystem::path& file) {
  return with_suffix(file, ".damaged");
}

/// Renames a database together with SQLite's rollback journal, which would corrupt any other database that
/// took the old name.
void rename_database(const std::filesystem::path& from, const std::filesystem::path& to) {
  std::error_code none_there;
  std::filesystem::remove(with_suffix(to, "-journal"), none_there);
  std::filesystem::rename(from, to);
  std::filesystem::rename(with_suffix(from, "-journal"), with_suffix(to, "-journal"), none_there);
}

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

bool DatabaseFile::attempt(const std::filesystem::path& file, const Work& work, bool writing,
                           Warnings& warnings) const {
  const bool exists = std::filesystem::exists(file);
  if (writing && !exists) return false;
  try {
    Database database(exists ? file : ":memory:", keep_waiting_);
    if (exists && database.was_empty())
      warnings.push_back({Warning::Kind::records_emptied, printable(file.string())});
    if (writing) {
      database.transaction([&] { work(database); });
    } else {
      work(database);
    }
  } catch (const sqlite::Error& error) {
    if (error.kind() != sqlite::Error::Kind::damaged || !is_damaged(file, keep_waiting_)) throw;
    return false;
  }
  return true;
}

// The file gets its real name only once it has its tables. A database that is found empty must therefore have
// been emptied by someone, which deserves a warning.
void DatabaseFile::create(const std::filesystem::path& file) const {
  const std::filesystem::path draft = with_suffix(file, ".new");
  platform::replace_file(draft, "");
  Database{draft, keep_waiting_}.transaction([] {});
  rename_database(draft, file);
}

// SQLite can read nothing of a file without its first page, which lists the tables. That page is alike in all
// our databases, so the one from a new database can stand in for it.
std::filesystem::path DatabaseFile::copy_with_new_first_page(const std::filesystem::path& damaged) const {
  constexpr std::size_t page_size = 4096;
  constexpr std::size_t page_count_offset = 28;
  std::filesystem::path copy = with_suffix(damaged, "-copy");
  create(copy);
  std::string page = platform::read_file(copy, page_size);
  page.replace(page_count_offset, 4, 4, '\0');  // SQLite then goes by the size of the file.
  platform::replace_file(
      copy, platform::read_file(damaged, std::filesystem::file_size(damaged)).replace(0, page_size, page));
  return copy;
}

void DatabaseFile::finish_rescue(const std::filesystem::path& file, Warnings& warnings) const {
  const std::filesystem::path damaged = awaiting_rescue(file);
  if (!std::filesystem::exists(damaged)) return;
  if (!std::filesystem::exists(file)) create(file);
  int rescued = 0;
  Database database(file, keep_waiting_);
  database.transaction([&] { rescued = rescue_games(damaged, database, keep_waiting_); });
  if (rescued == 0) {
    const std::filesystem::path copy = copy_with_new_first_page(damaged);
    database.transaction([&] { rescued = rescue_games(copy, database, keep_waiting_); });
    std::filesystem::remove(copy);
  }
  const std::filesystem::path aside = unused_name_beside(file);
  rename_database(damaged, aside);
  warnings.push_back({Warning::Kind::records_kept_aside, printable(aside.string()), rescued});
}

void DatabaseFile::use(const Work& work, bool writing, Warnings& warnings) const {
  with_file_errors(path_, [&] {
    try {
      const std::filesystem::path file = link_target(path_);
      if (!std::filesystem::exists(awaiting_rescue(file)) && attempt(file, work, writing, warnings)) return;

      // The file is missing or damaged. Another copy of the program may have found the same, so take the lock
      // and try again: a database that it has made in the meantime must not be replaced.
      std::filesystem::create_directories(path_.parent_path());
      const platform::FolderLock lock(path_.parent_path(), std::chrono::seconds{5});
      finish_rescue(file, warnings);
      if (!std::filesystem::exists(file)) create(file);
      if (attempt(file, work, writing, warnings)) return;

      rename_database(file, awaiting_rescue(file));
      finish_rescue(file, warnings);
      if (!attempt(file, work, writing, warnings)) throw SystemError("a new database is damaged too");
    } catch (const sqlite::Error& error) {
      throw SystemError(error.what());
    }
  });
}

}  // namespace minowell
