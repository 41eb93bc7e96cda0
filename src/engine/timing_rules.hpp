#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <iterator>
#include <utility>
#include <vector>

#include "engine/time.hpp"
#include "engine/types.hpp"

// This header holds the part of the rules that is about time: the life cycle of a piece, which all rules
// have, and the two ways of reading keys.

namespace minowell {

/// A `ByLevel` is a value that can change with the level. Each step holds from its level until the next.
template <class Value>
class ByLevel {
 public:
  struct Step {
    int level = 0;
    Value value{};

    bool operator==(const Step&) const = default;
  };

  ByLevel() : steps_(1) {}
  /// The steps must be in order of level. The first also holds for the levels below its own.
  explicit ByLevel(std::vector<Step> steps) : steps_(std::move(steps)) { assert(!steps_.empty()); }

  Value at(int level) const {
    const auto later = std::find_if(std::next(steps_.begin()), steps_.end(),
                                    [level](const Step& step) { return step.level > level; });
    return std::prev(later)->value;
  }

  bool operator==(const ByLevel&) const = default;

 private:
  std::vector<Step> steps_;
};

/// A `RisingGravity` depends on the clock, and not on the level. Speeds are in rows per 100,000 seconds.
struct RisingGravity {
  /// The rules have no such gravity if this is 0.
  int speed = 0;
  Millis rises_after{};
  int rise_per_ms = 0;

  Time time_per_row(Time now) const {
    const std::int64_t late = std::max(Millis{}, whole_millis(now) - rises_after).count();
    return std::max(divided(std::chrono::seconds{100'000}, speed + rise_per_ms * late),
                    from_microseconds(100));
  }

  bool operator==(const RisingGravity&) const = default;
};

/// `LifeCycleRules` times the stages of a piece's life, which `LifeCycle` describes.
struct LifeCycleRules {
  /// A piece locks when gravity finds it blocked, or after a lock delay. Moves and rotations restart a
  /// `move_reset` delay, and only a step down restarts a `step_reset` one.
  enum class Lock : std::uint8_t { blocked_fall, move_reset, step_reset };

  /// The entry delay (ARE) is the sum of a part for the level and a part for the height of the last lock.
  ByLevel<Time> entry_delay;
  std::vector<Time> entry_delay_by_height{Time{}};
  /// That height is the one of this row of the piece's box, where 1 is the top. 0 means its lowest cell.
  int entry_delay_row = 0;

  /// Gravity is the time that a piece takes to fall one row. 0 puts it on the ground at once, which is 20G.
  ByLevel<Time> gravity;
  RisingGravity rising_gravity;
  /// The first fall of a game waits at least this long.
  Time first_fall_of_game{};
  /// The first fall of each piece comes after this share of a row's time.
  int first_fall_percent = 100;
  /// Gravity already acts in the frame in which a piece spawns.
  bool falls_in_spawn_frame = false;
  /// If this is not 0, the next fall is due this long after anything that the player does to the piece.
  Time after_move{};

  bool soft_drop_locks = false;
  bool soft_drop_restarts_fall = false;
  /// A soft drop that multiplies gravity starts from a row's time of at most this.
  Time soft_drop_base = never;

  Lock lock = Lock::blocked_fall;
  ByLevel<Time> lock_delay;
  int lock_resets = 0;

  /// A line clear waits this long, and then on until the clock is a multiple of `clear_ends_on`.
  ByLevel<Time> clear_delay;
  Time clear_ends_on{1};

  bool operator==(const LifeCycleRules&) const = default;
};

enum class Timing : std::uint8_t { timers, frames };

/// `TimerRules` says how `TimerTiming` reads keys. The rest of that is the player's `Handling`.
struct TimerRules {
  enum class SoftDrop : std::uint8_t { repeats, speeds_up };

  SoftDrop soft_drop = SoftDrop::repeats;
  Time soft_drop_repeat{};
  /// The player's handling may turn on initial rotation and initial hold.
  bool offers_initial_keys = false;

  bool operator==(const TimerRules&) const = default;
};

/// `FrameRules` says how `FrameTiming` reads keys. Its plain numbers count frames.
struct FrameRules {
  /// frame_keys.hpp describes each of these styles.
  enum class AutoShift : std::uint8_t { console, arcade };
  enum class SoftDrop : std::uint8_t { repeats, every_frame };

  Time length{};
  bool rotates_before_moving = false;
  /// If both rotations are pressed in one frame, only this one acts.
  Rotation preferred_rotation = Rotation::cw;
  AutoShift auto_shift = AutoShift::console;
  int das = 0;
  int arr = 0;
  /// DAS also charges from this many frames before a spawn to that many before it. Otherwise it is frozen
  /// between pieces.
  int charges_from = 0;
  int charges_until = 0;
  SoftDrop soft_drop = SoftDrop::repeats;
  int soft_drop_delay = 0;
  int soft_drop_repeat = 0;

  bool operator==(const FrameRules&) const = default;
};

}  // namespace minowell
