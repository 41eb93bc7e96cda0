#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <string>
#include <string_view>
#include <utility>

#include "platform/system.hpp"

namespace minowell::cli {

/// A progress bar is drawn on standard error. In a terminal it grows in place and is wiped at the end. In a
/// file or a pipe, each step is a new line.
class ProgressBar {
 public:
  explicit ProgressBar(int total) : total_(std::max(1, total)) {}
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { wipe(); }

  bool live() const { return live_; }
  /// Wipes the bar with blanks, as not every console knows the escape code for erasing a line.
  void wipe() {
    if (live_) std::fputs(('\r' + std::string(std::exchange(shown_, 0), ' ') + '\r').c_str(), stderr);
  }
  void show(int done, std::string_view words) {
    constexpr int width = 30;
    const std::string line =
        fmt::format("[{:<{}}] {}/{}  {}", std::string(std::int64_t{width} * done / total_, '#'), width, done,
                    total_, words);
    wipe();
    shown_ = line.size();
    fmt::print(stderr, "{}{}", line, live_ ? "" : "\n");
    std::fflush(stderr);
  }

 private:
  int total_;
  std::size_t shown_ = 0;
  bool live_ = platform::errors_go_to_a_terminal();
};

}  // namespace minowell::cli
