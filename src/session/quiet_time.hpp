#pragma once

#include <algorithm>

#include "settings/settings.hpp"

namespace minowell {

/// `QuietTime` keeps the last presses of a game from acting on the result that follows it. A key that is
/// still held arrives as repeats, or from most terminals as a stream of taps, so the game's keys count only
/// once they have been quiet for a moment.
class QuietTime {
 public:
  /// The moment must be longer than the gap between a keyboard's auto-repeats, or a thumb's taps.
  explicit QuietTime(Device device) : length_(device == Device::touch ? 350 : 200) {}

  bool running() const { return left_ > Millis::zero(); }
  void advance(Millis time) { left_ -= std::min(left_, time); }
  /// Notes an input that may be left over from the game, and returns whether to ignore it.
  bool swallows() {
    if (running()) left_ = length_;
    return running();
  }

 private:
  Millis length_;
  Millis left_ = length_;
};

}  // namespace minowell
