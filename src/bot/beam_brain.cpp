#include "bot/beam_brain.hpp"

#include <algorithm>
#include <chrono>
#include <ranges>

#include "movegen/conversion.hpp"
#include "planner/style.hpp"

namespace minowell::bot {
namespace {

/// Garbage comes from below, so its rows are always the lowest.
int garbage_rows_of(const Board& board) {
  const auto has_garbage = [&](int y) {
    return std::ranges::any_of(std::views::iota(0, board.columns()),
                               [&](int x) { return board.at({x, y}) == Board::garbage_cell; });
  };
  int rows = 0;
  while (rows < board.height() && has_garbage(rows)) ++rows;
  return rows;
}

}  // namespace

const std::shared_ptr<const RuleSet>& modern_rules() {
  static const auto set =
      std::make_shared<const RuleSet>(read_rule_set({built_in_rule_source("modern").value(), {}}));
  return set;
}

planner::Model model_of(const Observation& observation) {
  return {observation.rules, observation.level, observation.time};
}

planner::Position position_of(const Observation& observation) {
  const auto tetromino = [&](PieceKind kind) {
    return movegen::tetromino_of(observation.rules->letter(kind)).value();
  };
  planner::Position position{.stack = movegen::stack_of(observation.board),
                             .queue = {tetromino(observation.falling.kind)},
                             .may_hold = observation.may_hold,
                             .streaks = observation.streaks,
                             .garbage = observation.garbage,
                             .garbage_rows = garbage_rows_of(observation.board),
                             .falling = observation.falling,
                             .opponent_height = observation.opponent_height,
                             .races = observation.races};
  for (const QueuedPiece queued : observation.previews) position.queue.push_back(tetromino(queued.kind));
  if (observation.held) position.hold = tetromino(*observation.held);
  if (observation.bag.any()) position.bag.emplace();
  for (const PieceKind kind : observation.rules->kinds()) {
    if (observation.bag[ordinal(kind)]) position.bag->set(static_cast<std::size_t>(tetromino(kind)));
  }
  return position;
}

Landing landing_of(const Rules& rules, movegen::Placement placement) {
  return {movegen::piece_of(rules, placement).value(), placement.spin};
}

Job<std::vector<Landing>> BeamBrain::think(const Observation& observation, const std::stop_token& stop) {
  const auto end = std::chrono::steady_clock::now() + effort_.time;
  planner_ = planner::Planner(model_of(observation), position_of(observation), weights_for(observation),
                              planner_ ? &*planner_ : nullptr);
  for (std::int64_t left = effort_.positions; left > 0; left -= positions_at_a_time) {
    if (!planner_->think(std::min(left, positions_at_a_time)) || stop.stop_requested() ||
        std::chrono::steady_clock::now() >= end)
      break;
    co_yield EndOfStep{};
  }
  std::vector<Landing> landings;
  for (const movegen::Placement placement : planner_->suggestions())
    landings.push_back(landing_of(*observation.rules, placement));
  co_return landings;
}

std::optional<Rotation> BeamBrain::initial_rotation(const Observation& observation) {
  return planner::best_initial_rotation(model_of(observation), position_of(observation),
                                        weights_for(observation));
}

planner::Weights BeamBrain::weights_for(const Observation& observation) const {
  return judges_ == Judges::at_its_best
             ? planner::strongest_weights_for(*observation.rules, observation.races)
             : planner::weights_for(*observation.rules, observation.races);
}

}  // namespace minowell::bot
