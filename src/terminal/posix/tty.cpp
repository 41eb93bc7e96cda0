#include "terminal/posix/tty.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <vector>

#include "platform/posix/descriptor.hpp"
#include "platform/system.hpp"

namespace minowell::terminal {
namespace {

using platform::Descriptor;

/// These reach the main loop, which can then finish in good order.
constexpr std::array polite_signals{SIGINT, SIGTERM, SIGHUP, SIGWINCH, SIGTSTP, SIGCONT};
/// These end the program where it stands, once the terminal is put right.
constexpr std::array fatal_signals{SIGSEGV, SIGBUS,  SIGFPE,  SIGILL,  SIGABRT, SIGTRAP, SIGSYS,
                                   SIGQUIT, SIGPIPE, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU};

/// All that the signal handlers need, as plain data.
struct Keepsake {
  termios settings{};
  std::array<char, 256> farewell{};
  std::atomic<std::size_t> farewell_size;
  std::atomic<bool> taken;
  std::atomic<bool> ending;
  std::atomic<bool> answers;
  std::atomic<int> signal_pipe;
};

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): a handler can be given nothing.
Keepsake keepsake;

/// Asks `CSI c`, and reads for up to a second until the answer, `CSI ? … c`, has come.
void skip_to_answer() {
  constexpr std::string_view question = "\x1b[c";
  if (write(STDOUT_FILENO, question.data(), question.size()) < 0) return;
  const auto end = platform::uptime_ms() + std::chrono::seconds{1};
  pollfd input{STDIN_FILENO, POLLIN, 0};
  bool in_answer = false;
  for (char byte = 0, last = 0; platform::uptime_ms() < end; last = byte) {
    if (poll(&input, 1, 50) <= 0) continue;
    if (read(STDIN_FILENO, &byte, 1) != 1 || (in_answer && byte == 'c')) return;
    in_answer = (last == '[' && byte == '?') || (in_answer && byte >= '0' && byte <= ';');
  }
}

/// Safe in a signal handler, and never waits long for a terminal that has stopped reading.
void give_back(bool for_the_shell = true) {
  if (!keepsake.taken.exchange(false)) return;
  pollfd output{STDOUT_FILENO, POLLOUT, 0};
  if (poll(&output, 1, 500) > 0) {
    [[maybe_unused]] const ssize_t written =
        write(STDOUT_FILENO, keepsake.farewell.data(), keepsake.farewell_size);
    if (for_the_shell && keepsake.answers && tcgetpgrp(STDIN_FILENO) == getpgrp()) skip_to_answer();
  }
  tcflush(STDIN_FILENO, TCIFLUSH);  // Keys meant for the game are no commands for the shell.
  tcsetattr(STDIN_FILENO, TCSANOW, &keepsake.settings);
}

bool asks_to_end(int number) {
  return number == SIGINT || number == SIGTERM || number == SIGHUP;
}

void on_polite_signal(int number) {
  const int saved = errno;
  if (asks_to_end(number)) keepsake.ending = true;
  const auto byte = static_cast<char>(number);
  [[maybe_unused]] const ssize_t written = write(keepsake.signal_pipe, &byte, 1);
  errno = saved;
}

void on_fatal_signal(int number) {
  give_back();
  std::signal(number, SIG_DFL);
  std::raise(number);
}

void set_handler(int number, void (*handler)(int)) {
  struct sigaction action{};
  action.sa_handler = handler;
  action.sa_flags = SA_ONSTACK;  // Not SA_RESTART: a signal must end a blocked write.
  sigaction(number, &action, nullptr);
}

}  // namespace

struct Tty::State {
  Descriptor signal_reader;
  Descriptor signal_writer;
  /// A crash may be the stack running out.
  std::vector<char> signal_stack = std::vector<char>(65536);
  std::string greeting;

  /// Says whether one of them asked for a stop.
  bool read_signals(News& news) const {
    bool stop = false;
    for (char number = 0; read(signal_reader.get(), &number, 1) == 1;) {
      news.resized = news.resized || number == SIGWINCH;
      stop = stop || number == SIGTSTP;
      if (number == SIGCONT)
        give_back(false);  // After SIGSTOP, which cannot be caught, nothing is as we left it.
      if (asks_to_end(number)) news.ended = 128 + number;
    }
    return stop;
  }

