#include "engine/dig.hpp"

#include <algorithm>

namespace minowell {

Dig::Dig(const Setup& setup)
    : random_(setup.seed, Random::Stream::garbage),
      most_in_well_(std::min(10, setup.rules->well.height / 2)),
      to_come_(setup.mode.kind == Mode::Kind::dig ? setup.mode.goal : 0) {}

bool Dig::top_up(Board& board) {
  for (; in_well_ < most_in_well_ && to_come_ > 0; ++in_well_, --to_come_) {
    const int columns = board.columns();
    last_hole_ =
        last_hole_ < 0 ? random_.below(columns) : (last_hole_ + 1 + random_.below(columns - 1)) % columns;
    if (!board.raise(last_hole_)) return false;
  }
  return true;
}

void Dig::note_cleared(const RowSet& rows) {
  if (in_well_ > 0) in_well_ -= static_cast<int>((rows << (max_rows - in_well_)).count());
}

}  // namespace minowell
