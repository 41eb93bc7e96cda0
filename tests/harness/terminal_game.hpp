#pragma once

#include <string>

#include "harness/emulator.hpp"
#include "harness/process.hpp"
#include "harness/pty.hpp"

namespace minowell::test {

/// This class runs the real program in a pseudo-terminal of its own, types into it and reads its screen.
class TerminalGame {
 public:
  TerminalGame(const Arguments& arguments, Environment environment, const char* program = MINOWELL_PROGRAM,
               Cell size = {80, 24})
      : pty_(size),
        screen_(size),
        process_(with_program(program, arguments), with_terminal(std::move(environment)),
                 [this] { pty_.adopt(true); }) {}

  void send(std::string_view bytes) const { write_all(pty_.master.get(), bytes); }
  bool shows(const std::string& words) {
    return eventually([&] {
      screen_.feed(read_some(pty_.master.get(), std::chrono::milliseconds{2}));
      return screen_.find(words).has_value();
    });
  }
  pid_t id() const { return process_.id(); }

  void end_by(int signal) {
    process_.signal(signal);
    process_.finish();
  }

 private:
  static Arguments with_program(const char* program, Arguments arguments) {
    arguments.insert(arguments.begin(), program);
    return arguments;
  }
  static Environment with_terminal(Environment environment) {
    environment.insert({{"TERM", "xterm-256color"}, {"LANG", "C.UTF-8"}});
    return environment;
  }

  Pty pty_;
  Emulator screen_;
  Process process_;
};

}  // namespace minowell::test
