#pragma once

#include <cstdint>
#include <limits>

#include "bot/brain.hpp"
#include "movegen/landings.hpp"
#include "planner/position.hpp"
#include "rules/rule_set.hpp"

// The engine plays any rules, but the planner and the bot protocol know only the modern ones. This header
// converts between their types, and holds the brain that uses the planner.

namespace minowell::bot {

/// Returns the built-in rule set that the planner, the bot protocol and versus mode are made for.
const std::shared_ptr<const RuleSet>& modern_rules();
/// Returns whether pieces move as they do under the modern rules, whatever the timing and the scoring.
bool moves_like_modern(const Rules& rules);

planner::Position position_of(const Observation& observation);
Landing landing_of(const Rules& rules, movegen::Placement placement);

/// A `BeamBrain` chooses placements with the planner's beam search. The rules must pass `moves_like_modern`.
class BeamBrain : public Brain {
 public:
  /// The search stops at whichever of these two limits it reaches first.
  struct Effort {
    std::int64_t positions = std::numeric_limits<std::int64_t>::max();
    Millis time{1000};
  };

  explicit BeamBrain(Effort effort) : effort_(effort) {}

  std::vector<Landing> choose(const Observation& observation, const std::stop_token& stop) override;

 private:
  Effort effort_;
};

/// The planner searches in slices of this many positions, which are short enough that a new message or the
/// end of the thinking time is noticed at once.
inline constexpr std::int64_t positions_at_a_time = 500;

}  // namespace minowell::bot
