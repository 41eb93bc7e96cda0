#pragma once

#include <cstdint>
#include <limits>

#include "bot/brain.hpp"
#include "movegen/landings.hpp"
#include "planner/planner.hpp"
#include "rules/rule_set.hpp"

// The engine plays any rules, but the planner and the bot protocol know only tetrominoes on ten columns. This
// header converts between their types, and holds the brain that uses the planner.

namespace minowell::bot {

/// Returns the built-in rule set that the bot protocol is made for.
const std::shared_ptr<const RuleSet>& modern_rules();

/// Returns the planner's model of the rules, at the level and the time of the observation.
planner::Model model_of(const Observation& observation);
planner::Position position_of(const Observation& observation);
/// The rules must have a piece that can cover the placement's cells.
Landing landing_of(const Rules& rules, movegen::Placement placement);

/// A `BeamBrain` chooses placements with the planner's beam search. The rules must pass
/// `planner::Model::can_describe`.
class BeamBrain : public Brain {
 public:
  /// The search stops at whichever of these two limits it reaches first.
  struct Effort {
    std::int64_t positions = std::numeric_limits<std::int64_t>::max();
    Millis time{1000};
  };

  /// The brain judges fields by the weights that the coach shares, or by whatever is strongest.
  enum class Judges : std::uint8_t { as_the_coach, at_its_best };

  explicit BeamBrain(Effort effort, Judges judges = Judges::as_the_coach)
      : effort_(effort), judges_(judges) {}

  std::vector<Landing> choose(const Observation& observation, const std::stop_token& stop) final {
    return think(observation, stop).run();
  }
  Job<std::vector<Landing>> think(const Observation& observation, const std::stop_token& stop) override;
  std::optional<Rotation> initial_rotation(const Observation& observation) override;

 private:
  planner::Weights weights_for(const Observation& observation) const;

  Effort effort_;
  Judges judges_;
  /// The planner is kept from move to move, with the lines that it has found.
  std::optional<planner::Planner> planner_;
};

/// The planner searches in slices of this many positions, which are short enough that a new message or the
/// end of the thinking time is noticed at once.
inline constexpr std::int64_t positions_at_a_time = 500;

}  // namespace minowell::bot
