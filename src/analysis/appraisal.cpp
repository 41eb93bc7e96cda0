#include "analysis/appraisal.hpp"

#include <algorithm>
#include <optional>

#include "bot/beam_brain.hpp"
#include "bot/greedy_brain.hpp"
#include "movegen/conversion.hpp"
#include "planner/planner.hpp"

namespace minowell::coach {

/// A `Difference` holds the best lines after the placement that was played and after a better one.
// GCC warns if a public coroutine's frame holds a type from an unnamed namespace.
// NOLINTNEXTLINE(misc-use-internal-linkage)
struct Difference {
  int cost = 0;
  std::vector<Landing> played{};
  std::vector<Landing> better{};
};

namespace {

/// A mistake and a blunder cost at least this much, in each unit.
constexpr auto least_mistake = enum_table<Unit>(120, 60, 120, 0);
constexpr auto least_blunder = enum_table<Unit>(300, 160, 400, 0);

/// The planner fills a hole with a tuck at no cost. For a player, that takes time and may go wrong.
constexpr int cost_of_mending = 30;

Job<std::vector<Landing>> best_line_after(const bot::Observation& observation, movegen::Placement first,
                                          int width) {
  const planner::Model model = bot::model_of(observation);
  const planner::Position position = bot::position_of(observation);
  const std::vector<movegen::Placement> steps = co_await planner::best_line(model, position, first, width);
  std::vector<Landing> line;
  line.reserve(steps.size());
  for (const movegen::Placement step : steps) line.push_back(bot::landing_of(*observation.rules, step));
  co_return line;
}

Job<Difference> by_planner(const bot::Observation& observation, const Landing& played, int least_cost) {
  constexpr int first_width = 40;
  constexpr int second_width = 300;
  const Rules& rules = *observation.rules;
  const planner::Model model = bot::model_of(observation);
  const planner::Position position = bot::position_of(observation);
  movegen::Placement placement = movegen::placement_of(rules, played.piece).value();
  placement.spin = played.spin;
  const auto cost_of = [](const planner::Appraisal& appraisal) {
    return static_cast<int>(100 * std::int64_t{appraisal.loss} / planner::attack_score);
  };
  Difference difference;
  const planner::Appraisal first = co_await planner::appraise(model, position, placement, first_width);
  if (cost_of(first) < least_cost / 2) co_return difference;
  const planner::Appraisal second = co_await planner::appraise(model, position, placement, second_width);
  if (cost_of(second) < least_cost) co_return difference;

  difference.cost = cost_of(second);
  difference.played = co_await best_line_after(observation, placement, second_width);
  difference.better = co_await best_line_after(observation, second.best, second_width);
  co_return difference;
}

/// Returns the placement, and the greedy bot's placement of the next piece if that is known.
std::vector<Landing> greedy_line(bot::Observation observation, const Landing& first, bot::Stacking stacking) {
  const Rules& rules = *observation.rules;
  if (observation.previews.empty() || rules.moves.hold) return {first};
  observation.board = bot::LockResult(rules, observation.board, first.piece).board;
  observation.falling = spawned(rules, observation.board, observation.previews.front());
  observation.previews.clear();
  const std::vector<Landing> ranked = bot::GreedyBrain(stacking).choose(observation, {});
  return ranked.empty() ? std::vector{first} : std::vector{first, ranked.front()};
}

Difference by_greedy_bot(const bot::Observation& observation, const Landing& played, bot::Stacking stacking) {
  const std::vector<Landing> ranked = bot::GreedyBrain(stacking).choose(observation, {});
  if (ranked.empty()) return {};
  return {bot::greedy_cost(observation, played, stacking) -
              bot::greedy_cost(observation, ranked.front(), stacking),
          greedy_line(observation, played, stacking), greedy_line(observation, ranked.front(), stacking)};
}

Grade grade_of(int cost, Unit unit) {
  return cost >= least_blunder[unit] ? Grade::blunder : Grade::mistake;
}

bool quads_pay(const ScoringRules& scoring) {
  return scoring.formula == ScoringRules::Formula::arcade ||
         at_or_last(scoring.lines, quad_lines - 1) > std::int64_t{quad_lines} * scoring.lines.front();
}

/// Where quads pay, both playing safe and keeping a well are sound. A mistake has to be one in either style.
Difference in_either_style(const bot::Observation& observation, const Landing& played, int least_cost) {
  Difference flat = by_greedy_bot(observation, played, bot::Stacking::flat);
  if (flat.cost < least_cost || !quads_pay(observation.rules->scoring)) return flat;
  return std::ranges::min({flat, by_greedy_bot(observation, played, bot::Stacking::with_well)}, {},
                          &Difference::cost);
}

}  // namespace

Unit unit_of(const Rules& rules, Aim aim) {
  if (aim == Aim::speed || aim == Aim::dig) return Unit::pieces;
  return planner::Model::can_describe(rules) ? Unit::lines : Unit::holes;
}

Job<Appraisal> appraise(const bot::Observation& observation, Aim aim, Landing played) {
  const Unit unit = unit_of(*observation.rules, aim);
  const int least = least_mistake[unit];
  Difference difference;
  int for_mending = 0;
  if (planner::Model::can_describe(*observation.rules)) {
    for_mending = cost_of_mending * holes_added(observation, played);
    const int least_cost = std::max(least / 3, least - for_mending);
    difference = co_await by_planner(observation, played, least_cost);
  } else {
    difference = in_either_style(observation, played, least_mistake[Unit::holes]);
    // The greedy bot counts in holes, and one takes about two pieces to dig out.
    if (unit == Unit::pieces) difference.cost *= 2;
  }
  if (difference.cost <= 0) co_return Appraisal{};
  const Reason reason =
      reason_for(observation, aim, grade_of(difference.cost, unit), difference.played, difference.better);
  const int cost = difference.cost + (reason.is_covering() ? for_mending : 0);
  if (!reason || cost < least) co_return Appraisal{};
  co_return Appraisal{grade_of(cost, unit), std::min(cost, highest_cost), reason,
                      std::move(difference.better)};
}

}  // namespace minowell::coach
