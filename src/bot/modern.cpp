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
  return rules.well == modern.well && std::ranges::is_permutation(rules.kinds, modern.kinds) &&
         rules.moves == modern.moves && rules.end.lock_above == modern.end.lock_above &&
         rules.dealer.previews > 0 && !rules.dealer.any_state;
}

planner::Position position_of(const Sight& sight) {
  const auto tetromino = [&](int kind) { return movegen::tetromino_of(sight.rules->letter(kind)).value(); };
  planner::Position position{.stack = stack_of(sight.board),
                             .queue = {tetromino(sight.falling.kind)},
                             .may_hold = sight.may_hold,
                             .combo = sight.combo,
                             .back_to_back = sight.back_to_back,
                             .garbage = sight.garbage};
  for (const Deal deal : sight.previews) position.queue.push_back(tetromino(deal.kind));
  if (sight.held) position.hold = tetromino(*sight.held);
  if (sight.bag.any()) position.bag.emplace();
  for (int kind = 0; kind < std::ssize(sight.rules->kinds); ++kind) {
    if (sight.bag[kind]) position.bag->set(static_cast<std::size_t>(tetromino(kind)));
  }
  return position;
}

Landing landing_of(const Rules& rules, movegen::Placement placement) {
  const std::array<Cell, 4> cells = placement.cells();
  const Cell corner{std::ranges::min(cells, {}, &Cell::x).x, std::ranges::min(cells, {}, &Cell::y).y};
  const Deal deal{rules.kind_with_letter(letter_of(placement.piece)).value(), placement.turns};
  return {{deal.kind, deal.state, corner - rules.shape(deal).low()}, placement.spin};
}

}  // namespace minowell::bot
