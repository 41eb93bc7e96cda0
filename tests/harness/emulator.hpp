#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/colour.hpp"
#include "engine/shape.hpp"

namespace minowell::test {

/// A terminal's screen, by libvterm.
class Emulator {
 public:
  explicit Emulator(Cell size);
  Emulator(const Emulator&) = delete;
  Emulator& operator=(const Emulator&) = delete;
  ~Emulator();

  /// Returns the terminal's answers to any questions.
  std::string feed(std::string_view bytes);
  void resize(Cell size);

  /// Each row ends in a line break.
  std::string text() const;
  /// The column and row where `words` begin.
  std::optional<Cell> find(const std::string& words) const;
  /// The background of each cell, row by row.
  std::vector<Colour> papers() const;

 private:
  struct State;

  std::unique_ptr<State> state_;
};

}  // namespace minowell::test
