#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "analysis/clear_hint.hpp"
#include "scenario/setup.hpp"
#include "training/opener_randomizer.hpp"

namespace minowell {

/// An `OpenerAttempt` follows a game in which the player builds an opener, and judges each piece. The game
/// may go back by undo at any time.
class OpenerAttempt {
 public:
  enum class Verdict : std::uint8_t { going_on, built, misplaced, no_spin, wrong_order, no_clear };

  /// The `Target` is what remains of the present step, on the board as it stands.
  struct Target {
    std::vector<Blueprint::Part> parts{};
    /// This placement leaves a way to finish. It is the falling piece's if possible, and else one after hold.
    std::optional<movegen::Placement> next{};
    /// Steps count from 0. A perfect clear is the last.
    int step = 0;
    bool is_clear = false;
  };

  OpenerAttempt(OpenerQueue dealt, const Shared<Rules>& rules) : dealt_(std::move(dealt)), finder_(rules) {}

  const OpenerQueue& dealt() const { return dealt_; }
  /// Returns the position that the game must start from.
  Setup setup() const;
  int steps() const;

  /// Judges the piece that has just locked on that field.
  Verdict judge(const Playfield& field, const event::Locked& lock);
  /// The field must have a falling piece.
  Target target(const Playfield& field);

 private:
  std::vector<movegen::Placement> perfect_clear_on(const Playfield& field);

  OpenerQueue dealt_;
  ClearFinder finder_;
  /// Entry n holds the parts that the first n pieces placed.
  std::vector<Blueprint::Parts> placed_{0};
};

}  // namespace minowell