  /// In the background this stops the process until `fg`, or fails when another signal comes.
  bool take() const {
    // Waiting for the foreground first, as the settings until then are the shell's own.
    if (tcdrain(STDIN_FILENO) != 0 || tcgetattr(STDIN_FILENO, &keepsake.settings) != 0) return false;
    termios raw = keepsake.settings;
    cfmakeraw(&raw);
    keepsake.taken = true;
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    Tty::write(greeting);
    return true;
  }
};

bool Tty::present() {
  return isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0;
}

Tty::Tty() : state_(std::make_unique<State>()) {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) throw std::system_error(errno, std::generic_category());
  state_->signal_reader = Descriptor(ends[0]);
  state_->signal_writer = Descriptor(ends[1]);
  for (const int end : ends) {
    fcntl(end, F_SETFL, O_NONBLOCK);
    fcntl(end, F_SETFD, FD_CLOEXEC);
  }
  keepsake.signal_pipe = ends[1];
  keepsake.farewell_size = 0;
  keepsake.ending = false;
  keepsake.answers = false;

  stack_t stack{};
  stack.ss_sp = state_->signal_stack.data();
  stack.ss_size = state_->signal_stack.size();
  sigaltstack(&stack, nullptr);
  for (const int number : polite_signals) set_handler(number, on_polite_signal);
  for (const int number : fatal_signals) set_handler(number, on_fatal_signal);
  state_->take();
}

Tty::~Tty() {
  give_back();
  for (const int number : polite_signals) set_handler(number, SIG_DFL);
  for (const int number : fatal_signals) set_handler(number, SIG_DFL);
  stack_t none{};
  none.ss_flags = SS_DISABLE;
  sigaltstack(&none, nullptr);
}

void Tty::set_mode(std::string_view on, std::string_view off) {
  // Modes are undone in the reverse of their order.
  const std::string farewell = std::string(off).append(keepsake.farewell.data(), keepsake.farewell_size);
  keepsake.farewell_size = farewell.copy(keepsake.farewell.data(), keepsake.farewell.size());
  state_->greeting += on;
  write(on);
}

void Tty::expect_answers() {
  keepsake.answers = true;
}

Cell Tty::size() {
  winsize size{};
  ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
  return {size.ws_col, size.ws_row};
}

void Tty::write(std::string_view bytes) {
  while (!bytes.empty() && keepsake.taken && !keepsake.ending) {
    const ssize_t written = ::write(STDOUT_FILENO, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(written);
    } else if (errno == EAGAIN) {
      pollfd output{STDOUT_FILENO, POLLOUT, 0};
      poll(&output, 1, -1);
    } else if (errno != EINTR) {
      on_polite_signal(SIGHUP);
    }
  }
}

void Tty::suspend() {
  give_back();
  set_handler(SIGTSTP, SIG_DFL);
  kill(0, SIGTSTP);  // The whole job, as the terminal would have.
  set_handler(SIGTSTP, on_polite_signal);
}

Tty::News Tty::wait(std::optional<std::chrono::nanoseconds> timeout) {
  News news;
  std::array<pollfd, 2> sources{{{state_->signal_reader.get(), POLLIN, 0}, {STDIN_FILENO, POLLIN, 0}}};
  if (!keepsake.taken) timeout = std::chrono::nanoseconds::zero();
  const auto milliseconds = timeout ? std::chrono::ceil<std::chrono::milliseconds>(*timeout).count() : -1;
  const int ready =
      poll(sources.data(), sources.size(), timeout ? std::max(0, static_cast<int>(milliseconds)) : -1);

  const bool stop = (ready < 0 || sources[0].revents != 0) && state_->read_signals(news);
  if (news.ended) return news;
  if (stop) {
    suspend();
  } else if (!keepsake.taken) {
    news.resumed = state_->take();
    if (!news.resumed && errno != EINTR) news.ended = 128 + SIGHUP;
  } else if (ready > 0 && sources[1].revents != 0) {
    std::array<char, 4096> bytes;  // Left as it is: only what is read is used.
    const ssize_t count = read(STDIN_FILENO, bytes.data(), bytes.size());
    if (count > 0) news.input.assign(bytes.data(), count);
    if (count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN)) news.ended = 128 + SIGHUP;
  }
  return news;
}

}  // namespace minowell::terminal
