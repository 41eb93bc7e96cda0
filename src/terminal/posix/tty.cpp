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

/// These signals are passed to the main loop, which can then deal with them in good order.
constexpr std::array deferred_signals{SIGINT, SIGTERM, SIGHUP, SIGWINCH, SIGTSTP, SIGCONT};
/// These signals end the program where it stands, as soon as the terminal has been restored.
constexpr std::array fatal_signals{SIGSEGV, SIGBUS,  SIGFPE,  SIGILL,  SIGABRT, SIGTRAP, SIGSYS,
                                   SIGQUIT, SIGPIPE, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU};

/// This holds everything that the signal handlers need, as plain data that is safe for them to use.
struct HandlerState {
  termios settings{};
  std::array<char, 256> undo_codes{};
  std::atomic<std::size_t> undo_codes_size;
  std::atomic<bool> taken;
  std::atomic<bool> ending;
  std::atomic<bool> answers;
  std::atomic<int> signal_pipe;
};

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): a handler takes no context.
HandlerState handler_state;

/// Discards the input that is still on its way. It sends the device attributes query, `CSI c`, and reads for
/// up to a second until the answer, `CSI ? … c`, has come.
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

/// Undoes the modes and restores the terminal's settings. It is safe in a signal handler, and never waits
/// long for a terminal that has stopped reading.
void give_back(bool for_the_shell = true) {
  if (!handler_state.taken.exchange(false)) return;
  pollfd output{STDOUT_FILENO, POLLOUT, 0};
  if (poll(&output, 1, 500) > 0) {
    [[maybe_unused]] const ssize_t written =
        write(STDOUT_FILENO, handler_state.undo_codes.data(), handler_state.undo_codes_size);
    if (for_the_shell && handler_state.answers && tcgetpgrp(STDIN_FILENO) == getpgrp()) skip_to_answer();
  }
  tcflush(STDIN_FILENO, TCIFLUSH);  // Keys meant for the game must not reach the shell.
  tcsetattr(STDIN_FILENO, TCSANOW, &handler_state.settings);
}

bool asks_to_end(int number) {
  return number == SIGINT || number == SIGTERM || number == SIGHUP;
}

/// Writes the signal's number to a pipe that `Tty::wait` polls, which is known as the self-pipe trick.
void on_deferred_signal(int number) {
  const int saved = errno;
  if (asks_to_end(number)) handler_state.ending = true;
  const auto byte = static_cast<char>(number);
  [[maybe_unused]] const ssize_t written = write(handler_state.signal_pipe, &byte, 1);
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
  action.sa_flags = SA_ONSTACK;  // SA_RESTART is left out, since a signal must end a blocked write.
  sigaction(number, &action, nullptr);
}

}  // namespace

struct Tty::State {
  Descriptor signal_reader;
  Descriptor signal_writer;
  /// The handlers get a stack of their own, since a crash may be a stack overflow.
  std::vector<char> signal_stack = std::vector<char>(65536);
  std::string mode_codes;

  /// Reads the signals that have arrived, and returns whether one of them asked to suspend the program.
  bool read_signals(Wakeup& wakeup) const {
    bool stop = false;
    for (char number = 0; read(signal_reader.get(), &number, 1) == 1;) {
      wakeup.resized = wakeup.resized || number == SIGWINCH;
      stop = stop || number == SIGTSTP;
      // SIGSTOP cannot be caught, so after any SIGCONT the terminal's state is unknown. Giving it back makes
      // `wait` take it afresh.
      if (number == SIGCONT) give_back(false);
      if (asks_to_end(number)) wakeup.exit_status = 128 + number;
    }
    return stop;
  }

