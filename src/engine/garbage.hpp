#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "engine/board.hpp"
#include "engine/game_config.hpp"
#include "engine/random.hpp"
#include "engine/stats.hpp"

// This header covers the garbage that comes to a board: the attacks that wait and rise, and the lines that
// dig mode supplies.

namespace minowell {

/// `GarbageQueue` holds the attacks that have arrived but not yet risen, oldest first. It accounts for every
/// line: each one that it has received is waiting, was cancelled or has risen.
class GarbageQueue {
 public:
  int waiting() const { return static_cast<int>(std::min<std::int64_t>(waiting_, most_lines_counted)); }
  /// Returns how many of the waiting lines would rise at `now`, if there were no cap.
  int ready(Time now) const;
  std::int64_t cancelled() const { return cancelled_; }
  std::int64_t risen() const { return risen_; }

  void add(int lines, int hole, Time ready_at);
  /// Cancels up to that many waiting lines, ready or not, and returns how many there were.
  int cancel(int lines);
  /// Raises up to `cap` lines that are ready. Returns false if that would push the stack through the ceiling.
  bool rise(Board& board, int cap, Time now);

  bool operator==(const GarbageQueue&) const = default;

 private:
  struct Attack {
    int lines = 0;
    int hole = 0;
    Time ready_at{};

    bool operator==(const Attack&) const = default;
  };

  /// Removes the oldest line, and returns the column of its hole.
  int take_line();

  std::vector<Attack> attacks_;
  std::int64_t waiting_ = 0;
  std::int64_t cancelled_ = 0;
  std::int64_t risen_ = 0;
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
