#include "engine/garbage.hpp"

#include <algorithm>
#include <cassert>

namespace minowell {

int GarbageQueue::ready(Time now) const {
  int lines = 0;
  for (const Attack& attack : attacks_)
    lines = sum_of_lines(lines, attack.ready_at <= now ? attack.lines : 0);
  return lines;
}

void GarbageQueue::add(int lines, int hole, Time ready_at) {
  attacks_.push_back({lines, hole, ready_at});
  waiting_ += lines;
}

int GarbageQueue::take_line() {
  assert(!attacks_.empty());
  const int hole = attacks_.front().hole;
  --waiting_;
  if (--attacks_.front().lines == 0) attacks_.erase(attacks_.begin());
  return hole;
}

int GarbageQueue::cancel(int lines) {
  lines = std::min(lines, waiting());
  for (int line = 0; line < lines; ++line) take_line();
  cancelled_ += lines;
  return lines;
}

bool GarbageQueue::rise(Board& board, int cap, Time now) {
  for (int line = 0; line < cap && waiting_ > 0 && attacks_.front().ready_at <= now; ++line) {
    ++risen_;
    if (!board.add_garbage_line(take_line())) return false;
  }
  return true;
}

DigGarbage::DigGarbage(const GameConfig& config)
    : random_(config.seed, Random::Stream::garbage),
      max_on_board_(std::min(10, config.rules->board.height / 2)),
      to_come_(config.mode.terms().garbage == Mode::Garbage::supplied ? config.mode.goal : 0) {}

bool DigGarbage::refill(Board& board) {
  for (; on_board_ < max_on_board_ && to_come_ > 0; ++on_board_, --to_come_) {
    const int columns = board.columns();
    // No hole is directly below the one before it.
    last_hole_ =
        last_hole_ < 0 ? random_.below(columns) : (last_hole_ + 1 + random_.below(columns - 1)) % columns;
    if (!board.add_garbage_line(last_hole_)) return false;
  }
  return true;
}

void DigGarbage::note_cleared(const RowSet& rows) {
  // The garbage is the lowest `on_board_` rows, and the shift discards all the others.
  if (on_board_ > 0) on_board_ -= static_cast<int>((rows << (max_rows - on_board_)).count());
}

}  // namespace minowell
