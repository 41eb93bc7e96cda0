#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <string>
#include <string_view>

#include "platform/system.hpp"

namespace minowell::cli {

/// On standard error. In a terminal it grows in place and is wiped at the end; elsewhere each step is a line.
class ProgressBar {
 public:
  explicit ProgressBar(int total) : total_(std::max(1, total)) {}
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { wipe(); }

  bool live() const { return live_; }
  void wipe() const { std::fputs(live_ ? "\r\x1b[K" : "", stderr); }
  void show(int done, std::string_view words) const {
    constexpr int width = 30;
    wipe();
    fmt::print(stderr, "[{:<{}}] {}/{}  {}{}", std::string(std::int64_t{width} * done / total_, '#'), width,
               done, total_, words, live_ ? "" : "\n");
  }

 private:
  int total_;
  bool live_ = platform::errors_go_to_a_terminal();
};

}  // namespace minowell::cli
