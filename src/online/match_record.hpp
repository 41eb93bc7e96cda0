#pragma once

#include "online/round.hpp"
#include "replay/recorder.hpp"

// An online match is recorded a round at a time, as an ordinary replay. This header joins the two.

namespace minowell::online {

/// Adds a decided round to the record, which must be at the start of that round. Each log is cut off at the
/// instant that decided it, which the winner could not know while they played on.
void append_round(Recorder& record, const Round& round);
/// Lets the pause after a round pass, if the record is in one.
void skip_to_next_round(Recorder& record);

/// `SeatOrder` numbers the seats round the table from one's own, since the player of this machine has the
/// first seat in every screen and every stored replay.
struct SeatOrder {
  Seat own = Seat::first;
  int seats = 1;

  /// Returns the number here of a seat that the server calls so.
  Seat here(Seat seat) const;
  LogPart here(LogPart part) const;
  /// Throws an InputError if the replay does not play as recorded.
  Replay here(const Replay& replay) const;
  /// Returns the order that leads back to the server's numbers.
  SeatOrder reversed() const { return {here(Seat::first), seats}; }
};

}  // namespace minowell::online
