#include "store/database_file.hpp"

#include "platform/files.hpp"
#include "platform/paths.hpp"
#include "store/player_files.hpp"

namespace minowell {

bool DatabaseFile::attempt(const Work& work, bool writing) const {
  if (writing) std::filesystem::create_directories(path_.parent_path());
  try {
    Database database(writing || std::filesystem::exists(path_) ? path_ : ":memory:", keep_waiting_);
    if (writing) {
      database.transaction([&] { work(database); });
    } else {
      work(database);
    }
  } catch (const sqlite::Error& error) {
    if (!error.damaged()) throw Fault(error.what());
    return false;
  }
  return true;
}

void DatabaseFile::use(const Work& work, bool writing, Troubles& troubles) const {
  on_file(path_, [&] {
    if (attempt(work, writing)) return;
    // Another copy may have found the same, and its new file must not be set aside too.
    const platform::FolderLock lock(path_.parent_path(), std::chrono::seconds{5});
    if (attempt(work, writing)) return;
    const std::filesystem::path aside = keep_aside(path_);
    std::error_code none_there;
    std::filesystem::rename(with_suffix(path_, "-journal"), with_suffix(aside, "-journal"), none_there);
    troubles.push_back({Trouble::Kind::records_kept_aside, printable(aside.string())});
    if (!attempt(work, writing)) throw Fault("a new database is damaged too");
  });
}

}  // namespace minowell
