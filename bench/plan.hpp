#pragma once

#include <cstdlib>
#include <limits>
#include <vector>

#include "engine/game.hpp"

namespace minowell {

/// Turns, shifts and a drop, a few milliseconds apart.
struct Steering {
  int orientation = 0;
  int shifts = 0;

  template <class Strike>
  void for_each_key(Strike strike) const {
    for (int i = 0; i < orientation; ++i) strike(Action::rotate_cw);
    for (int i = 0; i < std::abs(shifts); ++i) strike(shifts < 0 ? Action::move_left : Action::move_right);
    strike(Action::hard_drop);
  }

  void play(Game& game, EventSink report = {}) const {
    for_each_key([&](Action action) {
      game.advance_to(game.now() + Millis{2}, report);
      game.tap(action, report);
    });
  }
};

inline int badness(const Game& game) {
  const Board& board = game.field().board();
  int cost = game.over() ? 1'000'000 : 0;
  for (int y = 0; y < board.height(); ++y) {
    for (int x = 0; x < board.columns(); ++x) {
      const bool filled = board.blocked({x, y});
      cost += filled ? y + 1 : 0;
      cost += filled && !board.blocked({x, y - 1}) ? 25 : 0;
      cost += filled != board.blocked({x + 1, y}) ? 3 : 0;
    }
  }
  return cost;
}

/// A real game, with clears, worked out beforehand so that its planning is not timed.
inline std::vector<Steering> plan(Game game, std::size_t pieces) {
  std::vector<Steering> moves;
  while (moves.size() < pieces && !game.over()) {
    std::pair<int, Steering> best{std::numeric_limits<int>::max(), {}};
    for (int orientation = 0; orientation < 4; ++orientation) {
      for (const int shifts : {0, -1, 1, -2, 2, -3, 3, -4, 4, -5, 5}) {
        Game tried = game;
        Steering{orientation, shifts}.play(tried);
        if (const int cost = badness(tried); cost < best.first) best = {cost, {orientation, shifts}};
      }
    }
    moves.push_back(best.second);
    best.second.play(game);
  }
  return moves;
}

}  // namespace minowell
