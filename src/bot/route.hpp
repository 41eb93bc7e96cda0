#pragma once

#include <span>
#include <vector>

#include "engine/game.hpp"
#include "movegen/landings.hpp"

namespace minowell::bot {

struct Keystroke {
  /// On the game's clock.
  Millis at{};
  GameInput input;
};

/// Keys that lock the falling piece, from `start` on and `gap` apart, in the first of `wanted` that can
/// still be reached, or else where it falls. They are tried out on copies of the game, so they are
/// right whatever its timing is. There are none if the piece locks before `start`.
std::vector<Keystroke> find_route(const Game& game, std::span<const Landing> wanted, Millis start,
                                  Millis gap);

}  // namespace minowell::bot
