#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace minowell::platform {

/// Bytes to and from another program.
class Channel {
 public:
  /// This program's own input and output.
  static std::unique_ptr<Channel> standard();
  /// What becomes of a command's standard error.
  enum class Errors : std::uint8_t { discarded, passed_on, with_output };
  /// Runs a command of the system's shell, which is ended with all its children when the channel goes. Throws
  /// a `std::system_error` if no process can be started.
  static std::unique_ptr<Channel> to_command(const std::string& command, Errors errors = Errors::discarded);

  virtual ~Channel() = default;

  /// Whatever comes within `timeout`, which may be nothing; no value once the other end has closed.
  virtual std::optional<std::string> read(std::optional<std::chrono::milliseconds> timeout) = 0;
  /// Says whether it could. A command that has stopped reading is not waited for.
  virtual bool write(std::string_view bytes) = 0;
  /// Closes a command's input, and returns its exit status if it ends within `timeout`.
  virtual std::optional<int> finish(std::chrono::milliseconds /*timeout*/) { return std::nullopt; }
};

}  // namespace minowell::platform
