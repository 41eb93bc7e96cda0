#include "planner/appraisal.hpp"

#include "planner/beam.hpp"
#include "planner/tuned_weights.hpp"

namespace minowell::planner {
namespace {

constexpr int width_of_appraisal = 60;
constexpr int worth_of_losing = -1000 * attack_worth;

Beam searched(const Position& position, std::optional<movegen::Placement> only = {}) {
  Beam beam(position, tuned_weights, width_of_appraisal, only);
  while (!beam.finished()) beam.step();
  return beam;
}

int worth_of(const Position& position, movegen::Placement placement) {
  return searched(position, placement).best_worth().value_or(worth_of_losing);
}

}  // namespace

Appraisal appraise(const Position& position, movegen::Placement played) {
  const std::vector<movegen::Placement> ranking = searched(position).ranking();
  if (ranking.empty() || ranking.front() == played) return {played};
  const int loss = worth_of(position, ranking.front()) - worth_of(position, played);
  return loss > 0 ? Appraisal{ranking.front(), loss} : Appraisal{played};
}

}  // namespace minowell::planner
