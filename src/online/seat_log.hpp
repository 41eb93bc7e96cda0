#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "replay/log_entry.hpp"

namespace minowell::online {

/// A `LogPart` carries a seat's log on. Its times count from the start of the round.
struct LogPart {
  Seat seat = Seat::first;
  /// This many entries came before these.
  std::size_t first = 0;
  std::vector<LogEntry> entries{};
  /// The log is now complete up to this time, though more entries may follow at that very instant.
  Millis until{};

  bool operator==(const LogPart&) const = default;
};

/// A `SeatLog` is one seat's log of one round. It is packed as in a replay, which takes a tenth of the
/// memory, since a server holds thousands.
class SeatLog {
 public:
  explicit SeatLog(Seat seat) : seat_(seat) {}

  std::size_t size() const { return end_.entries; }
  Millis until() const { return end_.until; }
  void extend_to(Millis time) { end_.until = time; }
  /// Adds an entry at the time `until`.
  void add(const GameInput& input);

  /// Returns all but the first so many entries.
  LogPart part_after(std::size_t entries) const;
  /// Returns what the log has gained since the last call, if anything.
  std::optional<LogPart> take_news();

 private:
  struct Place {
    std::size_t bytes = 0;
    std::size_t entries = 0;
    Time last_entry{};
    Millis until{};
  };

  LogPart part_from(Place place) const;

  Seat seat_;
  ByteWriter packed_;
  Place end_;
  Place taken_;
};

}  // namespace minowell::online
