#pragma once

#include <bitset>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <vector>

#include "base/job.hpp"
#include "engine/playfield.hpp"
#include "movegen/landings.hpp"

// A brain is the part of a bot that decides where pieces go. This header defines its interface, what it may
// see, and how it gives up.

namespace minowell::bot {

/// An `Observation` holds all that a bot may know: what is on a player's screen, and what a player could have
/// counted.
struct Observation {
  /// The playfield must have a falling piece, or else a preview, which is then taken as the falling piece.
  /// `now` is the time on the game's clock.
  explicit Observation(const Playfield& field, Time now = {});

  /// Returns the falling piece and each piece that hold or morph could replace it with, at their starting
  /// positions.
  std::vector<Piece> choices() const;

  Shared<Rules> rules;
  Board board;
  Piece falling;
  std::vector<QueuedPiece> previews;
  std::optional<PieceKind> held;
  bool may_hold;
  int morphs_left;
  Streaks streaks;
  int garbage;
  /// If there is an opponent, this is the height of its stack together with the garbage that waits for it.
  std::optional<int> opponent_height;
  int level;
  Time time;
  /// The game is a race to clear lines, such as a sprint or a dig.
  bool races;
  /// These kinds are still to come from the bag of the last preview. If that bag is used up, they are all the
  /// kinds of the next bag. The set is empty if the randomizer is not a bag with one of each kind, or if the
  /// game began with a preset queue.
  std::bitset<max_kinds> bag;
};

/// A brain throws a `Forfeit` when it cannot go on, and its player then retires.
class Forfeit : public std::runtime_error {
 public:
  enum class Kind : std::uint8_t { exited, timed_out, malformed_message, reported_error, illegal_move };

  explicit Forfeit(Kind kind, const std::string& detail = "") : std::runtime_error(detail), kind_(kind) {}
  Kind kind() const { return kind_; }

 private:
  Kind kind_;
};

/// A `Brain` decides where pieces go, and leaves the keys to a `BotPlayer`. It is used only on the bot's
/// worker thread. Its calls may throw a `Forfeit`, and should return soon after a stop is requested.
class Brain {
 public:
  virtual ~Brain() = default;

  /// Prepares for the first piece, and returns the bot's own name if it has one.
  virtual std::string start(const std::stop_token& /*stop*/) { return ""; }
  /// Returns placements, the best first. A placement for another kind of piece than the falling one implies a
  /// hold or a morph.
  virtual std::vector<Landing> choose(const Observation& observation, const std::stop_token& stop) = 0;
  /// Does the same as a job. A brain that takes more than a millisecond or two should yield as it goes.
  virtual Job<std::vector<Landing>> think(const Observation& observation, const std::stop_token& stop) {
    co_return choose(observation, stop);
  }
  /// Returns the 90-degree rotation to hold as the next piece spawns, if any. It is asked between pieces,
  /// under rules that have initial rotation, and never throws.
  virtual std::optional<Rotation> initial_rotation(const Observation& /*observation*/) {
    return std::nullopt;
  }
  /// Tells the brain that the game is over. It never throws.
  virtual void finish() {}
};

}  // namespace minowell::bot
