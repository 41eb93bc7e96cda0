#include "bot/brain.hpp"

#include <algorithm>
#include <cassert>
#include <span>

namespace minowell::bot {
namespace {

/// Counts pieces as a player would: the kinds that have appeared least often are the ones still in the bag.
std::bitset<max_kinds> rest_of_bag(const Playfield& field) {
  const Rules& rules = field.rules();
  std::bitset<max_kinds> bag;
  const bool one_of_each = rules.randomizer.method == RandomizerRules::Method::bag &&
                           rules.randomizer.pool.size() == rules.pieces.size();
  if (!one_of_each || !field.config().queue.empty()) return bag;
  PerKind<int> seen = field.stats().dealt_of;
  for (const QueuedPiece queued : field.previews()) ++seen[queued.kind];
  const int least = std::ranges::min(std::span<const int>(seen).first(rules.pieces.size()));
  for (const PieceKind kind : rules.kinds()) bag[ordinal(kind)] = seen[kind] == least;
  return bag;
}

}  // namespace

Observation::Observation(const Playfield& field, Time now)
    : rules(field.config().rules),
      board(field.board()),
      falling(field.piece()
                  ? *field.piece()
                  : spawned(*rules, board, field.previews().front(), field.score().clears_in_a_row() > 0)),
      previews(field.previews().begin() + (field.piece() ? 0 : 1), field.previews().end()),
      held(field.held_kind()),
      may_hold(rules->moves.hold && !(field.piece() && field.hold_used())),
      morphs_left(field.morphs_left()),
      streaks(field.score().streaks()),
      garbage(field.garbage_waiting()),
      level(field.score().level()),
      time(now),
      races(field.config().mode.ranked_by_time()),
      bag(rest_of_bag(field)) {}

std::vector<Piece> Observation::choices() const {
  std::vector<Piece> pieces{falling};
  for (int morph = 0; morph < std::min<int>(morphs_left, static_cast<int>(rules->pieces.size()) - 1);
       ++morph) {
    const QueuedPiece next = rules->morphed({pieces.back().kind, pieces.back().state});
    pieces.push_back({next.kind, next.state, falling.at});
  }
  if (may_hold && (held || !previews.empty())) {
    const QueuedPiece other = held ? QueuedPiece{*held} : previews.front();
    if (other.kind != falling.kind) pieces.push_back(spawned(*rules, board, other, streaks.combo > 0));
  }
  return pieces;
}

}  // namespace minowell::bot
