#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/shape.hpp"
#include "terminal/grid.hpp"
#include "view/input.hpp"

// What a terminal or a console tells the game.

namespace minowell::terminal {

/// The left button went down, at a column and a row from 0.
struct MouseClick {
  Cell at;
};

/// The terminal has another size, or has been another program's for a while.
struct Redraw {};

using ConsoleEvent = std::variant<Input, MouseClick, Redraw>;

/// The terminal that the program was started in, taken over for as long as this lives. Each operating
/// system has its own.
class Console {
 public:
  /// What ended a wait.
  struct News {
    std::vector<ConsoleEvent> reports{};
    /// The program must end, with this exit status.
    std::optional<int> ended{};
  };

  /// Throws an InputError if there is none that a game can be played in.
  static std::unique_ptr<Console> open();

  virtual ~Console() = default;

  /// These two may change with any wait.
  virtual Capabilities capabilities() const = 0;
  virtual bool reports_releases() const = 0;

  /// In columns and rows; 0 by 0 if it does not say. The next `show` then draws everything.
  virtual Cell measure() = 0;
  virtual void show(const Grid& grid) = 0;
  virtual void copy(std::string_view text) = 0;
  /// Returns the clipboard's text for Ctrl-V, where the terminal does not paste by itself.
  virtual std::string paste() const { return ""; }
  /// Returns what the keyboard's layout has on that key.
  virtual std::string cap_of(Key key) const { return std::string(key.name()); }

  /// A change of size is reported as `Redraw`.
  virtual News wait(std::optional<std::chrono::nanoseconds> timeout) = 0;
  /// Gives the terminal back until the shell resumes the program, where shells can.
  virtual void suspend() = 0;
};

}  // namespace minowell::terminal
