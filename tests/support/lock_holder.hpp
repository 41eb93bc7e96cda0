#pragma once

#include <filesystem>

#include "store/database_file.hpp"
#include "store/sqlite.hpp"

namespace minowell::test {

/// This stands in for another program, which holds the database's lock for as long as this object lives.
class LockHolder {
 public:
  explicit LockHolder(const std::filesystem::path& folder)
      : connection_(database_in(folder), [] { return true; }) {
    connection_.run("BEGIN EXCLUSIVE");
  }

 private:
  static std::filesystem::path database_in(const std::filesystem::path& folder) {
    Warnings warnings;
    DatabaseFile(folder / "records.db", [] { return true; }).write([](Database& /*database*/) {}, warnings);
    return folder / "records.db";
  }

  sqlite::Connection connection_;
};

}  // namespace minowell::test
