#include "store/database_file.hpp"

#include "platform/files.hpp"
#include "platform/paths.hpp"
#include "store/player_files.hpp"
#include "store/rescue.hpp"

namespace minowell {
namespace {

/// A damaged file has this name until its games have been carried over, so that a rescue which is cut off is
/// taken up again.
std::filesystem::path awaiting_rescue(const std::filesystem::path& file) {
  return with_suffix(file, ".damaged");
}

/// SQLite's own rollback journal belongs to the file, and would damage any other of the same name.
void rename_database(const std::filesystem::path& from, const std::filesystem::path& to) {
  std::error_code none_there;
  std::filesystem::remove(with_suffix(to, "-journal"), none_there);
  std::filesystem::rename(from, to);
  std::filesystem::rename(with_suffix(from, "-journal"), with_suffix(to, "-journal"), none_there);
}

}  // namespace

bool DatabaseFile::attempt(const std::filesystem::path& file, const Work& work, bool writing,
                           Troubles& troubles) const {
  const bool exists = std::filesystem::exists(file);
  if (writing && !exists) return false;
  try {
    Database database(exists ? file : ":memory:", keep_waiting_);
    if (exists && database.was_empty())
      troubles.push_back({Trouble::Kind::records_emptied, printable(file.string())});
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

// The file gets its name only once it has its tables, so one that is found empty has always been emptied by
// someone.
void DatabaseFile::create(const std::filesystem::path& file) const {
  const std::filesystem::path draft = with_suffix(file, ".new");
  platform::replace_file(draft, "");
  Database{draft, keep_waiting_}.transaction([] {});
  rename_database(draft, file);
}

// Without its first page, which lists the tables, SQLite reads nothing of a file. But that page is alike in
// all of ours.
std::filesystem::path DatabaseFile::copy_with_new_first_page(const std::filesystem::path& damaged) const {
  constexpr std::size_t page_size = 4096;
  constexpr std::size_t place_of_page_count = 28;
  std::filesystem::path copy = with_suffix(damaged, "-copy");
  create(copy);
  std::string page = platform::read_file(copy, page_size);
  page.replace(place_of_page_count, 4, 4, '\0');  // SQLite then goes by the size of the file.
  platform::replace_file(
      copy, platform::read_file(damaged, std::filesystem::file_size(damaged)).replace(0, page_size, page));
  return copy;
}

void DatabaseFile::finish_rescue(const std::filesystem::path& file, Troubles& troubles) const {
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
  troubles.push_back({Trouble::Kind::records_kept_aside, printable(aside.string()), rescued});
}

void DatabaseFile::use(const Work& work, bool writing, Troubles& troubles) const {
  on_file(path_, [&] {
    try {
      const std::filesystem::path file = link_target(path_);
      if (!std::filesystem::exists(awaiting_rescue(file)) && attempt(file, work, writing, troubles)) return;

      // Another copy may have found the same, and what it has made since must not be replaced.
      std::filesystem::create_directories(path_.parent_path());
      const platform::FolderLock lock(path_.parent_path(), std::chrono::seconds{5});
      finish_rescue(file, troubles);
      if (!std::filesystem::exists(file)) create(file);
      if (attempt(file, work, writing, troubles)) return;

      rename_database(file, awaiting_rescue(file));
      finish_rescue(file, troubles);
      if (!attempt(file, work, writing, troubles)) throw SystemFault("a new database is damaged too");
    } catch (const sqlite::Error& error) {
      throw SystemFault(error.what());
    }
  });
}

}  // namespace minowell
