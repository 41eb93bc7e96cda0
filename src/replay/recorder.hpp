#pragma once

#include "replay/replay.hpp"

namespace minowell {

/// A match that writes itself down as it is played.
class Recorder {
 public:
  /// Goes on from the end of the replay, which for a new game is its start. Throws an InputError if the
  /// replay does not play as it says.
  explicit Recorder(Replay replay);

  /// A game that reaches the limits of a replay is retired, so that none is too long to keep.
  void advance(Millis time, const EventSinks& reports = {});
  void apply(Seat seat, const GameInput& input, const EventSinks& reports = {});

  const Match& match() const { return match_; }
  /// The game so far. Its date and its outcome are those of the last `stamp`.
  const Replay& replay() const { return replay_; }
  void stamp(Date now);
  Marks& marks() { return replay_.marks; }
  Opponent& opponent() { return replay_.opponent; }

 private:
  void record(Seat seat, const GameInput& input, const EventSinks& reports);
  void retire_if_full(const EventSinks& reports);

  Replay replay_;
  Match match_;
};

}  // namespace minowell
