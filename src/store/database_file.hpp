#pragma once

#include <filesystem>
#include <functional>

#include "store/database.hpp"
#include "store/warning.hpp"

// This header manages the database as a file: it creates the file, and recovers from corruption without the
// player's help. A rescue goes like this:
//
// 1. A statement reports corruption, and SQLite's integrity check confirms it.
// 2. Under a lock on the folder, the file is renamed to end in ".damaged", and a new database is created.
// 3. `rescue_games` copies every row that can still be read, stepping over damaged pages. A game whose row is
//    lost but whose replay survives is rebuilt by playing the replay.
// 4. If that finds no games, the first page, which lists the tables, may be what is damaged. The rescue is
//    tried again on a copy that has the first page of a new database.
// 5. The damaged file is renamed to end in ".unreadable-N", and is never deleted. The player gets a warning,
//    and the work that failed runs again on the new database.
//
// A rescue can safely be repeated. If a crash interrupts it, the next use finds the ".damaged" file and
// finishes the job.

namespace minowell {

/// A `DatabaseFile` opens the database afresh for each piece of work, so that no copy of the program holds
/// on to a file that another has set aside.
class DatabaseFile {
 public:
  using Work = std::function<void(Database&)>;

  DatabaseFile(std::filesystem::path path, std::function<bool()> keep_waiting)
      : path_(std::move(path)), keep_waiting_(std::move(keep_waiting)) {}

  /// Both run `work` on the database, and `write` wraps it in a transaction. If the file is damaged, they
  /// rescue it, add a warning and run `work` again. Any other failure throws an InputError. Reading does not
  /// create the file: if there is none, `work` sees an empty database.
  void read(const Work& work, Warnings& warnings) const { use(work, false, warnings); }
  void write(const Work& work, Warnings& warnings) const { use(work, true, warnings); }

 private:
  void use(const Work& work, bool writing, Warnings& warnings) const;
  /// Runs `work` once. Returns false if the file is damaged, or if it is missing and `writing` is set.
  bool attempt(const std::filesystem::path& file, const Work& work, bool writing, Warnings& warnings) const;
  void create(const std::filesystem::path& file) const;
  std::filesystem::path copy_with_new_first_page(const std::filesystem::path& damaged) const;
  /// Carries out steps 3 to 5 above, if a damaged file is waiting. The caller must hold the folder's lock.
  void finish_rescue(const std::filesystem::path& file, Warnings& warnings) const;

  std::filesystem::path path_;
  std::function<bool()> keep_waiting_;
};

}  // namespace minowell
