#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/time.hpp"
#include "view/input.hpp"

// These helpers work out when each input really happened. Inputs queue up while the program is busy or
// stalled. If they all counted from the moment when they are read, a key that was released long ago would
// seem to have been held, and DAS would turn a tap into a slide to the wall.
namespace minowell {

struct PendingInput {
  Input input;
  /// The input happened at this time. Not every system gives one.
  std::optional<Millis> at{};
};

/// Gives every input a time, and puts them in the order in which to apply them.
///
/// An input with no time of its own is given `early`, which is before the timers that fell due while it
/// waited. The exception is the press of a key that is still down. That press and all inputs after it are
/// given `now`, since an earlier time would make the key repeat too soon. The release of a key that went down
/// earlier still keeps its early time, and so overtakes them.
std::vector<PendingInput> timed_inputs(std::vector<PendingInput> arrivals, Millis early, Millis now);

/// `EventClock` converts a window system's timestamps to the program's own clock. The two clocks differ by an
/// unknown offset, and the event that was delivered most quickly so far gives the best estimate of it.
class EventClock {
 public:
  /// Returns the time of an event that had not arrived at `last_poll`, and has arrived by `now`.
  Millis time_of(std::uint32_t stamp_ms, Millis last_poll, Millis now);

 private:
  std::optional<Millis> offset_;
};

}  // namespace minowell
