#pragma once

#include <cstdlib>
#include <limits>
#include <vector>

#include "engine/game.hpp"

// The benchmarks time a realistic game, whose moves a simple greedy search works out beforehand.

namespace minowell {

/// One piece is placed by rotations, moves and a hard drop, a few milliseconds apart.
struct PlannedMove {
  int orientation = 0;
  int columns = 0;

  template <class Press>
  void for_each_key(Press press) const {
    for (int i = 0; i < orientation; ++i) press(Action::rotate_cw);
    for (int i = 0; i < std::abs(columns); ++i) press(columns < 0 ? Action::move_left : Action::move_right);
    press(Action::hard_drop);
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

/// Returns the moves of a real game, with line clears. They are planned first, so that planning is not timed.
inline std::vector<PlannedMove> plan(Game game, std::size_t pieces) {
  std::vector<PlannedMove> moves;
  while (moves.size() < pieces && !game.over()) {
    std::pair<int, PlannedMove> best{std::numeric_limits<int>::max(), {}};
    for (int orientation = 0; orientation < 4; ++orientation) {
      for (const int columns : {0, -1, 1, -2, 2, -3, 3, -4, 4, -5, 5}) {
        Game tried = game;
        PlannedMove{orientation, columns}.play(tried);
        if (const int cost = badness(tried); cost < best.first) best = {cost, {orientation, columns}};
      }
    }
    moves.push_back(best.second);
    best.second.play(game);
  }
  return moves;
}

}  // namespace minowell
