#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/time.hpp"
#include "view/input.hpp"

// Inputs wait while the program is held up. If all of them counted from when they are read, a key that was
// let go long ago would seem to have been held, and a tap would send the piece to the wall.
namespace minowell {

struct PendingInput {
  Input input;
  /// This is when it happened, if the system says.
  std::optional<Millis> at{};
};

/// Gives every input a time, and puts them in the order in which to apply them.
///
/// One whose time is unknown goes at `early`, before the timers that have fallen due meanwhile. The exception
/// is a key that is still down: it goes at `now`, with all that came after it, since an earlier time would
/// make it repeat too soon. The release of an older key does not wait for it.
std::vector<PendingInput> timed_inputs(std::vector<PendingInput> arrivals, Millis early, Millis now);

/// Turns a window system's stamps into our own times. The two clocks differ by an unknown amount, and the
/// quickest delivery so far is the best measure of it.
class EventClock {
 public:
  /// The event was not there at `last_look`, and is there `now`.
  Millis time_of(std::uint32_t stamp_ms, Millis last_look, Millis now);

 private:
  std::optional<Millis> difference_;
};

}  // namespace minowell
