#pragma once

#include <cstddef>

#include "replay/replay.hpp"

namespace minowell {

/// A place in a replay, which must outlive it. It only moves forwards; a copy is a bookmark.
/// Moving throws a Fault where the game differs from what was recorded.
class Playhead {
 public:
  explicit Playhead(const Replay& replay) : replay_(&replay), match_(replay.players) {}

  const Match& match() const { return match_; }
  Millis now() const { return now_; }
  /// The inputs that it has passed.
  std::span<const TimedInput> past() const { return std::span(replay_->inputs).first(next_input_); }
  bool at_end() const { return now_ == replay_->length && next_input_ == replay_->inputs.size(); }

  /// Through all inputs up to and including `time`.
  void advance_to(Millis time, const Reporters& reports = {});
  /// Past one input, or to the next thing that happens by itself.
  void advance_a_little(const Reporters& reports = {});
  /// Until that many pieces have locked, and no further.
  void advance_to_piece(int pieces);

 private:
  /// To the next input or check, or to `limit` if that comes first. Says whether it got anywhere.
  bool step(Millis limit, const Reporters& reports);

  const Replay* replay_;
  Match match_;
  Millis now_{};
  std::size_t next_input_ = 0;
};

/// Throws a Fault unless the playhead has reached the outcome that its replay states.
void check_outcome(const Replay& replay, const Playhead& end);

/// The match at the end of a replay, with every check made on the way.
Match played_through(const Replay& replay);

/// When each row of the goal was done, from the first on.
std::vector<Millis> row_times(const Replay& replay);

}  // namespace minowell
