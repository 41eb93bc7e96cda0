#include "analysis/coach.hpp"

#include <algorithm>
#include <bit>
#include <nlohmann/json.hpp>

#include "bot/beam_brain.hpp"
#include "bot/greedy_brain.hpp"
#include "movegen/conversion.hpp"
#include "planner/planner.hpp"
#include "rules/stored_names.hpp"

namespace minowell::coach {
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

/// Returns whether the piece covers a well that is one column wide and at least three rows deep.
bool covers_well(const bot::Observation& observation, const Piece& piece) {
  const Board& board = observation.board;
  const std::vector<Cell> own = observation.rules->cells(piece);
  return std::ranges::any_of(own, [&](Cell cell) {
    int depth = 0;
    for (--cell.y; !board.blocked(cell) && std::ranges::count(own, cell) == 0; --cell.y) {
      depth += board.blocked(cell + Cell{1, 0}) && board.blocked(cell - Cell{1, 0}) ? 1 : 0;
    }
    return depth >= 3;
  });
}

/// Returns whether the lock adds to a back-to-back chain, as the rules count it.
bool extends_chain(const Rules& rules, const bot::LockResult& result, Spin spin) {
  Clear clear{.lines = result.lines,
              .spin = scored_spin(rules.scoring, spin, result.lines),
              .all_clear = result.board.height() == 0};
  Streaks streaks;
  streaks.count(rules, clear);
  return streaks.chain > 0;
}

Flaw flaw_of(const bot::Observation& observation, const MoveReview& reviewed) {
  const Landing& landing = reviewed.move.landing;
  const Rules& rules = *observation.rules;
  const bot::LockResult played(rules, observation.board, landing.piece);
  const bot::LockResult best(rules, observation.board, reviewed.best.piece);
  const bool played_difficult = extends_chain(rules, played, landing.spin);
  const bool best_difficult = extends_chain(rules, best, reviewed.best.spin);
  const bool rewards_back_to_back =
      rules.scoring.back_to_back_percent > 0 || rules.attack.versus != AttackRules::Versus::no;
  if (reviewed.cost == highest_cost && played.board.height() >= rules.board.height - 2) return Flaw::fatal;
  if (holes_in(played.board) > std::max(holes_in(best.board), holes_in(observation.board)))
    return covers_well(observation, landing.piece) ? Flaw::covered_well : Flaw::hole;
  if (rewards_back_to_back && observation.streaks.chain > 0 && played.lines > 0 && !played_difficult &&
      (best.lines == 0 || best_difficult))
    return Flaw::broke_back_to_back;
  if (best.lines > played.lines || (best_difficult && !played_difficult)) return Flaw::missed_clear;
  return played.board.height() > best.board.height() ? Flaw::too_high : Flaw::rough;
}

/// Fills in the bot's placement and the cost.
void compare_with_bot(const bot::Observation& observation, MoveReview& reviewed) {
  const Rules& rules = *observation.rules;
  const Landing& played = reviewed.move.landing;
  reviewed.best = played;
  if (planner::Model::can_describe(rules)) {
    movegen::Placement placement = movegen::placement_of(rules, played.piece).value();
    placement.spin = played.spin;
    const planner::Appraisal appraisal =
        planner::appraise(bot::model_of(observation), bot::position_of(observation), placement);
    reviewed.best = bot::landing_of(rules, appraisal.best);
    reviewed.cost = static_cast<int>(100 * std::int64_t{appraisal.loss} / planner::attack_score);
  } else if (const std::vector<Landing> ranked = bot::GreedyBrain().choose(observation, {});
             !ranked.empty()) {
    reviewed.best = ranked.front();
    reviewed.cost = bot::greedy_cost(observation, played) - bot::greedy_cost(observation, reviewed.best);
  }
  reviewed.cost = std::clamp(reviewed.cost, 0, highest_cost);
}

}  // namespace

bool costs_are_lines(const Rules& rules) {
  return planner::Model::can_describe(rules);
}

Review review_of(const Replay& replay, const std::stop_token& stop, std::atomic<int>& judged) {
  Review review;
  for_each_move(replay, [&](const Move& move) {
    if (stop.stop_requested()) return;
    const bot::Observation observation(move.before.field(), move.before.now());
    MoveReview reviewed{++judged, move};
    compare_with_bot(observation, reviewed);
    review.costs.push_back(reviewed.cost);
    if (reviewed.cost == 0) return;
    reviewed.flaw = flaw_of(observation, reviewed);
    std::vector<MoveReview>& list = review.costliest;
    list.insert(std::ranges::upper_bound(list, reviewed.cost, std::greater{}, &MoveReview::cost), reviewed);
    if (list.size() > moves_listed) list.pop_back();
  });
  return review;
}

std::string review_json(const Review& review) {
  using Json = nlohmann::ordered_json;
  Json all{{"pieces", review.costs.size()}, {"costs", Json::array()}, {"costliest", Json::array()}};
  for (const int cost : review.costs) all["costs"].push_back(cost / 100.0);
  for (const MoveReview& reviewed : review.costliest) {
    const Playfield& field = reviewed.move.before.field();
    const auto placement = [&](const Landing& landing) {
      Json cells;
      for (const Cell cell : field.rules().cells(landing.piece)) cells.push_back({cell.x, cell.y});
      return Json{{"piece", std::string(1, field.rules().letter(landing.piece.kind))},
                  {"cells", cells},
                  {"spin", spin_names[landing.spin]}};
    };
    all["costliest"].push_back({{"number", reviewed.number},
                                {"time_ms", reviewed.move.began.count()},
                                {"cost", reviewed.cost / 100.0},
                                {"reason", flaw_names[reviewed.flaw]},
                                {"board", field.board().picture()},
                                {"played", placement(reviewed.move.landing)},
                                {"best", placement(reviewed.best)}});
  }
  return all.dump();
}

}  // namespace minowell::coach
