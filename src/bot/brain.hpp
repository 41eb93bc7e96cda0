#pragma once

#include <bitset>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <vector>

#include "engine/playfield.hpp"
#include "movegen/landings.hpp"

namespace minowell::bot {

/// All that a bot may know: what is on a player's screen, and what a player could have counted.
struct Observation {
  /// There must be a falling piece.
  explicit Observation(const Playfield& field);

  /// The falling piece, and each that hold or morph could put in its place, where it would start.
  std::vector<Piece> choices() const;

  Shared<Rules> rules;
  Board board;
  Piece falling;
  std::vector<QueuedPiece> previews;
  std::optional<PieceKind> held;
  bool may_hold;
  int morphs_left;
  int combo;
  bool back_to_back;
  int garbage;
  /// The kinds that have not yet been seen in the bag that the last preview came from, or all of the
  /// next bag. None if the dealer has no bag of one of each.
  std::bitset<max_kinds> bag;
};

/// Why a bot cannot go on.
class Forfeit : public std::runtime_error {
 public:
  enum class Kind : std::uint8_t { ended, silent, nonsense, refusal, illegal_move };

  explicit Forfeit(Kind kind, const std::string& detail = "") : std::runtime_error(detail), kind_(kind) {}
  Kind kind() const { return kind_; }

 private:
  Kind kind_;
};

/// Decides where pieces go, and leaves the keys to a `BotPlayer`. It is used on the thinking thread alone.
/// Its calls may throw a Forfeit, and should end soon after a stop is asked for.
class Brain {
 public:
  virtual ~Brain() = default;

  /// Before the first piece. Returns the name that it gives itself, if any.
  virtual std::string start(const std::stop_token& /*stop*/) { return ""; }
  /// The best first. The kind of piece says whether to hold or to morph.
  virtual std::vector<Landing> choose(const Observation& observation, const std::stop_token& stop) = 0;
  /// The game is over. It never throws.
  virtual void finish() {}
};

}  // namespace minowell::bot
