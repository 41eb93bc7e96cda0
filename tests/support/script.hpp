#pragma once

#include <algorithm>
#include <ostream>
#include <string>
#include <vector>

#include "scenario/scenario.hpp"
#include "support/rule_sets.hpp"

// The engine's tests drive a game in the scenario language, through the `Script` class here.

namespace minowell {
inline void PrintTo(Cell cell, std::ostream* out) {
  *out << '(' << cell.x << ", " << cell.y << ')';
}
}  // namespace minowell

namespace minowell::test {

inline std::string times(int count, const std::string& text) {
  std::string repeated;
  for (int i = 0; i < count; ++i) repeated += text + ' ';
  return repeated;
}

/// A script plays a game from scenario lines, which are separated by ";".
class Script {
 public:
  explicit Script(const std::string& lines, Scenario::Loader load = rule_set)
      : scenario_("test", std::move(load)) {
    (*this)(lines);
  }

  Script& operator()(const std::string& lines) {
    for (const std::string_view line : split(lines, ';')) scenario_.run(line);
    return *this;
  }

  /// Runs whole frames, under rules that have them.
  Script& frames(int count) {
    game().advance_to(game().now() + count * game().rules().frames.length);
    return *this;
  }

  Game& game() { return scenario_.game(); }
  const Playfield& field() { return game().field(); }
  std::int64_t score() { return field().score().points(); }
  int level() { return field().score().level(); }
  int locked() { return field().stats().pieces; }
  std::vector<std::string> board() { return field().board().picture(); }

  char letter() { return field().piece() ? game().rules().piece(field().piece()->kind).letter : '-'; }
  std::vector<Cell> cells() { return game().rules().cells(field().piece().value()); }
  int left() { return std::ranges::min(cells(), {}, &Cell::x).x; }
  int bottom() { return std::ranges::min(cells(), {}, &Cell::y).y; }

 private:
  Scenario scenario_;
};

}  // namespace minowell::test