  /// Puts the terminal in raw mode and sets our modes. If the process is in the background, this stops it
  /// until `fg`, or fails when another signal comes.
  bool take() const {
    // tcdrain waits for the foreground. It comes first, since until then the settings are the shell's own.
    if (tcdrain(STDIN_FILENO) != 0 || tcgetattr(STDIN_FILENO, &handler_state.settings) != 0) return false;
    termios raw = handler_state.settings;
    cfmakeraw(&raw);
    handler_state.taken = true;
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    Tty::write(mode_codes);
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
  handler_state.signal_pipe = ends[1];
  handler_state.undo_codes_size = 0;
  handler_state.ending = false;
  handler_state.answers = false;

  stack_t stack{};
  stack.ss_sp = state_->signal_stack.data();
  stack.ss_size = state_->signal_stack.size();
  sigaltstack(&stack, nullptr);
  for (const int number : deferred_signals) set_handler(number, on_deferred_signal);
  for (const int number : fatal_signals) set_handler(number, on_fatal_signal);
  state_->take();
}

Tty::~Tty() {
  give_back();
  for (const int number : deferred_signals) set_handler(number, SIG_DFL);
  for (const int number : fatal_signals) set_handler(number, SIG_DFL);
  stack_t none{};
  none.ss_flags = SS_DISABLE;
  sigaltstack(&none, nullptr);
}

void Tty::set_mode(std::string_view on, std::string_view off) {
  // Modes are undone in the reverse of their order.
  const std::string undo_codes =
      std::string(off).append(handler_state.undo_codes.data(), handler_state.undo_codes_size);
  handler_state.undo_codes_size =
      undo_codes.copy(handler_state.undo_codes.data(), handler_state.undo_codes.size());
  state_->mode_codes += on;
  write(on);
}

void Tty::expect_answers() {
  handler_state.answers = true;
}

Cell Tty::size() {
  winsize size{};
  ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
  return {size.ws_col, size.ws_row};
}

void Tty::write(std::string_view bytes) {
  while (!bytes.empty() && handler_state.taken && !handler_state.ending) {
    const ssize_t written = ::write(STDOUT_FILENO, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(written);
    } else if (errno == EAGAIN) {
      pollfd output{STDOUT_FILENO, POLLOUT, 0};
      poll(&output, 1, -1);
    } else if (errno != EINTR) {
      on_deferred_signal(SIGHUP);
    }
  }
}

void Tty::suspend() {
  give_back();
  set_handler(SIGTSTP, SIG_DFL);
  kill(0, SIGTSTP);  // This stops the whole job, as the terminal would have done.
  set_handler(SIGTSTP, on_deferred_signal);
}

Tty::Wakeup Tty::wait(std::optional<std::chrono::nanoseconds> timeout) {
  Wakeup wakeup;
  std::array<pollfd, 2> sources{{{state_->signal_reader.get(), POLLIN, 0}, {STDIN_FILENO, POLLIN, 0}}};
  if (!handler_state.taken) timeout = std::chrono::nanoseconds::zero();
  const auto milliseconds = timeout ? std::chrono::ceil<std::chrono::milliseconds>(*timeout).count() : -1;
  const int ready =
      poll(sources.data(), sources.size(), timeout ? std::max(0, static_cast<int>(milliseconds)) : -1);

  const bool stop = (ready < 0 || sources[0].revents != 0) && state_->read_signals(wakeup);
  if (wakeup.exit_status) return wakeup;
  if (stop) {
    suspend();
  } else if (!handler_state.taken) {
    wakeup.resumed = state_->take();
    if (!wakeup.resumed && errno != EINTR) wakeup.exit_status = 128 + SIGHUP;
  } else if (ready > 0 && sources[1].revents != 0) {
    std::array<char, 4096> bytes;  // Only the part that is read is used, so it is not zeroed.
    const ssize_t count = read(STDIN_FILENO, bytes.data(), bytes.size());
    if (count > 0) wakeup.input.assign(bytes.data(), count);
    if (count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN)) wakeup.exit_status = 128 + SIGHUP;
  }
  return wakeup;
}

}  // namespace minowell::terminal
