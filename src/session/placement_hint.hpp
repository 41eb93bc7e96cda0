#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "base/language.hpp"
#include "engine/playfield.hpp"
#include "platform/worker.hpp"
#include "scenario/setup.hpp"

namespace minowell {

/// A `PlacementHint` works out where the next piece should go: where the bot would put it, or on the way to a
/// perfect clear. The search runs on a worker thread while the game goes on.
class PlacementHint {
 public:
  enum class Kind : std::uint8_t { bot, perfect_clear };

  /// A perfect clear needs rules that pass `Reach::serves`.
  PlacementHint(Worker& bot_worker, Kind kind) : bot_worker_(bot_worker), kind_(kind) {}

  Kind kind() const { return kind_; }
  /// Starts a new search, and cancels the old one, if the position has changed.
  void update(const Playfield& field);
  bool thinking() const { return answer_.outstanding(); }
  std::optional<Piece> piece() const { return answer_.ready() ? answer_.wait().piece : std::nullopt; }
  /// Returns what the outline of the piece does not say, if anything.
  std::string caption(const Translator& tr, const Playfield& field) const;

 private:
  struct Answer {
    std::optional<Piece> piece{};
    /// The perfect clear takes this many pieces. If there is no piece, they are more than the player can see.
    int pieces = 0;
  };

  Worker& bot_worker_;
  Kind kind_;
  /// The position is the setup, and whether hold has been used.
  std::optional<std::pair<Setup, bool>> asked_about_;
  Pending<Answer> answer_;
  Canceller canceller_;
};

}  // namespace minowell
