#include "bot/beam_brain.hpp"

#include <algorithm>
#include <chrono>

#include "planner/planner.hpp"

namespace minowell::bot {
namespace {

movegen::Stack stack_of(const Board& board) {
  movegen::Stack stack;
  for (int y = 0; y < board.height(); ++y) {
    for (int x = 0; x < movegen::Stack::width; ++x) {
      if (board.blocked({x, y})) stack.fill({x, y});
    }
  }
  return stack;
}

}  // namespace

const std::shared_ptr<const RuleSet>& modern_rules() {
  static const auto set =
      std::make_shared<const RuleSet>(read_rule_set({built_in_rule_source("modern").value(), {}}));
  return set;
}

bool moves_like_modern(const Rules& rules) {
  const Rules& modern = *modern_rules()->rules;
  return rules.board == modern.board && std::ranges::is_permutation(rules.pieces, modern.pieces) &&
         rules.moves == modern.moves && rules.end.lock_above == modern.end.lock_above &&
         rules.randomizer.previews > 0 && !rules.randomizer.any_state;
}

planner::Position position_of(const Observation& observation) {
  const auto tetromino = [&](PieceKind kind) {
    return movegen::tetromino_of(observation.rules->letter(kind)).value();
  };
  planner::Position position{.stack = stack_of(observation.board),
                             .queue = {tetromino(observation.falling.kind)},
                             .may_hold = observation.may_hold,
                             .combo = observation.combo,
                             .back_to_back = observation.back_to_back,
                             .garbage = observation.garbage};
  for (const QueuedPiece queued : observation.previews) position.queue.push_back(tetromino(queued.kind));
  if (observation.held) position.hold = tetromino(*observation.held);
  if (observation.bag.any()) position.bag.emplace();
  for (const PieceKind kind : observation.rules->kinds()) {
    if (observation.bag[ordinal(kind)]) position.bag->set(static_cast<std::size_t>(tetromino(kind)));
  }
  return position;
}

Landing landing_of(const Rules& rules, movegen::Placement placement) {
  const std::array<Cell, 4> cells = placement.cells();
  const Cell corner{std::ranges::min(cells, {}, &Cell::x).x, std::ranges::min(cells, {}, &Cell::y).y};
  const QueuedPiece queued{rules.kind_with_letter(letter_of(placement.piece)).value(),
                           static_cast<RotationState>(placement.orientation)};
  return {{queued.kind, queued.state, corner - rules.shape(queued).low()}, placement.spin};
}

std::vector<Landing> BeamBrain::choose(const Observation& observation, const std::stop_token& stop) {
  const auto end = std::chrono::steady_clock::now() + effort_.time;
  planner::Planner planner(position_of(observation));
  for (std::int64_t left = effort_.positions; left > 0; left -= positions_at_a_time) {
    if (!planner.think(std::min(left, positions_at_a_time)) || stop.stop_requested() ||
        std::chrono::steady_clock::now() >= end)
      break;
  }
  std::vector<Landing> landings;
  for (const movegen::Placement placement : planner.suggestions())
    landings.push_back(landing_of(*observation.rules, placement));
  return landings;
}

}  // namespace minowell::bot
