#pragma once

#include <functional>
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

  /// Nothing if no whole line has come after one wait. Throws an InputError at a line of more than 1 MiB.
  std::optional<std::string> read(std::optional<Millis> timeout);
  /// Whether all has been read that will ever come.
  bool closed() const { return closed_ && unread_.empty(); }
  std::optional<int> finish(Millis timeout) { return channel_->finish(timeout); }
  bool write(const std::string& line) { return channel_->write(line + '\n'); }

 private:
  std::unique_ptr<platform::Channel> channel_;
  std::string unread_;
  bool closed_ = false;
};

/// Is the bot for a front end at the other end, until that says quit or closes. It thinks between
/// messages, on this thread. A wrong message is passed to `print_error`, and ends the position's thought.
void serve(LineChannel& channel, const std::string& version,
           const std::function<void(const std::string&)>& print_error);

}  // namespace minowell::bot
