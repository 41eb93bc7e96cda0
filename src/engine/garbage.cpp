#include "engine/garbage.hpp"

#include "engine/attack.hpp"

namespace minowell {

int Garbage::rows() const {
  int rows = 0;
  for (const Attack& attack : attacks_) rows += attack.rows;
  return rows;
}

int Garbage::take_row() {
  const int hole = attacks_.front().hole;
  if (--attacks_.front().rows == 0) attacks_.erase(attacks_.begin());
  return hole;
}

int Garbage::cancel(int attack) {
  for (; attack > 0 && !attacks_.empty(); --attack) take_row();
  return attack;
}

bool Garbage::rise(Board& board) {
  for (int row = 0; row < most_rising_rows && !attacks_.empty(); ++row) {
    if (!board.raise(take_row())) return false;
  }
  return true;
}

}  // namespace minowell
