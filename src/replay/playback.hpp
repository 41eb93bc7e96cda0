#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <vector>

#include "replay/replay.hpp"

namespace minowell {

/// A place in a replay, which must outlive it. It only moves forwards; a copy is a bookmark.
/// Moving throws an InputError where the game differs from what was recorded.
class Playhead {
 public:
  explicit Playhead(const Replay& replay) : replay_(&replay), match_(replay.players) {}

  const Match& match() const { return match_; }
  Millis now() const { return now_; }
  /// The inputs that it has passed.
  std::span<const TimedInput> past() const { return std::span(replay_->inputs).first(next_input_); }
  bool at_end() const { return now_ == replay_->length && next_input_ == replay_->inputs.size(); }

  /// Through all inputs up to and including `time`.
  void advance_to(Millis time, const EventSinks& reports = {});
  /// Past one input, or to the next thing that happens by itself.
  void advance_a_little(const EventSinks& reports = {});
  /// Until that many pieces have locked, and no further.
  void advance_to_piece(int pieces);

 private:
  /// To the next input or check, or to `limit` if that comes first. Says whether it got anywhere.
  bool step(Millis limit, const EventSinks& reports);

  const Replay* replay_;
  Match match_;
  Millis now_{};
  std::size_t next_input_ = 0;
};

/// Throws an InputError unless the playhead has reached the outcome that its replay states.
void check_outcome(const Replay& replay, const Playhead& end);

/// The match at the end of a replay, with every check made on the way.
Match play_to_end(const Replay& replay);

/// When each row of the goal was done, from the first on.
std::vector<Millis> split_times(const Replay& replay);

/// A replay that can be wound both ways: going back is going forwards from an earlier bookmark.
class Playback {
 public:
  /// Plays it through once, and throws an InputError if that is not as recorded. Nothing throws after that.
  explicit Playback(std::shared_ptr<const Replay> replay);

  const Replay& replay() const { return *replay_; }
  const std::shared_ptr<const Replay>& shared_replay() const { return replay_; }
  const Playhead& head() const { return head_; }

  void advance_to(Millis time, const EventSinks& reports) { head_.advance_to(time, reports); }
  void seek(Millis time);
  /// To the moment when that many pieces had locked.
  void seek_piece(int pieces);
  /// To where the falling piece entered, and on back a piece at a time, for as long as that holds.
  void back_while(const std::function<bool(const Match&)>& holds);

 private:
  std::shared_ptr<const Replay> replay_;
  Playhead head_;
  /// In order, from the start.
  std::vector<Playhead> bookmarks_;
};

}  // namespace minowell
