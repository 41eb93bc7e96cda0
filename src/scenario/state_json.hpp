#pragma once

#include <string>
#include <string_view>

#include "engine/game.hpp"

namespace minowell {

/// Returns UTF-8 text as a JSON string, in quotes.
std::string json_string(std::string_view text);

/// The answer to a scenario's `show`: one JSON object on one line.
std::string state_json(const Game& game);

}  // namespace minowell
