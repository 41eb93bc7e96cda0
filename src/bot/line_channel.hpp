#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "engine/time.hpp"
#include "platform/channel.hpp"

namespace minowell::bot {

/// A channel, read a line at a time.
class LineChannel {
 public:
  explicit LineChannel(std::unique_ptr<platform::Channel> channel) : channel_(std::move(channel)) {}

  /// Nothing if no whole line has come after one wait. Throws a Fault at a line of more than 1 MiB.
  std::optional<std::string> read(std::optional<Millis> patience);
  /// Whether all has been read that will ever come.
  bool closed() const { return closed_ && unread_.empty(); }
  std::optional<int> finish(Millis patience) { return channel_->finish(patience); }
  bool write(const std::string& line) { return channel_->write(line + '\n'); }

 private:
  std::unique_ptr<platform::Channel> channel_;
  std::string unread_;
  bool closed_ = false;
};

}  // namespace minowell::bot
