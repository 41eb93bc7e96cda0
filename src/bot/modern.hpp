#pragma once

#include "bot/sight.hpp"
#include "formats/rule_set.hpp"
#include "movegen/plain_search.hpp"
#include "planner/position.hpp"

// Between the engine, which plays any rules, and the parts of the bot that know only the modern ones.
namespace minowell::bot {

/// The built-in rules that the planner, the protocol and versus are for.
const std::shared_ptr<const RuleSet>& modern_rules();
/// Whether pieces move as they do there, whatever the timing and the scoring.
bool moves_like_modern(const Rules& rules);

planner::Position position_of(const Sight& sight);
Landing landing_of(const Rules& rules, movegen::Placement placement);

}  // namespace minowell::bot
