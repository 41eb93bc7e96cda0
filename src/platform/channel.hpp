#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace minowell::platform {

/// A `Channel` carries bytes to and from another program, through standard input and output.
class Channel {
 public:
  /// Returns a channel over this program's own standard input and output.
  static std::unique_ptr<Channel> standard();
  /// `Errors` says where a command's standard error goes.
  enum class Errors : std::uint8_t { discarded, passed_on, with_output };
  /// Runs a command in the system's shell. Destroying the channel kills the command and all its children.
  /// Throws a `std::system_error` if no process can be started.
  static std::unique_ptr<Channel> to_command(const std::string& command, Errors errors = Errors::discarded);

  virtual ~Channel() = default;

  /// Returns the bytes that arrive within `timeout`, which may be an empty string. Returns no value once the
  /// other end has closed. Without a timeout, it blocks.
  virtual std::optional<std::string> read(std::optional<std::chrono::milliseconds> timeout) = 0;
  /// Returns whether all the bytes were written. It does not wait for a command that has stopped reading.
  virtual bool write(std::string_view bytes) = 0;
  /// Closes a command's input, and returns its exit status if it ends within `timeout`.
  virtual std::optional<int> finish(std::chrono::milliseconds /*timeout*/) { return std::nullopt; }
};

}  // namespace minowell::platform
