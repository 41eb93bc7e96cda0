#pragma once

#include <filesystem>
#include <functional>

#include "store/database.hpp"
#include "store/trouble.hpp"

namespace minowell {

/// Opens the database for each piece of work, so that no copy of the game holds on to a file that
/// another has set aside.
class DatabaseFile {
 public:
  using Work = std::function<void(Database&)>;

  DatabaseFile(std::filesystem::path path, std::function<bool()> keep_waiting)
      : path_(std::move(path)), keep_waiting_(std::move(keep_waiting)) {}

  /// A file that is damaged is set aside, with a word in `troubles`. Its games are carried into a new one,
  /// and the work is done again on that. Any other failure throws a Fault. Reading creates no file: where
  /// there is none, it finds no games.
  void read(const Work& work, Troubles& troubles) const { use(work, false, troubles); }
  void write(const Work& work, Troubles& troubles) const { use(work, true, troubles); }

 private:
  void use(const Work& work, bool writing, Troubles& troubles) const;
  /// Returns false if the file is damaged, or is missing and needed.
  bool attempt(const std::filesystem::path& file, const Work& work, bool writing, Troubles& troubles) const;
  void create(const std::filesystem::path& file) const;
  std::filesystem::path copy_with_new_first_page(const std::filesystem::path& damaged) const;
  void finish_rescue(const std::filesystem::path& file, Troubles& troubles) const;

  std::filesystem::path path_;
  std::function<bool()> keep_waiting_;
};

}  // namespace minowell
