#pragma once

#include <functional>
#include <utility>

#include "analysis/moves.hpp"

namespace minowell {

/// `LiveFinesse` counts the first player's finesse faults while the game is being played. It reads the replay
/// as that grows, so it comes to the same count as the records do afterwards.
class LiveFinesse {
 public:
  /// The replay must outlive this object. `bound_actions` returns the actions that the player has a key for.
  LiveFinesse(const Replay& replay, std::function<ActionSet()> bound_actions)
      : reader_(replay), bound_actions_(std::move(bound_actions)), began_(replay.length) {}

  /// Judges the pieces that have locked since the last call, and returns whether one of them was a fault.
  /// The earlier pieces of a continued game are judged a few at a time, and never give true.
  bool update(int pieces) {
    constexpr int most_at_a_time = 40;
    bool fault = false;
    for (int count = 0; count < most_at_a_time && pieces_ != pieces; ++count) {
      const std::optional<Move> move = reader_.next();
      const int extra = move ? extra_presses(*move, bound_actions_()) : 0;
      finesse_.count(extra);
      fault = fault || (extra > 0 && move->locked >= began_ && pieces_ + 1 == pieces);
      pieces_ = move ? pieces_ + 1 : pieces;
    }
    return fault;
  }

  /// Returns how many pieces have been judged.
  int pieces() const { return pieces_; }
  const Finesse& finesse() const { return finesse_; }

 private:
  MoveReader reader_;
  std::function<ActionSet()> bound_actions_;
  Millis began_;
  Finesse finesse_;
  int pieces_ = 0;
};

}  // namespace minowell
