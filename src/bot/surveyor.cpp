#include "bot/surveyor.hpp"

#include <algorithm>
#include <bit>
#include <span>

#include "bot/aftermath.hpp"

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
  Aftermath after;
  /// Of the move itself, and of the move with all that follows from it.
  int own_cost = 0;
  int cost = 0;
};

Placed placed(const Rules& rules, const Board& board, const Landing& landing) {
  const Shape& shape = rules.shape(landing.piece);
  Placed result{landing, Aftermath(rules, board, landing.piece)};
  const int rows = result.after.rows;
  const int bottom = landing.piece.at.y + shape.low().y;
  const int top = landing.piece.at.y + shape.high().y;
  const bool loses =
      (rules.end.lock_above == EndRules::LockAbove::partly && top >= rules.well.height) ||
      (rules.end.lock_above == EndRules::LockAbove::wholly && bottom >= rules.well.height && rows == 0);
  result.own_cost = 6 * (bottom + top) - 10 * rows * rows + (loses ? cost_of_losing : 0);
  result.cost = result.own_cost + roughness(result.after.board);
  return result;
}

int cost_of_best(const Rules& rules, const Board& board, Deal deal) {
  int best = cost_of_losing;
  for (const Landing& landing : plain_search(rules, board, entered(rules, board, deal))) {
    best = std::min(best, placed(rules, board, landing).cost);
  }
  return best;
}

int cost_with_next(const Sight& sight, const Placed& one) {
  if (sight.previews.empty()) return one.cost;
  // If the next piece is the one placed, the falling one has gone to hold, and can come next instead.
  const bool next_is_used = sight.may_hold && !sight.held && one.landing.piece.kind != sight.falling.kind;
  return one.own_cost + cost_of_best(*sight.rules, one.after.board,
                                     next_is_used ? Deal{sight.falling.kind} : sight.previews.front());
}

}  // namespace

int surveyed_cost(const Sight& sight, const Landing& landing) {
  return cost_with_next(sight, placed(*sight.rules, sight.board, landing));
}

std::vector<Landing> Surveyor::choose(const Sight& sight, const std::stop_token& /*stop*/) {
  const Rules& rules = *sight.rules;
  std::vector<Placed> all;
  for (const Piece& start : sight.choices()) {
    for (const Landing& landing : plain_search(rules, sight.board, start))
      all.push_back(placed(rules, sight.board, landing));
  }
  std::vector<Placed*> ranked;
  ranked.reserve(all.size());
  for (Placed& one : all) ranked.push_back(&one);
  const auto by_cost = [](const Placed* one) { return std::pair(one->cost, one); };
  std::ranges::sort(ranked, {}, by_cost);

  const auto first_few = std::span(ranked).first(std::min(ranked.size(), placements_looked_beyond));
  if (ranked.size() > 1 && random_.below(100) < slip_percent_) {
    std::swap(ranked.front(),
              ranked[1 + random_.below(static_cast<int>(std::min<std::size_t>(ranked.size() - 1, 12)))]);
  } else {
    for (Placed* const one : first_few) one->cost = cost_with_next(sight, *one);
    std::ranges::sort(first_few, {}, by_cost);
  }
  std::vector<Landing> landings;
  landings.reserve(ranked.size());
  for (const Placed* const one : ranked) landings.push_back(one->landing);
  return landings;
}

}  // namespace minowell::bot
