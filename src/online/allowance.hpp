#pragma once

#include <algorithm>

#include "engine/time.hpp"

namespace minowell::online {

/// An `Allowance` limits how often something may happen: so many times at once, and then once in each
/// interval.
class Allowance {
 public:
  struct Rate {
    int burst = 1;
    Millis interval{};
  };

  /// Uses up one time, and returns false if there is none left.
  bool take(Rate rate, Millis now) {
    const Millis repaid = std::max(repaid_at_, now) + rate.interval;
    if (repaid > now + rate.burst * rate.interval) return false;
    repaid_at_ = repaid;
    return true;
  }
  bool unused(Millis now) const { return repaid_at_ <= now; }

 private:
  Millis repaid_at_{};
};

}  // namespace minowell::online
