#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "engine/board.hpp"
#include "engine/game_config.hpp"
#include "engine/random.hpp"
#include "engine/score.hpp"

// This header covers garbage: how many lines a clear sends, how they wait and rise on the other board, and
// the lines that dig mode supplies.

namespace minowell {

/// At most this many lines of garbage rise after one piece.
inline constexpr int garbage_cap = 8;

/// Returns the lines of attack that a clear earns, before any of them cancel waiting garbage.
constexpr int attack_of(const Clear& clear) {
  constexpr std::array plain{0, 0, 1, 2, 4};
  constexpr std::array by_combo{0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5};
  if (clear.lines == 0) return 0;
  if (clear.all_clear) return 10;
  int lines = plain[std::min(clear.lines, 4)];
  if (clear.spin != Spin::none) lines = clear.spin == Spin::full ? 2 * clear.lines : clear.lines - 1;
  return lines + (clear.back_to_back > 0 ? 1 : 0) + by_combo[std::min(clear.combo, 11)];
}

/// `GarbageQueue` holds the attacks that have arrived but not yet risen, oldest first.
class GarbageQueue {
 public:
  int lines() const;

  void add(int lines, int hole) { attacks_.push_back({lines, hole}); }
  /// Cancels waiting lines against an attack, one for one, and returns what is left of the attack.
  int cancel(int attack);
  /// Raises up to `garbage_cap` lines. Returns false if that would push the stack through the ceiling.
  bool rise(Board& board);

  bool operator==(const GarbageQueue&) const = default;

 private:
  struct Attack {
    int lines = 0;
    int hole = 0;

    bool operator==(const Attack&) const = default;
  };

  /// Removes the oldest line, and returns the column of its hole.
  int take_line();

  std::vector<Attack> attacks_;
};

/// `DigGarbage` keeps the bottom of the board supplied with garbage in dig mode. In other modes it has no
/// lines.
class DigGarbage {
 public:
  explicit DigGarbage(const GameConfig& config);

  int lines_left() const { return on_board_ + to_come_; }

  /// Replaces the lines that were cleared. Returns false if that would push the stack through the ceiling.
  bool refill(Board& board);
  void note_cleared(const RowSet& rows);

  bool operator==(const DigGarbage&) const = default;

 private:
  Random random_;
  int max_on_board_;
  int to_come_;
  int on_board_ = 0;
  int last_hole_ = -1;
};

}  // namespace minowell
