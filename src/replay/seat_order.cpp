#include "replay/seat_order.hpp"

#include <algorithm>
#include <utility>

#include "replay/playback.hpp"

namespace minowell {

Seat SeatOrder::here(Seat seat) const {
  // A seat that does not exist stays one, for its reader to refuse.
  return ordinal(seat) < seats ? static_cast<Seat>((ordinal(seat) + seats - ordinal(own)) % seats) : seat;
}

std::vector<LogEntry> SeatOrder::here(std::vector<LogEntry> entries) const {
  for (LogEntry& entry : entries) {
    if (entry.input.kind == GameInput::Kind::garbage || entry.input.kind == GameInput::Kind::target)
      entry.input.other = here(entry.input.other);
  }
  return entries;
}

Replay SeatOrder::here(const Replay& replay) const {
  if (own == Seat::first) return replay;
  if (std::ssize(replay.seats) != seats || ordinal(own) >= seats)
    throw InputError("the player has no seat in it");
  Replay reordered = replay;
  std::ranges::rotate(reordered.seats, reordered.seats.begin() + ordinal(own));
  for (RecordedSeat& seat : reordered.seats) seat.log = here(std::move(seat.log));

  Playhead head(replay);
  for (Millis time{}; std::uint32_t& hash : reordered.hashes) {
    time += hash_interval;
    while (head.match().now() < time && !head.match().over()) head.advance_one_step();
    hash = state_hash(head.match(), own);
  }
  head.advance_to(replay.length);
  check_outcome(replay, head);
  reordered.last_hash = state_hash(head.match(), own);
  return reordered;
}

}  // namespace minowell
