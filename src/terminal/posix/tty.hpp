#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "engine/shape.hpp"

namespace minowell::terminal {

/// A Tty takes over the terminal. It makes the input raw, and sets modes that are undone however the program
/// leaves, whether normally or by a signal, a crash or Ctrl-Z. There can be only one at a time.
class Tty {
 public:
  /// This says what ended a wait.
  struct Wakeup {
    std::string input{};
    bool resized = false;
    /// The program was suspended, so the screen has been someone else's for a while.
    bool resumed = false;
    /// The program must end, with this exit status.
    std::optional<int> exit_status{};
  };

  /// Returns whether both standard input and standard output are a terminal.
  static bool present();

  Tty();
  Tty(const Tty&) = delete;
  Tty& operator=(const Tty&) = delete;
  ~Tty();

  /// Sends `on` now and after each resume, and `off` whenever the terminal is given back.
  void set_mode(std::string_view on, std::string_view off);
  /// Notes that the terminal answers queries. From now on it is sent a query as it is given back, and all
  /// that it sends before the answer is dropped, so that no report that is still on its way reaches the
  /// shell.
  static void expect_answers();

  /// Returns the size in columns and rows, or 0 by 0 if the terminal does not say.
  static Cell size();
  static void write(std::string_view bytes);
  Wakeup wait(std::optional<std::chrono::nanoseconds> timeout);
  /// Suspends the program as Ctrl-Z does. The next `wait` reports that it has been resumed.
  static void suspend();

 private:
  struct State;

  std::unique_ptr<State> state_;
};

}  // namespace minowell::terminal
