#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "replay/playhead.hpp"

namespace minowell {

/// A replay that can be wound both ways: going back is going forwards from an earlier bookmark.
class Playback {
 public:
  /// Plays it through once, and throws a Fault if that is not as recorded. Nothing throws after that.
  explicit Playback(std::shared_ptr<const Replay> replay);

  const Replay& replay() const { return *replay_; }
  const std::shared_ptr<const Replay>& shared_replay() const { return replay_; }
  const Playhead& head() const { return head_; }

  void advance_to(Millis time, const Reporters& reports) { head_.advance_to(time, reports); }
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
