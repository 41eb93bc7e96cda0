#pragma once

#include <filesystem>
#include <functional>

#include "store/database.hpp"
#include "store/warning.hpp"

namespace minowell {

/// Whether SQLite's own check of the whole file finds it damaged. Throws a `sqlite::Error` if it cannot be
/// checked.
bool is_damaged(const std::filesystem::path& file, const std::function<bool()>& keep_waiting);

/// Copies every game that can still be read from a damaged file, and returns how many there were. A game
/// whose row is lost is worked out again from its replay. Call it within a transaction; calling it twice adds
/// nothing.
int rescue_games(const std::filesystem::path& damaged, Database& into,
                 const std::function<bool()>& keep_waiting);

/// Opens the database for each piece of work, so that no copy of the game holds on to a file that
/// another has set aside.
class DatabaseFile {
 public:
  using Work = std::function<void(Database&)>;

  DatabaseFile(std::filesystem::path path, std::function<bool()> keep_waiting)
      : path_(std::move(path)), keep_waiting_(std::move(keep_waiting)) {}

  /// A file that is damaged is set aside, with a word in `warnings`. Its games are carried into a new one,
  /// and the work is done again on that. Any other failure throws an InputError. Reading creates no file:
  /// where there is none, it finds no games.
  void read(const Work& work, Warnings& warnings) const { use(work, false, warnings); }
  void write(const Work& work, Warnings& warnings) const { use(work, true, warnings); }

 private:
  void use(const Work& work, bool writing, Warnings& warnings) const;
  /// Returns false if the file is damaged, or is missing and needed.
  bool attempt(const std::filesystem::path& file, const Work& work, bool writing, Warnings& warnings) const;
  void create(const std::filesystem::path& file) const;
  std::filesystem::path copy_with_new_first_page(const std::filesystem::path& damaged) const;
  void finish_rescue(const std::filesystem::path& file, Warnings& warnings) const;

  std::filesystem::path path_;
  std::function<bool()> keep_waiting_;
};

}  // namespace minowell
