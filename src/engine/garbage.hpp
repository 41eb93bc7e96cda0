#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "engine/board.hpp"
#include "engine/game_config.hpp"
#include "engine/random.hpp"
#include "engine/score.hpp"

namespace minowell {

/// No more garbage than this rises after one piece.
inline constexpr int garbage_cap = 8;

/// The rows of garbage that a lock is worth, before it cancels any.
constexpr int attack_of(const Clear& clear) {
  constexpr std::array plain{0, 0, 1, 2, 4};
  constexpr std::array by_combo{0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5};
  if (clear.lines == 0) return 0;
  if (clear.all_clear) return 10;
  int lines = plain[std::min(clear.lines, 4)];
  if (clear.spin != Spin::none) lines = clear.spin == Spin::full ? 2 * clear.lines : clear.lines - 1;
  return lines + (clear.back_to_back > 0 ? 1 : 0) + by_combo[std::min(clear.combo, 11)];
}

/// The attacks that have arrived and not yet risen, the oldest first.
class GarbageQueue {
 public:
  int lines() const;

  void add(int lines, int hole) { attacks_.push_back({lines, hole}); }
  /// Returns what is left of the attack.
  int cancel(int attack);
  /// Says whether all of the stack still fits under the ceiling.
  bool rise(Board& board);

  bool operator==(const GarbageQueue&) const = default;

 private:
  struct Attack {
    int lines = 0;
    int hole = 0;

    bool operator==(const Attack&) const = default;
  };

  /// Returns its hole.
  int take_line();

  std::vector<Attack> attacks_;
};

/// The garbage that the dig mode keeps at the bottom of the well. In other modes there is none.
class DigGarbage {
 public:
  explicit DigGarbage(const GameConfig& config);

  int lines_left() const { return on_board_ + to_come_; }

  /// Says whether all of the stack still fits under the ceiling.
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
