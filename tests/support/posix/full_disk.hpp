#pragma once

#include <sys/resource.h>

#include "platform/system.hpp"

namespace minowell::test {

/// This guard simulates a full disk: while it lives, no file can grow beyond the given size.
class FullDisk {
 public:
  explicit FullDisk(rlim_t room) {
    platform::prepare_process();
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

}  // namespace minowell::test
