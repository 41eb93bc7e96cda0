#pragma once

#include <functional>
#include <string>

#include "movegen/landings.hpp"
#include "replay/replay.hpp"

// A replay as the first player's placements, one after another.
namespace minowell {

/// What was pressed for one piece, as finesse sees it.
struct FinessePresses {
  int presses = 0;
  /// A terminal that reports no releases has no auto-shift, and neither has the bot.
  bool by_taps = false;
  bool morphed = false;

  void note(const GameInput& input);
  void note(const Event& event);
};

struct Move {
  /// The game as the piece entered, and when that was in the replay.
  Game before;
  Millis began{};
  Landing landing{};
  FinessePresses pressed{};
};

void for_each_move(const Replay& replay, const std::function<void(const Move&)>& visit);

struct Finesse {
  /// Beyond the fewest, over all pieces.
  int extra_presses = 0;
  /// How many pieces had any.
  int faulty_pieces = 0;

  bool operator==(const Finesse&) const = default;
};

/// The player is taken to have keys for the actions in `bound`, and for any that they used in the game.
Finesse finesse_of(const Replay& replay, ActionSet bound = {});

/// A page for each piece, and one for the end. Throws an InputError if fumen cannot hold the game.
std::string fumen_of(const Replay& replay);

}  // namespace minowell
