#include "platform/channel.hpp"

#include <array>

#include "platform/files.hpp"
#include "platform/system.hpp"
#include "platform/windows/win32.hpp"

namespace minowell::platform {
namespace {

using win32::check;
using win32::Handle;

/// Returns whether a read would return at once.
bool is_readable(HANDLE source) {
  if (win32::is_console(source)) return WaitForSingleObject(source, 0) == WAIT_OBJECT_0;
  DWORD waiting = 0;
  return PeekNamedPipe(source, nullptr, 0, nullptr, &waiting, nullptr) == FALSE || waiting > 0;
}

/// This function polls, because Windows cannot wait on a pipe that another program made.
std::optional<std::string> read_within(HANDLE source, std::optional<std::chrono::milliseconds> timeout) {
  if (timeout && !retry(*timeout, [source] { return is_readable(source); })) return "";
  std::array<char, 16384> bytes;  // This is uninitialized, as only the part that is read is used.
  DWORD count = 0;
  ReadFile(source, bytes.data(), bytes.size(), &count, nullptr);
  return count > 0 ? std::optional(std::string(bytes.data(), count)) : std::nullopt;
}

bool write_whole(HANDLE sink, std::string_view bytes) {
  DWORD count = 0;
  WriteFile(sink, std::to_address(bytes.begin()), bytes.size(), &count, nullptr);
  return count == bytes.size();
}

class StandardChannel : public Channel {
 public:
  std::optional<std::string> read(std::optional<std::chrono::milliseconds> timeout) override {
    return read_within(GetStdHandle(STD_INPUT_HANDLE), timeout);
  }
  bool write(std::string_view bytes) override { return write_whole(GetStdHandle(STD_OUTPUT_HANDLE), bytes); }
};

struct Pipe {
  Pipe() {
    std::array<HANDLE, 2> ends{};
    check(CreatePipe(&ends.front(), &ends.back(), nullptr, 1U << 18U));
    reader = Handle(ends.front());
    writer = Handle(ends.back());
  }

  Handle reader;
  Handle writer;
};

/// Returns a job object that kills all its processes when its handle closes, which happens however this
/// program ends.
Handle new_job() {
  Handle job(CreateJobObjectW(nullptr, nullptr));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
  check(job && SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits,
                                       sizeof limits) != FALSE);
  return job;
}

class CommandChannel : public Channel {
 public:
  CommandChannel(const std::string& command, Errors errors) {
    Pipe input;
    Pipe output;
    const Handle nowhere(
        CreateFileW(L"NUL", GENERIC_WRITE, FILE_SHARE_WRITE, nullptr, OPEN_EXISTING, 0, nullptr));
    HANDLE own_errors = GetStdHandle(STD_ERROR_HANDLE);
    HANDLE its_errors = errors == Errors::with_output ? output.writer.get() : nowhere.get();
    if (errors == Errors::passed_on && own_errors != nullptr) its_errors = own_errors;
    // A console can be written to only by a program that shares it.
    start(command, {input.reader.get(), output.writer.get(), its_errors},
          win32::is_console(its_errors) ? 0 : CREATE_NO_WINDOW);
    to_child_ = std::move(input.writer);
    from_child_ = std::move(output.reader);
    DWORD never_waits = PIPE_NOWAIT;
    check(SetNamedPipeHandleState(to_child_.get(), &never_waits, nullptr, nullptr));
  }

  std::optional<std::string> read(std::optional<std::chrono::milliseconds> timeout) override {
    return read_within(from_child_.get(), timeout);
  }
  bool write(std::string_view bytes) override { return write_whole(to_child_.get(), bytes); }

  std::optional<int> finish(std::chrono::milliseconds timeout) override {
    to_child_ = Handle();
    const bool ended = retry(timeout, [this] {
      read(std::chrono::milliseconds::zero());  // The command cannot exit while its output pipe is full.
      return WaitForSingleObject(process_.get(), 0) == WAIT_OBJECT_0;
    });
    DWORD status = 0;
    return ended && GetExitCodeProcess(process_.get(), &status) != FALSE
               ? std::optional(static_cast<int>(status))
               : std::nullopt;
  }

 private:
  void start(const std::string& command, const std::array<HANDLE, 3>& streams, DWORD flags) {
    for (HANDLE stream : streams)
      check(SetHandleInformation(stream, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT));
    STARTUPINFOW startup{.cb = sizeof startup,
                         .dwFlags = STARTF_USESTDHANDLES,
                         .hStdInput = streams[0],
                         .hStdOutput = streams[1],
                         .hStdError = streams[2]};
    const std::wstring shell = win32::wide(environment("SystemRoot") + "\\System32\\cmd.exe");
    std::wstring line = win32::wide("cmd /d /s /c \"" + command + '"');
    PROCESS_INFORMATION started{};
    // The process starts suspended, so that it cannot start a child before it is in the job.
    check(CreateProcessW(shell.c_str(), line.data(), nullptr, nullptr, TRUE, CREATE_SUSPENDED | flags,
                         nullptr, nullptr, &startup, &started));
    process_ = Handle(started.hProcess);
    const Handle thread(started.hThread);
    AssignProcessToJobObject(job_.get(), process_.get());
    ResumeThread(thread.get());
  }

  Handle job_ = new_job();
  Handle process_;
  Handle to_child_;
  Handle from_child_;
};

}  // namespace

std::unique_ptr<Channel> Channel::standard() {
  return std::make_unique<StandardChannel>();
}

std::unique_ptr<Channel> Channel::to_command(const std::string& command, Errors errors) {
  return std::make_unique<CommandChannel>(command, errors);
}

}  // namespace minowell::platform
