#pragma once

#include <chrono>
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
  /// Runs a command of the system's shell, which is ended with all its children when the channel goes.
  /// Its standard error is thrown away. Throws a `std::system_error` if no process can be started.
  static std::unique_ptr<Channel> to_command(const std::string& command);

  virtual ~Channel() = default;

  /// Whatever comes within `patience`, which may be nothing; no value once the other end has closed.
  virtual std::optional<std::string> read(std::optional<std::chrono::milliseconds> patience) = 0;
  /// Says whether it could. A command that has stopped reading is not waited for.
  virtual bool write(std::string_view bytes) = 0;
};

}  // namespace minowell::platform
