#pragma once

#include <vector>

#include "engine/board.hpp"

namespace minowell {

/// The attacks that have arrived and not yet risen, the oldest first.
class Garbage {
 public:
  int rows() const;

  void add(int rows, int hole) { attacks_.push_back({rows, hole}); }
  /// Returns what is left of the attack.
  int cancel(int attack);
  /// Says whether all of the stack still fits under the ceiling.
  bool rise(Board& board);

  bool operator==(const Garbage&) const = default;

 private:
  struct Attack {
    int rows = 0;
    int hole = 0;

    bool operator==(const Attack&) const = default;
  };

  /// Returns its hole.
  int take_row();

  std::vector<Attack> attacks_;
};

}  // namespace minowell
