#include "platform/channel.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <system_error>

#include "platform/files.hpp"
#include "platform/posix/descriptor.hpp"

namespace minowell::platform {
namespace {

std::optional<std::string> read_within(int source, std::optional<std::chrono::milliseconds> timeout) {
  pollfd wanted{source, POLLIN, 0};
  if (::poll(&wanted, 1, timeout ? static_cast<int>(timeout->count()) : -1) <= 0) return "";
  std::array<char, 16384> bytes;  // This is uninitialized, as only the part that is read is used.
  const ssize_t count = ::read(source, bytes.data(), bytes.size());
  if (count < 0 && (errno == EINTR || errno == EAGAIN)) return "";
  return count > 0 ? std::optional(std::string(bytes.data(), count)) : std::nullopt;
}

class StandardChannel : public Channel {
 public:
  std::optional<std::string> read(std::optional<std::chrono::milliseconds> timeout) override {
    return read_within(STDIN_FILENO, timeout);
  }
  bool write(std::string_view bytes) override {
    return std::fwrite(std::to_address(bytes.begin()), 1, bytes.size(), stdout) == bytes.size() &&
           std::fflush(stdout) == 0;
  }
};

struct Pipe {
  Pipe() {
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0) throw std::system_error(errno, std::generic_category());
    reader = Descriptor(ends[0]);
    writer = Descriptor(ends[1]);
  }

  Descriptor reader;
  Descriptor writer;
};

/// Writing to a pipe that has no reader raises SIGPIPE, which would kill the game. This blocks the signal
/// during the write, and discards it.
bool write_to_pipe(const Descriptor& pipe, std::string_view bytes) {
  sigset_t broken_pipe;
  sigset_t before;
  sigemptyset(&broken_pipe);
  sigaddset(&broken_pipe, SIGPIPE);
  pthread_sigmask(SIG_BLOCK, &broken_pipe, &before);
  const ssize_t written = ::write(pipe.get(), std::to_address(bytes.begin()), bytes.size());
  const timespec at_once{};
  sigtimedwait(&broken_pipe, nullptr, &at_once);
  pthread_sigmask(SIG_SETMASK, &before, nullptr);
  return written == std::ssize(bytes);
}

class CommandChannel : public Channel {
 public:
  CommandChannel(std::string command, Errors errors) {
    Pipe input;
    Pipe output;
    Pipe lifeline;
    to_child_ = std::move(input.writer);
    from_child_ = std::move(output.reader);
    lifeline_ = std::move(lifeline.writer);
    ::fcntl(to_child_.get(), F_SETFL, O_NONBLOCK);

    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_adddup2(&streams, input.reader.get(), STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&streams, output.writer.get(), STDOUT_FILENO);
    if (errors == Errors::with_output)
      posix_spawn_file_actions_adddup2(&streams, STDOUT_FILENO, STDERR_FILENO);
    if (errors == Errors::discarded)
      posix_spawn_file_actions_addopen(&streams, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&streams, lifeline.reader.get(), 3);
    posix_spawnattr_t own_group;
    posix_spawnattr_init(&own_group);
    posix_spawnattr_setflags(&own_group, POSIX_SPAWN_SETPGROUP);
    std::string shell = "/bin/sh";
    std::string option = "-c";
    // The command must not outlive the game, even if the game crashes. A background subshell reads from the
    // lifeline pipe, which nothing writes to. However this process ends, the pipe closes, the read returns,
    // and the subshell kills the command's process group.
    std::string script = R"((read -r _; kill -KILL 0) <&3 >/dev/null 2>&1 & exec /bin/sh -c "$0" 3<&-)";
    const std::array<char*, 5> arguments{shell.data(), option.data(), script.data(), command.data(), nullptr};
    const int error = posix_spawn(&child_, shell.c_str(), &streams, &own_group, arguments.data(), environ);
    posix_spawnattr_destroy(&own_group);
    posix_spawn_file_actions_destroy(&streams);
    if (error != 0) throw std::system_error(error, std::generic_category());
  }
  CommandChannel(const CommandChannel&) = delete;
  CommandChannel& operator=(const CommandChannel&) = delete;

  ~CommandChannel() override {
    ::kill(-child_, SIGKILL);
    while (::waitpid(child_, nullptr, 0) < 0 && errno == EINTR) {
    }
  }

  std::optional<std::string> read(std::optional<std::chrono::milliseconds> timeout) override {
    return read_within(from_child_.get(), timeout);
  }
  bool write(std::string_view bytes) override { return write_to_pipe(to_child_, bytes); }

  std::optional<int> finish(std::chrono::milliseconds timeout) override {
    to_child_ = Descriptor();
    siginfo_t end{};
    const bool ended = retry(timeout, [&] {
      read(std::chrono::milliseconds::zero());  // The command cannot exit while its output pipe is full.
      // WNOWAIT leaves the process a zombie, so that its id still names its group when the destructor kills
      // that.
      return ::waitid(P_PID, child_, &end, WEXITED | WNOHANG | WNOWAIT) == 0 && end.si_pid != 0;
    });
    return ended ? std::optional(end.si_code == CLD_EXITED ? end.si_status : 128 + end.si_status)
                 : std::nullopt;
  }

 private:
  Descriptor to_child_;
  Descriptor from_child_;
  Descriptor lifeline_;
  pid_t child_ = 0;
};

}  // namespace

std::unique_ptr<Channel> Channel::standard() {
  return std::make_unique<StandardChannel>();
}

std::unique_ptr<Channel> Channel::to_command(const std::string& command, Errors errors) {
  return std::make_unique<CommandChannel>(command, errors);
}

}  // namespace minowell::platform
