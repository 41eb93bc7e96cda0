#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "engine/time.hpp"
#include "platform/channel.hpp"

// The Tetris Bot Protocol (TBP) travels as lines of text. This header holds the channel that carries them,
// and the loop in which the game's planner serves another program as its bot.

namespace minowell::bot {

/// A `LineChannel` reads and writes a channel a line at a time.
class LineChannel {
 public:
  explicit LineChannel(std::unique_ptr<platform::Channel> channel) : channel_(std::move(channel)) {}

  /// Returns the next line, or nothing if no whole line has arrived after one wait. Throws an InputError for
  /// a line of more than 1 MiB.
  std::optional<std::string> read(std::optional<Millis> timeout);
  /// Returns whether the other end has closed and everything that it sent has been read.
  bool closed() const { return closed_ && unread_.empty(); }
  std::optional<int> finish(Millis timeout) { return channel_->finish(timeout); }
  bool write(const std::string& line) { return channel_->write(line + '\n'); }

 private:
  std::unique_ptr<platform::Channel> channel_;
  std::string unread_;
  bool closed_ = false;
};

/// Acts as the bot for the front end at the other end of the channel, until that sends "quit" or closes. The
/// planner thinks between messages, on this thread. An invalid message is reported to `print_error`, and the
/// current position is then forgotten.
void serve(LineChannel& channel, const std::string& version,
           const std::function<void(const std::string&)>& print_error);

}  // namespace minowell::bot
