#include "bot/coach.hpp"

#include <algorithm>
#include <bit>

#include "bot/aftermath.hpp"
#include "bot/modern.hpp"
#include "bot/surveyor.hpp"
#include "movegen/conversion.hpp"
#include "planner/appraisal.hpp"

namespace minowell::bot {
namespace {

constexpr std::size_t moves_listed = 5;
/// Losing the game costs this, and nothing costs more.
constexpr int highest_cost = 2000;

int holes_in(const Board& board) {
  int holes = 0;
  std::uint32_t covered = 0;
  for (int y = board.height() - 1; y >= 0; --y) {
    holes += std::popcount(covered & ~board.row(y));
    covered |= board.row(y);
  }
  return holes;
}

/// Whether it lies over an open shaft, one wide and at least three deep.
bool covers_well(const Sight& sight, const Piece& piece) {
  const Board& board = sight.board;
  const std::vector<Cell> own = sight.rules->cells(piece);
  return std::ranges::any_of(own, [&](Cell cell) {
    int depth = 0;
    for (--cell.y; !board.blocked(cell) && std::ranges::count(own, cell) == 0; --cell.y) {
      depth += board.blocked(cell + Cell{1, 0}) && board.blocked(cell - Cell{1, 0}) ? 1 : 0;
    }
    return depth >= 3;
  });
}

Flaw flaw_of(const Sight& sight, const Judgement& judgement) {
  const Landing& landing = judgement.move.landing;
  const Aftermath played(*sight.rules, sight.board, landing.piece);
  const Aftermath best(*sight.rules, sight.board, judgement.best.piece);
  const bool played_hard = is_hard_clear(played.rows, landing.spin);
  const bool best_hard = is_hard_clear(best.rows, judgement.best.spin);
  const bool keeps_chains = sight.rules->scoring.back_to_back_percent > 0;
  if (judgement.cost == highest_cost && played.board.height() >= sight.rules->well.height - 2)
    return Flaw::fatal;
  if (holes_in(played.board) > std::max(holes_in(best.board), holes_in(sight.board)))
    return covers_well(sight, landing.piece) ? Flaw::covered_well : Flaw::hole;
  if (keeps_chains && sight.back_to_back && played.rows > 0 && !played_hard && (best.rows == 0 || best_hard))
    return Flaw::broke_back_to_back;
  if (best.rows > played.rows || (best_hard && !played_hard)) return Flaw::missed_clear;
  return played.board.height() > best.board.height() ? Flaw::too_high : Flaw::rough;
}

/// Fills in the bot's placement and the cost.
void weigh(const Sight& sight, Judgement& judgement) {
  const Rules& rules = *sight.rules;
  const Landing& played = judgement.move.landing;
  judgement.best = played;
  if (moves_like_modern(rules)) {
    movegen::Placement placement = movegen::placement_of(rules, played.piece).value();
    placement.spin = played.spin;
    const planner::Appraisal appraisal = planner::appraise(position_of(sight), placement);
    judgement.best = landing_of(rules, appraisal.best);
    judgement.cost = static_cast<int>(100 * std::int64_t{appraisal.loss} / planner::attack_worth);
  } else if (const std::vector<Landing> ranked = Surveyor().choose(sight, {}); !ranked.empty()) {
    judgement.best = ranked.front();
    judgement.cost = surveyed_cost(sight, played) - surveyed_cost(sight, judgement.best);
  }
  judgement.cost = std::clamp(judgement.cost, 0, highest_cost);
}

}  // namespace

Review review_of(const Replay& replay, const std::stop_token& stop, std::atomic<int>& judged) {
  Review review;
  for_each_move(replay, [&](const Move& move) {
    if (stop.stop_requested()) return;
    const Sight sight(move.before.field());
    Judgement judgement{++judged, move};
    weigh(sight, judgement);
    review.costs.push_back(judgement.cost);
    if (judgement.cost == 0) return;
    judgement.flaw = flaw_of(sight, judgement);
    std::vector<Judgement>& list = review.costliest;
    list.insert(std::ranges::upper_bound(list, judgement.cost, std::greater{}, &Judgement::cost), judgement);
    if (list.size() > moves_listed) list.pop_back();
  });
  return review;
}

}  // namespace minowell::bot
