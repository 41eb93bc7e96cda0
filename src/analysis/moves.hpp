#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "analysis/finesse.hpp"
#include "base/job.hpp"
#include "movegen/landings.hpp"
#include "replay/playback.hpp"

// This header presents a replay as one player's placements, one after another. The finesse count, the
// fumen export and the coach are built on that.

namespace minowell {

/// `FinessePresses` counts the presses for one piece that matter to finesse. A hold starts the count again.
struct FinessePresses {
  int presses = 0;
  /// This is true if the last press was a tap, which cannot use DAS. The bot only taps, and so does a
  /// terminal that reports no key releases.
  bool by_taps = false;
  bool morphed = false;

  void note(const GameInput& input);
  void note(const Event& event);
};

/// A `Move` follows one piece from its spawn to its lock.
struct Move {
  /// This is the game as it was when the piece spawned, at the time `began` in the replay.
  Game before;
  Millis began{};
  Landing landing{};
  FinessePresses pressed{};
  Millis locked{};
  Clear clear{};
  int round = 0;
  /// The lock won the game.
  bool wins = false;
};

/// A `MoveReader` plays a replay, and hands out each piece that one player locks. The replay must
/// outlive it, and may grow meanwhile, so it can follow a game that is still being played.
class MoveReader {
 public:
  explicit MoveReader(const Replay& replay, Seat seat = Seat::first) : head_(replay), seat_(seat) {}

  /// Returns nothing at the end of the replay.
  std::optional<Move> next();
  const Playhead& playhead() const { return head_; }
  /// Returns the rounds so far in which the player topped out.
  const std::vector<int>& lost_rounds() const { return lost_rounds_; }

 private:
  void note(const Event& event, std::optional<Move>& finished);

  Playhead head_;
  Seat seat_;
  std::optional<Move> move_;
  std::vector<int> lost_rounds_;
};

/// Plays the replay, and calls `visit` for each piece that the first player locks.
void for_each_move(const Replay& replay, const std::function<void(const Move&)>& visit);

/// Returns the actions whose keys the player ever pressed.
ActionSet actions_used(const Replay& replay, Seat seat = Seat::first);

/// Returns the shortest keys for the move's placement, from where its piece spawned, or nothing if there are
/// none.
std::optional<std::vector<FinesseKey>> shortest_keys(const Move& move, ActionSet bound);
/// Returns how many more presses the move took than a player with keys for `bound` needs.
int extra_presses(const Move& move, ActionSet bound);

/// `Finesse` totals the finesse faults of a game.
struct Finesse {
  /// The player made this many presses more than were needed, over all pieces.
  int extra_presses = 0;
  /// This many pieces had at least one extra press.
  int faulty_pieces = 0;

  void count(int extra) {
    extra_presses += extra;
    faulty_pieces += extra > 0 ? 1 : 0;
  }

  bool operator==(const Finesse&) const = default;
};

/// Counts the first player's finesse faults. The player is assumed to have keys for the actions in `bound`,
/// and for any others that they used in the game.
Job<Finesse> finesse_of(const Replay& replay, ActionSet bound = {});

/// Returns a fumen code with a page for each piece and one for the final board. Throws an InputError if fumen
/// cannot hold the game.
std::string fumen_of(const Replay& replay);

}  // namespace minowell
