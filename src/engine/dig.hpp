#pragma once

#include "engine/board.hpp"
#include "engine/random.hpp"
#include "engine/setup.hpp"

namespace minowell {

/// The garbage that the dig mode keeps at the bottom of the well. In other modes there is none.
class Dig {
 public:
  explicit Dig(const Setup& setup);

  int rows_left() const { return in_well_ + to_come_; }

  /// Says whether all of the stack still fits under the ceiling.
  bool top_up(Board& board);
  void note_cleared(const RowSet& rows);

  bool operator==(const Dig&) const = default;

 private:
  Random random_;
  int most_in_well_;
  int to_come_;
  int in_well_ = 0;
  int last_hole_ = -1;
};

}  // namespace minowell
