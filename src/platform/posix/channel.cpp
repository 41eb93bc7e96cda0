#include "platform/channel.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <system_error>

#include "platform/posix/descriptor.hpp"

namespace minowell::platform {
namespace {

std::optional<std::string> read_within(int source, std::optional<std::chrono::milliseconds> patience) {
  pollfd wanted{source, POLLIN, 0};
  if (::poll(&wanted, 1, patience ? static_cast<int>(patience->count()) : -1) <= 0) return "";
  std::array<char, 16384> bytes;  // Left as it is: only what is read is used.
  const ssize_t count = ::read(source, bytes.data(), bytes.size());
  if (count < 0 && (errno == EINTR || errno == EAGAIN)) return "";
  return count > 0 ? std::optional(std::string(bytes.data(), count)) : std::nullopt;
}

class StandardChannel : public Channel {
 public:
  std::optional<std::string> read(std::optional<std::chrono::milliseconds> patience) override {
    return read_within(STDIN_FILENO, patience);
  }
  bool write(std::string_view bytes) override {
    return std::fwrite(std::to_address(bytes.begin()), 1, bytes.size(), stdout) == bytes.size() &&
           std::fflush(stdout) == 0;
  }
};

/// A socket, not pipes, as only a socket can be written to without the risk of SIGPIPE.
class CommandChannel : public Channel {
 public:
  explicit CommandChannel(std::string command) {
    std::array<int, 2> ends{};
    if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
      throw std::system_error(errno, std::generic_category());
    socket_ = Descriptor(ends[0]);
    const Descriptor theirs(ends[1]);
    if (::pipe2(ends.data(), O_CLOEXEC) != 0) throw std::system_error(errno, std::generic_category());
    const Descriptor watched(ends[0]);
    lifeline_ = Descriptor(ends[1]);

    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO})
      posix_spawn_file_actions_adddup2(&streams, theirs.get(), stream);
    posix_spawn_file_actions_addopen(&streams, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&streams, watched.get(), 3);
    posix_spawnattr_t own_group;
    posix_spawnattr_init(&own_group);
    posix_spawnattr_setflags(&own_group, POSIX_SPAWN_SETPGROUP);
    std::string shell = "/bin/sh";
    std::string option = "-c";
    // However this program ends, its end of the lifeline closes, and a watcher ends the command's group.
    std::string script = R"((read -r _; kill -KILL 0) <&3 >/dev/null & exec /bin/sh -c "$0" 3<&-)";
    const std::array<char*, 5> arguments{shell.data(), option.data(), script.data(), command.data(), nullptr};
    const int error = posix_spawn(&child_, shell.c_str(), &streams, &own_group, arguments.data(), environ);
    posix_spawnattr_destroy(&own_group);
    posix_spawn_file_actions_destroy(&streams);
    if (error != 0) throw std::system_error(error, std::generic_category());
  }
  CommandChannel(const CommandChannel&) = delete;
  CommandChannel& operator=(const CommandChannel&) = delete;

  ~CommandChannel() override {
    // A program that is ending anyway gets a moment to do so by itself.
    ::shutdown(socket_.get(), SHUT_WR);
    read_within(socket_.get(), std::chrono::milliseconds{50});
    ::kill(-child_, SIGKILL);
    while (::waitpid(child_, nullptr, 0) < 0 && errno == EINTR) {
    }
  }

  std::optional<std::string> read(std::optional<std::chrono::milliseconds> patience) override {
    return read_within(socket_.get(), patience);
  }
  bool write(std::string_view bytes) override {
    return ::send(socket_.get(), std::to_address(bytes.begin()), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT) ==
           std::ssize(bytes);
  }

 private:
  Descriptor socket_;
  Descriptor lifeline_;
  pid_t child_ = 0;
};

}  // namespace

std::unique_ptr<Channel> Channel::standard() {
  return std::make_unique<StandardChannel>();
}

std::unique_ptr<Channel> Channel::to_command(const std::string& command) {
  return std::make_unique<CommandChannel>(command);
}

}  // namespace minowell::platform
