#include "bot/modern.hpp"

#include <algorithm>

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
  return rules.well == modern.well && rules.kinds == modern.kinds && rules.moves == modern.moves &&
         rules.end.lock_above == modern.end.lock_above && rules.dealer.previews > 0 &&
         !rules.dealer.any_state;
}

// The modern rule file lists its pieces in the order of `Tetromino`, so a kind is one.
planner::Position position_of(const Sight& sight) {
  using movegen::Tetromino;
  planner::Position position{.stack = stack_of(sight.board),
                             .queue = {static_cast<Tetromino>(sight.falling.kind)},
                             .may_hold = sight.may_hold,
                             .combo = sight.combo,
                             .back_to_back = sight.back_to_back,
                             .garbage = sight.garbage};
  for (const Deal deal : sight.previews) position.queue.push_back(static_cast<Tetromino>(deal.kind));
  if (sight.held) position.hold = static_cast<Tetromino>(*sight.held);
  if (sight.bag.any()) position.bag = sight.bag.to_ulong();
  return position;
}

Landing landing_of(const Rules& rules, movegen::Placement placement) {
  const std::array<Cell, 4> cells = placement.cells();
  const Cell corner{std::ranges::min(cells, {}, &Cell::x).x, std::ranges::min(cells, {}, &Cell::y).y};
  const Deal deal{static_cast<int>(placement.piece), placement.turns};
  return {{deal.kind, deal.state, corner - rules.shape(deal).low()}, placement.spin};
}

}  // namespace minowell::bot
