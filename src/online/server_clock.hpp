#pragma once

#include <algorithm>
#include <deque>

#include "engine/time.hpp"

namespace minowell::online {

/// A `ServerClock` estimates the server's time from its pings. A delay only ever makes a message later, so
/// the quickest of the recent ones tell the most.
class ServerClock {
 public:
  /// Notes a message that was sent at `server_time` and arrived at `now`, and a recent round trip.
  void note(Millis server_time, Millis now, Millis round_trip) {
    if (samples_.size() == remembered) samples_.pop_front();
    samples_.push_back({server_time - now, round_trip});
  }

  /// Returns this machine's time when the server's clock shows that. A message must have been noted.
  Millis local(Millis server_time) const {
    const Millis lead = std::ranges::max(samples_, {}, &Sample::lead).lead;
    const Millis one_way = std::ranges::min(samples_, {}, &Sample::round_trip).round_trip / 2;
    return server_time - lead - std::min(one_way, longest_one_way);
  }

 private:
  static constexpr std::size_t remembered = 8;
  /// A link may be slow in one direction only, and then the estimate is early by up to this much.
  static constexpr Millis longest_one_way{500};

  struct Sample {
    Millis lead;
    Millis round_trip;
  };

  std::deque<Sample> samples_;
};

}  // namespace minowell::online
