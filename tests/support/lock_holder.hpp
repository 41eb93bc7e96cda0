#pragma once

#include <filesystem>

#include "store/sqlite.hpp"

namespace minowell::test {

/// Another program, which holds the database's lock for as long as this lives.
class LockHolder {
 public:
  explicit LockHolder(const std::filesystem::path& folder)
      : connection_((std::filesystem::create_directories(folder), folder / "records.db"),
                    [] { return true; }) {
    connection_.run("BEGIN EXCLUSIVE");
  }

 private:
  sqlite::Connection connection_;
};

}  // namespace minowell::test
