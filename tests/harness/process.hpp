#pragma once

#include <sys/types.h>

#include <array>
#include <chrono>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "platform/posix/descriptor.hpp"

namespace minowell::test {

using Arguments = std::vector<std::string>;
using Environment = std::map<std::string, std::string>;

/// Polls for up to `limit`. The limit only keeps a failing test from hanging.
bool eventually(const std::function<bool()>& condition,
                std::chrono::milliseconds limit = std::chrono::seconds{15});

/// A child process, killed when this goes. It inherits no variable but PATH.
class Process {
 public:
  /// `prepare` runs in the child, to give it its input and output.
  Process(
      const Arguments& command, const Environment& environment, const std::function<void()>& prepare = [] {});
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  pid_t id() const { return id_; }
  void signal(int number) const;
  bool running();
  /// The exit status, or minus the signal that ended it; nothing if it does not end.
  std::optional<int> finish();

  /// A line of /proc/ID/status, such as "VmHWM" or "State".
  std::string status(const std::string& name) const;
  std::chrono::nanoseconds processor_time() const;

 private:
  pid_t id_;
  std::optional<int> result_;
};

/// As a child's `prepare`: throws away what it prints.
void silence_output();

struct Pipe {
  Pipe();

  platform::Descriptor reader;
  platform::Descriptor writer;
};

/// Whatever can be read within `timeout`; nothing at the end of the stream.
std::string read_some(int descriptor, std::chrono::milliseconds timeout);
void write_all(int descriptor, std::string_view bytes);

struct Finished {
  std::optional<int> status;
  std::string out;
  std::string err;
};

/// For a short input and a short standard error.
Finished run(const Arguments& command, const Environment& environment, const std::string& input = "");

}  // namespace minowell::test
