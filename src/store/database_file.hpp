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

  /// A damaged file is set aside, with a word in `troubles`, and the work is done again without it.
  /// Any other failure throws a Fault. Reading creates no file: where there is none, it finds no games.
  void read(const Work& work, Troubles& troubles) const { use(work, false, troubles); }
  void write(const Work& work, Troubles& troubles) const { use(work, true, troubles); }

 private:
  void use(const Work& work, bool writing, Troubles& troubles) const;
  /// Says whether the file was sound.
  bool attempt(const Work& work, bool writing) const;

  std::filesystem::path path_;
  std::function<bool()> keep_waiting_;
};

}  // namespace minowell
