#pragma once

#include <sys/resource.h>

#include <filesystem>

#include "platform/files.hpp"
#include "store/sqlite.hpp"

namespace minowell::test {

/// While it lives, no file can grow beyond that size: the disk is full.
class FullDisk {
 public:
  explicit FullDisk(rlim_t room) {
    platform::survive_size_limit();
    getrlimit(RLIMIT_FSIZE, &before_);
    const rlimit limit{room, before_.rlim_max};
    setrlimit(RLIMIT_FSIZE, &limit);
  }
  FullDisk(const FullDisk&) = delete;
  FullDisk& operator=(const FullDisk&) = delete;
  ~FullDisk() { setrlimit(RLIMIT_FSIZE, &before_); }

 private:
  rlimit before_{};
};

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
