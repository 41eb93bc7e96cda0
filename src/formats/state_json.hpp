#pragma once

#include <string>

#include "engine/game.hpp"

namespace minowell {

/// The answer to a scenario's `show`: one JSON object on one line.
std::string state_json(const Game& game);

}  // namespace minowell
