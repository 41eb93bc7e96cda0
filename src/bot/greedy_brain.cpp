#include "bot/greedy_brain.hpp"

#include <algorithm>
#include <bit>
#include <span>

namespace minowell::bot {
namespace {

constexpr int cost_of_losing = 100'000'000;
constexpr std::size_t placements_looked_beyond = 6;

/// The features are Dellacherie's, with the depth of holes and the rows that have any, as Thiery and
/// Scherrer added.
int roughness(const Board& board) {
  const std::uint64_t inside = (std::uint64_t{1} << board.columns()) - 1;
  int cost = 0;
  std::uint64_t above = 0;
  std::uint64_t covered = 0;
  std::array<int, max_columns> well_depth{};
  for (int y = board.height() - 1; y >= 0; --y) {
    const std::uint64_t row = board.row(y);
    const std::uint64_t left = row << 1U | 1U;
    const std::uint64_t right = (row | ~inside) >> 1U;
    const std::uint64_t holes = covered & ~row;
    const std::uint64_t wells = left & right & ~row & inside;
    cost += 9 * (std::popcount((row | (inside + 1)) ^ left) - 2) + 20 * std::popcount(row ^ above);
    cost += 13 * std::popcount(holes) + (holes != 0 ? 24 : 0);
    for (int x = 0; x < board.columns(); ++x) {
      well_depth[x] = (wells >> x & 1U) != 0 ? well_depth[x] + 1 : 0;
      cost += 10 * well_depth[x];
    }
    covered |= above = row;
  }
  return cost + 20 * std::popcount(~above & inside);
}

struct Placed {
  Landing landing;
  LockResult after;
  /// Of the move itself, and of the move with all that follows from it.
  int own_cost = 0;
  int cost = 0;
};

Placed placed(const Rules& rules, const Board& board, const Landing& landing) {
  const Shape& shape = rules.shape(landing.piece);
  Placed result{landing, LockResult(rules, board, landing.piece)};
  const int rows = result.after.lines;
  const int bottom = landing.piece.at.y + shape.low().y;
  const int top = landing.piece.at.y + shape.high().y;
  const bool loses =
      (rules.end.lock_above == EndRules::LockAbove::partly && top >= rules.board.height) ||
      (rules.end.lock_above == EndRules::LockAbove::wholly && bottom >= rules.board.height && rows == 0);
  result.own_cost = 6 * (bottom + top) - 10 * rows * rows + (loses ? cost_of_losing : 0);
  result.cost = result.own_cost + roughness(result.after.board);
  return result;
}

int cost_of_best(const Rules& rules, const Board& board, QueuedPiece queued) {
  int best = cost_of_losing;
  for (const Landing& landing : find_landings(rules, board, spawned(rules, board, queued))) {
    best = std::min(best, placed(rules, board, landing).cost);
  }
  return best;
}

int cost_with_next(const Observation& observation, const Placed& one) {
  if (observation.previews.empty()) return one.cost;
  // If the next piece is the one placed, the falling one has gone to hold, and can come next instead.
  const bool next_is_used =
      observation.may_hold && !observation.held && one.landing.piece.kind != observation.falling.kind;
  return one.own_cost +
         cost_of_best(*observation.rules, one.after.board,
                      next_is_used ? QueuedPiece{observation.falling.kind} : observation.previews.front());
}

}  // namespace

int greedy_cost(const Rules& rules, const Board& board, const Landing& landing) {
  return placed(rules, board, landing).cost;
}

int greedy_cost(const Observation& observation, const Landing& landing) {
  return cost_with_next(observation, placed(*observation.rules, observation.board, landing));
}

std::vector<Landing> GreedyBrain::choose(const Observation& observation, const std::stop_token& /*stop*/) {
  const Rules& rules = *observation.rules;
  std::vector<Placed> all;
  for (const Piece& start : observation.choices()) {
    for (const Landing& landing : find_landings(rules, observation.board, start))
      all.push_back(placed(rules, observation.board, landing));
  }
  std::vector<Placed*> ranked;
  ranked.reserve(all.size());
  for (Placed& one : all) ranked.push_back(&one);
  const auto by_cost = [](const Placed* one) { return std::pair(one->cost, one); };
  std::ranges::sort(ranked, {}, by_cost);

  const auto first_few = std::span(ranked).first(std::min(ranked.size(), placements_looked_beyond));
  if (ranked.size() > 1 && random_.below(100) < mistake_percent_) {
    std::swap(ranked.front(),
              ranked[1 + random_.below(static_cast<int>(std::min<std::size_t>(ranked.size() - 1, 12)))]);
  } else {
    for (Placed* const one : first_few) one->cost = cost_with_next(observation, *one);
    std::ranges::sort(first_few, {}, by_cost);
  }
  std::vector<Landing> landings;
  landings.reserve(ranked.size());
  for (const Placed* const one : ranked) landings.push_back(one->landing);
  return landings;
}

}  // namespace minowell::bot
