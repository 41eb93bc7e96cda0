#pragma once

#include <vector>

#include "play/session.hpp"

namespace minowell {

/// Three, two, one. Keys that are held through it count from the start, a direction with its charge.
class Countdown {
 public:
  bool running() const { return left_ > Millis::zero(); }
  /// 3, 2 or 1; 0 once it is over.
  int count() const { return static_cast<int>((left_ + beat - Millis{1}) / beat); }
  Millis until_next_count() const { return left_ - (count() - 1) * beat; }

  void start();
  void on_key(const KeyInput& input, PlayerAction meaning);
  /// If that ends it, the held keys go to the session. Returns the time that is left over.
  Millis pass(Millis time, Session& session);

 private:
  static constexpr Millis beat{600};

  struct Held {
    Key key;
    PlayerAction meaning;
    Millis before_start;
  };

  Millis left_{};
  std::vector<Held> held_;
};

}  // namespace minowell
