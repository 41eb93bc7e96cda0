#pragma once

#include <string>

#include "bot/coach.hpp"

namespace minowell::bot {

/// As docs/practice.md describes it.
std::string review_json(const Review& review);

}  // namespace minowell::bot
