#include "bot/sight.hpp"

#include <algorithm>
#include <span>

namespace minowell::bot {
namespace {

std::bitset<max_kinds> rest_of_bag(const Playfield& field) {
  const Rules& rules = field.rules();
  std::bitset<max_kinds> bag;
  const bool one_of_each =
      rules.dealer.method == DealerRules::Method::bag && rules.dealer.pool.size() == rules.kinds.size();
  if (!one_of_each || !field.setup().queue.empty()) return bag;
  std::array<int, max_kinds> seen = field.tally().dealt_of;
  for (const Deal deal : field.previews()) ++seen.at(deal.kind);
  const int least = std::ranges::min(std::span(seen).first(rules.kinds.size()));
  for (std::size_t kind = 0; kind < rules.kinds.size(); ++kind) bag[kind] = seen.at(kind) == least;
  return bag;
}

}  // namespace

Sight::Sight(const Playfield& field)
    : rules(field.setup().rules),
      board(field.board()),
      falling(*field.piece()),
      previews(field.previews().begin(), field.previews().end()),
      held(field.held_kind()),
      may_hold(rules->moves.hold && !field.hold_spent()),
      morphs_left(field.morphs_left()),
      combo(field.score().clears_in_a_row()),
      back_to_back(field.score().back_to_back()),
      garbage(field.garbage_waiting()),
      bag(rest_of_bag(field)) {}

std::vector<Piece> Sight::choices() const {
  std::vector<Piece> pieces{falling};
  for (int morph = 0; morph < std::min<int>(morphs_left, static_cast<int>(rules->kinds.size()) - 1);
       ++morph) {
    const Deal next = rules->morphed({pieces.back().kind, pieces.back().state});
    pieces.push_back({next.kind, next.state, falling.at});
  }
  if (may_hold && (held || !previews.empty())) {
    const Deal other = held ? Deal{*held} : previews.front();
    if (other.kind != falling.kind) pieces.push_back(entered(*rules, board, other));
  }
  return pieces;
}

}  // namespace minowell::bot
