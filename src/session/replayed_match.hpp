#pragma once

#include <algorithm>
#include <optional>
#include <utility>

#include "replay/playback.hpp"

namespace minowell {

/// A `ReplayedMatch` is the driver of a replay, which it plays at a choice of speeds. Every seat's inputs
/// come from its log.
class ReplayedMatch {
 public:
  explicit ReplayedMatch(Playback playback) : playback_(std::move(playback)) {}

  const Playback& playback() const { return playback_; }
  Playback& playback() { return playback_; }
  const Match& match() const { return playback_.playhead().match(); }

  bool paused() const { return paused_; }
  bool running() const { return !paused_ && !playback_.playhead().at_end(); }
  void set_paused(bool paused) { paused_ = paused; }
  /// Returns the speed, where 1 is real time.
  double speed() const { return static_cast<double>(quarters_) / real_time; }
  void speed_up() { quarters_ = std::min(quarters_ * 2, 8 * real_time); }
  void slow_down() { quarters_ = std::max(quarters_ / 2, 1); }

  int seat_count() const { return match().seat_count(); }
  const Game& game(Seat seat) const { return match().game(seat); }
  static bool takes_keys(Seat /*seat*/) { return false; }
  static void apply(Seat /*seat*/, const GameInput& /*input*/, const EventSinks& /*reports*/) {}

  void advance(Millis time, const EventSinks& reports) {
    if (!running()) return;
    carry_ += time * quarters_;
    playback_.advance_to(playback_.playhead().now() + carry_ / real_time, reports);
    carry_ %= real_time;
  }

  /// Playback is driven by the front end's frames, so this wake is only for noticing a stall.
  std::optional<Millis> next_wake() const { return running() ? std::optional(Millis{100}) : std::nullopt; }

 private:
  /// Speeds are counted in quarters of real time.
  static constexpr int real_time = 4;

  Playback playback_;
  bool paused_ = false;
  int quarters_ = real_time;
  /// Slow speeds leave fractions of a millisecond unplayed. They are carried over here, in quarters.
  Millis carry_{};
};

}  // namespace minowell
