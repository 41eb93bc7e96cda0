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

// These helpers run real programs as child processes, and talk to them through pipes.

namespace minowell::test {

using Arguments = std::vector<std::string>;
using Environment = std::map<std::string, std::string>;

/// Polls for up to `limit`. The limit only keeps a failing test from hanging.
bool eventually(const std::function<bool()>& condition,
                std::chrono::milliseconds limit = std::chrono::seconds{15});

/// This owns a child process, and kills it on destruction. The child inherits no variable but PATH.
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
  /// Waits, and returns the exit status, or minus the signal that ended the child, or nothing if it does not
  /// end.
  std::optional<int> finish();

  /// Returns a line of /proc/ID/status, such as "VmHWM" or "State".
  std::string status(const std::string& name) const;
  std::chrono::nanoseconds processor_time() const;

 private:
  pid_t id_;
  std::optional<int> result_;
};

/// Throws away what a child prints. Pass it as the child's `prepare`.
void silence_output();

struct Pipe {
  Pipe();

  platform::Descriptor reader;
  platform::Descriptor writer;
};

/// Returns whatever can be read within `timeout`, which is nothing at the end of the stream.
std::string read_some(int descriptor, std::chrono::milliseconds timeout);
void write_all(int descriptor, std::string_view bytes);

struct Finished {
  std::optional<int> status;
  std::string out;
  std::string err;
};

/// Runs a command to its end. Its input and its standard error must be short enough to fit a pipe's buffer.
Finished run(const Arguments& command, const Environment& environment, const std::string& input = "");

}  // namespace minowell::test
