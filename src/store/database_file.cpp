#include "store/database_file.hpp"

#include <fmt/format.h>

#include "platform/files.hpp"
#include "platform/paths.hpp"
#include "store/player_files.hpp"
#include "store/rescue.hpp"

namespace minowell {
namespace {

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
