#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "engine/board.hpp"
#include "engine/rotation.hpp"
#include "engine/score.hpp"

// An event says what happened, and a trace says how the engine came to it. The code that takes a decision
// writes the trace as it goes, and only if someone has asked for one. The Inside view is drawn from traces.

namespace minowell {

struct RotationTrace {
  Board board;
  Piece from;
  Rotation rotation;
  /// The attempts are in the order in which they were made, so only the last one can fit.
  std::vector<Attempt> attempts{};
  /// These are the corners of the rotated piece, if it is of a kind that spins.
  std::optional<Corners> corners{};

  bool succeeded() const { return !attempts.empty() && attempts.back().fits(); }
};

struct LockTrace {
  /// The piece has been written into this board, and no row has been cleared yet.
  Board board;
  Piece piece;
  std::optional<Corners> corners{};
  std::vector<ClearStep> steps{};
  Clear clear{};
};

using Trace = std::variant<RotationTrace, LockTrace>;

}  // namespace minowell
