#pragma once

#include <span>
#include <utility>

#include "replay/replay.hpp"

namespace minowell {

/// A `Recorder` runs a match and records it as a replay while it is played. It applies the referee's
/// rulings as they become due, and logs them among the players' inputs.
class Recorder {
 public:
  /// Continues from the end of the replay, which for a new game is also its start. Throws an InputError if
  /// the replay does not play as recorded.
  explicit Recorder(Replay replay);

  /// Lets `time` pass. Both this and `apply` retire a game that reaches the limits of a replay, so that no
  /// game is too long to store.
  void advance(Millis time, const EventSinks& reports = {});
  void apply(Seat seat, const GameInput& input, const EventSinks& reports = {});
  /// Applies inputs that all came at this instant, so that no ruling comes between them. It leaves out any
  /// landing on a seat that is out by then.
  void apply_together(std::span<const std::pair<Seat, GameInput>> inputs);

  const Match& match() const { return match_; }
  /// Returns the game so far. Its date and outcome are those of the last call of `stamp`.
  const Replay& replay() const { return replay_; }
  /// Brings the replay's date and outcome up to date.
  void stamp(Date now);
  Marks& marks() { return replay_.marks; }
  Player& player(Seat seat) { return replay_.at(seat).player; }

 private:
  void record(Seat seat, const GameInput& input, const EventSinks& reports);
  void record_rulings(const EventSinks& reports);
  bool is_full(Seat seat) const;
  void retire_if_full(const EventSinks& reports);

  Replay replay_;
  Match match_;
};

}  // namespace minowell
