#pragma once

#include <cstdint>
#include <limits>

#include "bot/brain.hpp"
#include "movegen/landings.hpp"
#include "planner/position.hpp"
#include "rules/rule_set.hpp"

// Between the engine, which plays any rules, and the parts of the bot that know only the modern ones.

namespace minowell::bot {

/// The built-in rules that the planner, the protocol and versus are for.
const std::shared_ptr<const RuleSet>& modern_rules();
/// Whether pieces move as they do there, whatever the timing and the scoring.
bool moves_like_modern(const Rules& rules);

planner::Position position_of(const Observation& observation);
Landing landing_of(const Rules& rules, movegen::Placement placement);

/// Plays rules that move like the modern ones, with the planner.
class BeamBrain : public Brain {
 public:
  /// It stops at whichever comes first.
  struct Effort {
    std::int64_t positions = std::numeric_limits<std::int64_t>::max();
    Millis time{1000};
  };

  explicit BeamBrain(Effort effort) : effort_(effort) {}

  std::vector<Landing> choose(const Observation& observation, const std::stop_token& stop) override;

 private:
  Effort effort_;
};

/// Little enough that the next message or the end of the time is noticed at once.
inline constexpr std::int64_t positions_at_a_time = 500;

}  // namespace minowell::bot
