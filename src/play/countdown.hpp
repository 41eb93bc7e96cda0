#pragma once

#include <algorithm>

#include "engine/time.hpp"

namespace minowell {

/// Three, two, one.
class Countdown {
 public:
  bool running() const { return left_ > Millis::zero(); }
  /// 3, 2 or 1; 0 once it is over.
  int count() const { return static_cast<int>((left_ + beat - Millis{1}) / beat); }
  Millis until_next_count() const { return left_ - (count() - 1) * beat; }

  void start() { left_ = 3 * beat; }
  /// Returns the time that is left over, if that ends it.
  Millis pass(Millis time) {
    const Millis used = std::min(time, left_);
    left_ -= used;
    return time - used;
  }

 private:
  static constexpr Millis beat{600};

  Millis left_{};
};

}  // namespace minowell
