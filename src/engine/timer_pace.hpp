#pragma once

#include <algorithm>
#include <cstdint>

#include "engine/action.hpp"
#include "engine/auto_shift.hpp"
#include "engine/playfield.hpp"

namespace minowell {

/// Inputs act at once, and timers do the rest: auto-shift, a repeating down, the fall and the lock.
class TimerPace {
 public:
  void start(const Moment& moment);
  Time deadline() const { return std::min({shift_.deadline(), down_at_, fall_at_, lock_at_}); }
  /// Runs one timer that is due now, in the order above.
  void run_due(const Moment& moment);
  void press(Action action, const Moment& moment);
  /// A direction that went down `held_for` ago, while the game was not running.
  void charge(Action action, Time held_for, const Moment& moment);
  void release(Action action, const Moment& moment);

  /// Starts the timers of the falling piece afresh.
  void piece_entered(const Moment& moment);

  bool operator==(const TimerPace&) const = default;

 private:
  enum class Motion : std::uint8_t { entered, fell, steered, lowered, dropped, morphed };

  /// What the lock delay remembers about one piece.
  struct Footing {
    int lowest = max_rows;
    bool has_rested = false;
    int moves = 0;

    bool operator==(const Footing&) const = default;
  };

  void shift(int direction, const Moment& moment);
  void turn(Turn turn, const Moment& moment);
  void press_down(const Moment& moment);
  void lower(const Moment& moment);
  bool descend(const Moment& moment, bool under_down) const;
  void drop(const Moment& moment);
  void lock(const Moment& moment);
  void lock_by_itself(const Moment& moment);

  bool hangs(const Moment& moment) const;
  void moved(Motion motion, const Moment& moment);
  void watch_footing(bool steered, const Moment& moment);
  Time fall_interval(const Moment& moment) const;

  AutoShift shift_;
  bool speeding_ = false;
  Footing footing_;
  Time down_at_ = never;
  Time fall_at_ = never;
  Time lock_at_ = never;
  Time no_drop_until_{};
};

}  // namespace minowell
