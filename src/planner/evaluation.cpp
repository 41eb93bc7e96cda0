#include "planner/evaluation.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "planner/terrain.hpp"
#include "planner/value_network.hpp"

namespace minowell::planner {
namespace {

using movegen::Tetromino;
using Rows = Terrain::Rows;

constexpr int last_column = Terrain::width - 1;

int top_of(Rows rows) {
  return static_cast<int>(std::bit_width(rows));
}

int squared_excess(int height, int limit) {
  const int excess = std::max(0, height - limit);
  return excess * excess;
}

/// Looks up a table whose first entry is for an amount of 1. Less gives 0, and more than it lists gives the
/// last entry.
template <std::size_t size>
int weight_for(const std::array<int, size>& table, int amount) {
  return table[std::clamp(amount, 1, static_cast<int>(size)) - 1] * static_cast<int>(amount > 0);
}

int score_height(const Weights& weights, const Terrain& terrain, const Field& field) {
  const int lift = field.risen + field.garbage;
  const int peak = lift + terrain.stack_height();
  const int middle = lift + terrain.middle_height();
  return weights.peak * peak + weights.high_peak * squared_excess(peak, high_row) +
         weights.danger * squared_excess(middle, dangerous_row) + weights.risen_garbage * field.risen;
}

/// Scores up to two T-slots, and plays their spins on `terrain`. The other terms then judge what the spins
/// leave, so the overhang of a slot is not penalised as a hole.
int score_t_slots(const Weights& weights, Terrain& terrain, Outlook outlook) {
  const int wait = outlook.spare == Tetromino::t ? 0 : outlook.wait_for_t;
  int score = 0;
  for (const bool first : {true, false}) {
    const std::optional<movegen::Placement> slot = find_t_slot(terrain);
    if (!slot) return first ? weights.time_to_build * outlook.wait_for_t : score;
    const int lines = terrain.place(*slot);
    score += slot->orientation == 2 ? weights.open_slot[lines] : weights.kick_slot[lines];
    score += first ? weights.slot_wait * wait : weights.second_slot;
    if (lines < 2) break;
  }
  return score;
}

int score_holes(const Weights& weights, const Terrain& terrain) {
  int score = 0;
  Rows rows_with_holes = 0;
  int top_cover = 0;
  for (unsigned columns = terrain.columns_with_holes(); columns != 0; columns &= columns - 1) {
    const int x = std::countr_zero(columns);
    const Rows holes = terrain.holes(x);
    const int cover = terrain.height(x) - top_of(holes);
    score += weights.hole * count_sparse(holes) + weights.overhang * count_sparse(terrain.overhangs(x)) +
             weights.roof * count_sparse(holes & ~(holes >> 1U)) + weights.cover * cover;
    if (top_of(holes) > top_of(rows_with_holes)) top_cover = cover;
    rows_with_holes |= holes;
  }
  return score + weights.row_with_holes * count_sparse(rows_with_holes) + weights.top_cover * top_cover;
}

int score_well(const Weights& weights, const Terrain& terrain, int well) {
  const int ready = std::min(4, terrain.rows_ready_at(well));
  const auto [left, right] = terrain.sides_of(well);
  const int slope = std::abs(left - right);
  return weights.well_place[std::min(well, last_column - well)] + weights.ready_rows[ready] +
         weights.well_depth * (std::min(left, right) - terrain.height(well)) +
         weights.well_mouth[std::min(slope, 3)];
}

int score_surface(const Weights& weights, const Terrain& terrain, int well) {
  std::array heights = terrain.heights();
  const auto [left, right] = terrain.sides_of(well);
  heights[well] = std::min(left, right);
  int score = 0;
  int parity = 0;
  int volume = 0;
#pragma GCC unroll 10
  for (int x = 0; x <= last_column; ++x) {
    const int to_left = heights[x == 0 ? 1 : x - 1] - heights[x];
    const int to_right = heights[x == last_column ? x - 1 : x + 1] - heights[x];
    score += weights.pit[std::clamp(std::min(to_left, to_right), 0, 3)];
    if (x < last_column) score += weights.step[std::min(std::abs(to_right), 7)];
    parity += (x % 2 == 0 ? 1 : -1) * (terrain.height(x) & 1);
    volume += terrain.height(x);
  }
  const int edges = std::clamp(terrain.height(0) - terrain.height(1), -2, 2) +
                    std::clamp(terrain.height(last_column) - terrain.height(last_column - 1), -2, 2);
  return score + weights.raised_edge * edges + weights.parity * std::abs(parity) +
         weights.mean_height * volume / Terrain::width;
}

/// Scores how well a piece that lands in the middle at 20G can slide to either wall. It can fall on the way,
/// but it cannot climb.
int score_reach(const Weights& weights, const Terrain& terrain, int well) {
  constexpr int middle = 4;
  const int landing =
      std::max({terrain.height(middle - 1), terrain.height(middle), terrain.height(middle + 1)});
  int score = well > middle ? weights.well_on_right : 0;
  for (int x = 0; x <= last_column; ++x) {
    score += weights.above_landing * std::max(0, terrain.height(x) - landing);
    if (x < middle) score += weight_for(weights.climb_left, terrain.height(x) - terrain.height(x + 1));
    if (x > middle) score += weight_for(weights.climb_right, terrain.height(x) - terrain.height(x - 1));
  }
  return score + weight_for(weights.sunken_middle, landing - terrain.height(middle));
}

}  // namespace

int reward(const Weights& weights, Tetromino piece, const Lock& lock, int pieces_before) {
  const Clear& clear = lock.clear;
  int score = 0;
  if (piece == Tetromino::t && (clear.lines == 0 || clear.spin != Spin::full)) score += weights.wasted_t;
  if (piece == Tetromino::i && clear.lines < 4) score += weights.wasted_i;
  if (clear.lines == 0) return score;

  score += (weights.attack + weights.delay * pieces_before) * lock.attack +
           weights.combo_attack * lock.combo_attack;
  if (clear.spin != Spin::none && piece != Tetromino::t)
    return score + weight_for(weights.other_spin_clear, clear.lines);
  if (clear.spin == Spin::mini) return score + weights.mini_clear;
  return score + (clear.spin == Spin::full ? weight_for(weights.spin_clear, clear.lines)
                                           : weight_for(weights.plain_clear, clear.lines));
}

int reward_in_a_match(const Weights& weights, const Lock& lock, int opponent_height) {
  const int deadly = std::clamp(opponent_height + lock.sent() - deadly_row, 0, lock.sent());
  return weights.cancel * lock.cancelled + weights.finishing * deadly;
}

int exposure(const Weights& weights, const Field& field) {
  const int score =
      weights.exposure * squared_excess(field.stack.height() + field.risen + field.garbage, high_row);
  return weights.unmended == 0
             ? score
             : score + weights.unmended * count_sparse(Terrain(field.stack).columns_with_holes());
}

int evaluate(const Weights& weights, const Field& field, Outlook outlook) {
  if (weights.network != nullptr) return weights.network->value_of(features_of(field, outlook));
  int score = weight_for(weights.combo, field.streaks.combo);
  if (field.streaks.chain > 0) score += weights.back_to_back;
  if (field.streaks.chain > 1)
    score += weight_for(weights.chain, field.streaks.chain - 1) + weights.surge * outlook.surge;
  if (outlook.spare == Tetromino::t) score += weights.spare_t;
  if (outlook.spare == Tetromino::i) score += weights.spare_i;

  Terrain terrain(field.stack);
  score += score_height(weights, terrain, field);
  if (weights.builds_t_slots) score += score_t_slots(weights, terrain, outlook);
  const int well = terrain.lowest_column();
  if (weights.keeps_surface_reachable) score += score_reach(weights, terrain, well);
  return score + score_holes(weights, terrain) + score_well(weights, terrain, well) +
         score_surface(weights, terrain, well);
}

}  // namespace minowell::planner
