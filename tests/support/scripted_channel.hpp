#pragma once

#include <algorithm>
#include <string>

#include "platform/channel.hpp"

namespace minowell::test {

/// This fake channel gives its input a line at a time, with an empty read before each, and keeps what is
/// written.
class ScriptedChannel : public platform::Channel {
 public:
  ScriptedChannel(std::string input, std::string& output) : input_(std::move(input)), output_(output) {}

  std::optional<std::string> read(std::optional<std::chrono::milliseconds> /*timeout*/) override {
    silent_ = !silent_;
    if (silent_) return "";
    if (input_.empty()) return std::nullopt;
    std::string line = input_.substr(0, std::min(input_.find('\n'), input_.size()) + 1);
    input_.erase(0, line.size());
    return line;
  }
  bool write(std::string_view bytes) override {
    output_ += bytes;
    return true;
  }

 private:
  std::string input_;
  std::string& output_;
  bool silent_ = false;
};

}  // namespace minowell::test
