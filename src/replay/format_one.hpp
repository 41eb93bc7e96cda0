#pragma once

#include <vector>

#include "replay/bytes.hpp"
#include "replay/replay.hpp"

// Format 1 had a single list of inputs for at most two players, and left out the referee's rulings. This
// header reads its segments, and turns them into a log for each seat.

namespace minowell {

class FormatOneReader {
 public:
  /// Reads a segment that reaches to the end of `in`. All of it but the inputs goes into `replay` at once.
  void read_segment(ByteReader& in, Replay& replay);
  /// Fills in the logs once the last segment has been read. A match is played through for its rulings.
  void write_logs(Replay& replay) const;

 private:
  struct TimedInput {
    Millis at{};
    Seat seat = Seat::first;
    GameInput input;
  };

  std::vector<TimedInput> inputs_;
};

}  // namespace minowell
