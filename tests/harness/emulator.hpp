#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/colour.hpp"
#include "engine/shape.hpp"

namespace minowell::test {

/// The emulator uses libvterm to show what a real terminal would make of the program's output.
class Emulator {
 public:
  explicit Emulator(Cell size);
  Emulator(const Emulator&) = delete;
  Emulator& operator=(const Emulator&) = delete;
  ~Emulator();

  /// Takes the program's output, and returns the terminal's answers to any queries in it.
  std::string feed(std::string_view bytes);
  void resize(Cell size);

  /// Returns the text on the screen, with a line break after each row.
  std::string text() const;
  /// Returns the column and row where `words` begin.
  std::optional<Cell> find(const std::string& words) const;
  /// Returns the background colour of each cell, row by row.
  std::vector<Colour> papers() const;

 private:
  struct State;

  std::unique_ptr<State> state_;
};

}  // namespace minowell::test
