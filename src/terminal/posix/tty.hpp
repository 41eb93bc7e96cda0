#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "engine/shape.hpp"

namespace minowell::terminal {

/// The terminal, taken over: raw input, and modes that are undone however the program leaves it, by
/// a signal, a crash or Ctrl-Z too. There can be only one at a time.
class Tty {
 public:
  /// What ended a wait.
  struct News {
    std::string input{};
    /// The screen has changed size, or has been someone else's for a while.
    bool resized = false;
    bool resumed = false;
    /// The program must end, with this exit status.
    std::optional<int> ended{};
  };

  /// Whether both input and output are a terminal.
  static bool present();

  Tty();
  Tty(const Tty&) = delete;
  Tty& operator=(const Tty&) = delete;
  ~Tty();

  /// Sends `on` now and after each resume, and `off` whenever the terminal is given back.
  void set_mode(std::string_view on, std::string_view off);
  /// The terminal has shown that it answers questions. From now on it is asked one as it is given back, and
  /// all that it sends before the answer is dropped, so that no report that is still on its way reaches the
  /// shell.
  static void expect_answers();

  /// In columns and rows; 0 by 0 if the terminal does not say.
  static Cell size();
  static void write(std::string_view bytes);
  News wait(std::optional<std::chrono::nanoseconds> timeout);
  /// As Ctrl-Z does. The next `wait` says when it is over.
  static void suspend();

 private:
  struct State;

  std::unique_ptr<State> state_;
};

}  // namespace minowell::terminal
