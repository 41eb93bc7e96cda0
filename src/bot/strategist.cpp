#include "bot/strategist.hpp"

#include <algorithm>
#include <chrono>

#include "bot/modern.hpp"
#include "planner/planner.hpp"

namespace minowell::bot {

std::vector<Landing> Strategist::choose(const Sight& sight, const std::stop_token& stop) {
  const auto end = std::chrono::steady_clock::now() + effort_.time;
  planner::Planner planner(position_of(sight));
  for (std::int64_t left = effort_.positions; left > 0; left -= positions_at_a_time) {
    if (!planner.think(std::min(left, positions_at_a_time)) || stop.stop_requested() ||
        std::chrono::steady_clock::now() >= end)
      break;
  }
  std::vector<Landing> landings;
  for (const movegen::Placement placement : planner.suggestions())
    landings.push_back(landing_of(*sight.rules, placement));
  return landings;
}

}  // namespace minowell::bot
