#pragma once

#include <string>
#include <string_view>

#include "engine/game.hpp"

// This header writes the state of a game as JSON, for scripts and tests to read.

namespace minowell {

/// Returns UTF-8 text as a JSON string, in quotes.
std::string json_string(std::string_view text);

/// Returns the answer to a scenario's `show`, which is one JSON object on one line.
std::string state_json(const Game& game);

}  // namespace minowell
