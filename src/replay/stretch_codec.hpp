#pragma once

#include <cstddef>

#include "replay/bytes.hpp"
#include "replay/replay.hpp"

namespace minowell {

/// How much of a replay has been written.
struct Written {
  Millis length{};
  std::size_t inputs = 0;
  std::size_t checks = 0;

  static Written all_of(const Replay& replay) {
    return {replay.length, replay.inputs.size(), replay.checks.size()};
  }
  bool operator==(const Written&) const = default;
};

/// A stretch is the play since the last one, and the outcome so far. A replay file has one stretch,
/// and a journal has one for each piece.
void write_stretch(ByteWriter& out, const Replay& replay, const Written& before);
/// Adds it to the replay. Throws a Fault.
void read_stretch(ByteReader& in, Replay& replay);

}  // namespace minowell
