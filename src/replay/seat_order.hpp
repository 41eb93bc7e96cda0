#pragma once

#include <vector>

#include "replay/replay.hpp"

namespace minowell {

/// `SeatOrder` numbers the seats of an online match round the table from one's own, since the player of this
/// machine has the first seat on every screen.
struct SeatOrder {
  Seat own = Seat::first;
  int seats = 1;

  /// Returns the number here of a seat that the server calls so.
  Seat here(Seat seat) const;
  std::vector<LogEntry> here(std::vector<LogEntry> entries) const;
  /// Throws an InputError if the replay lacks the player's seat, or does not play as recorded.
  Replay here(const Replay& replay) const;
  /// Returns the order that leads back to the server's numbers.
  SeatOrder reversed() const { return {here(Seat::first), seats}; }
};

}  // namespace minowell
