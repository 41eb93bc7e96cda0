#pragma once

#include "replay/bytes.hpp"
#include "replay/replay.hpp"

// This header turns one entry of a seat's log into bytes and back, for replays and for the network.

namespace minowell {

/// An entry that is read must keep within these limits. The defaults are those of any online match.
struct EntryLimits {
  Millis length = longest_replay;
  int columns = max_columns;
  int seats = max_seats;
  /// Only in an online match can an attack land with no lines left.
  bool online = true;
};

/// `before` is the time of the seat's previous entry.
void write_entry(ByteWriter& out, const LogEntry& entry, Time before);
LogEntry read_entry(ByteReader& in, const EntryLimits& limits, Time before);

}  // namespace minowell
