#include "planner/evaluation.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "planner/terrain.hpp"

namespace minowell::planner {
namespace {

using movegen::Tetromino;
using Rows = Terrain::Rows;

constexpr int last_column = Terrain::width - 1;

/// Quicker than `std::popcount` for a few bits, on a processor that may have no instruction for it.
int count_sparse(Rows rows) {
  int count = 0;
  for (; rows != 0; rows &= rows - 1) ++count;
  return count;
}

int top_of(Rows rows) {
  return static_cast<int>(std::bit_width(rows));
}

int squared_excess(int height, int limit) {
  const int excess = std::max(0, height - limit);
  return excess * excess;
}

/// From a table that starts at one. Nothing for less, and the last entry for more.
template <std::size_t size>
int graded_by(const std::array<int, size>& table, int amount) {
  return table[std::clamp(amount, 1, static_cast<int>(size)) - 1] * static_cast<int>(amount > 0);
}

int judge_danger(const Weights& weights, const Terrain& terrain, const Field& field) {
  const int lift = field.risen + field.garbage;
  const int peak = lift + terrain.stack_height();
  const int middle =
      lift + std::max({terrain.height(3), terrain.height(4), terrain.height(5), terrain.height(6)});
  return weights.peak * peak + weights.high_peak * squared_excess(peak, high_row) +
         weights.danger * squared_excess(middle, dangerous_row) + weights.risen_garbage * field.risen;
}

/// Plays the spins that are ready, so that the rest is judged on what they leave and a slot's roof does
/// not count as a fault.
int spin_slots(const Weights& weights, Terrain& terrain, Outlook outlook) {
  const int wait = outlook.spare == Tetromino::t ? 0 : outlook.wait_for_t;
  int worth = 0;
  for (const bool first : {true, false}) {
    const std::optional<movegen::Placement> slot = find_t_slot(terrain);
    if (!slot) return first ? weights.time_to_build * outlook.wait_for_t : worth;
    const int rows = terrain.place(*slot);
    worth += slot->orientation == 2 ? weights.open_slot[rows] : weights.kick_slot[rows];
    worth += first ? weights.slot_wait * wait : weights.second_slot;
    if (rows < 2) break;
  }
  return worth;
}

int judge_holes(const Weights& weights, const Terrain& terrain) {
  int worth = 0;
  Rows spoilt = 0;
  int top_cover = 0;
  for (unsigned columns = terrain.hollow_columns(); columns != 0; columns &= columns - 1) {
    const int x = std::countr_zero(columns);
    const Rows holes = terrain.holes(x);
    Rows open = 0;
    if (x >= 2) open |= terrain.sky(x - 1) & terrain.sky(x - 2);
    if (x <= last_column - 2) open |= terrain.sky(x + 1) & terrain.sky(x + 2);
    const int cover = terrain.height(x) - top_of(holes);
    worth += weights.hole * count_sparse(holes) + weights.overhang * count_sparse(holes & open) +
             weights.roof * count_sparse(holes & ~(holes >> 1U)) + weights.cover * cover;
    if (top_of(holes) > top_of(spoilt)) top_cover = cover;
    spoilt |= holes;
  }
  return worth + weights.row_with_holes * count_sparse(spoilt) + weights.top_cover * top_cover;
}

/// The heights of the columns to the left and right. A wall counts as the column on the other side.
std::pair<int, int> sides_of(const Terrain& terrain, int x) {
  return {terrain.height(x == 0 ? 1 : x - 1), terrain.height(x == last_column ? x - 1 : x + 1)};
}

int judge_well(const Weights& weights, const Terrain& terrain, int well) {
  Rows full = ~Rows{0};
#pragma GCC unroll 10
  for (int x = 0; x <= last_column; ++x) full &= terrain.filled(x) | -static_cast<Rows>(x == well);
  const int ready = std::min(4, std::countr_one(full >> terrain.height(well)));
  const auto [left, right] = sides_of(terrain, well);
  const int slope = std::abs(left - right);
  return weights.well_place[std::min(well, last_column - well)] + weights.ready_rows[ready] +
         weights.well_depth * (std::min(left, right) - terrain.height(well)) +
         weights.well_mouth[std::min(slope, 3)];
}

int judge_surface(const Weights& weights, const Terrain& terrain, int well) {
  std::array heights = terrain.heights();
  const auto [left, right] = sides_of(terrain, well);
  heights[well] = std::min(left, right);
  int worth = 0;
  int parity = 0;
  int volume = 0;
#pragma GCC unroll 10
  for (int x = 0; x <= last_column; ++x) {
    const int to_left = heights[x == 0 ? 1 : x - 1] - heights[x];
    const int to_right = heights[x == last_column ? x - 1 : x + 1] - heights[x];
    worth += weights.pit[std::clamp(std::min(to_left, to_right), 0, 3)];
    if (x < last_column) worth += weights.step[std::min(std::abs(to_right), 7)];
    parity += (x % 2 == 0 ? 1 : -1) * (terrain.height(x) & 1);
    volume += terrain.height(x);
  }
  const int edges = std::clamp(terrain.height(0) - terrain.height(1), -2, 2) +
                    std::clamp(terrain.height(last_column) - terrain.height(last_column - 1), -2, 2);
  return worth + weights.raised_edge * edges + weights.parity * std::abs(parity) +
         weights.mean_height * volume / Terrain::width;
}

int lowest_column(const Terrain& terrain) {
  // One minimum over height and column together needs no branches.
  int lowest = terrain.height(0) * 16;
#pragma GCC unroll 10
  for (int x = 1; x <= last_column; ++x) lowest = std::min(lowest, terrain.height(x) * 16 + x);
  return lowest % 16;
}

}  // namespace

int reward(const Weights& weights, Tetromino piece, const Clear& clear, int pieces_before) {
  int worth = 0;
  if (piece == Tetromino::t && (clear.lines == 0 || clear.spin != Spin::full)) worth += weights.wasted_t;
  if (piece == Tetromino::i && clear.lines < 4) worth += weights.wasted_i;
  if (clear.lines == 0) return worth;

  Clear alone = clear;
  alone.combo = 0;
  const int attack = attack_of(clear);
  worth += (attack_worth + weights.delay * pieces_before) * attack +
           weights.combo_attack * (attack - attack_of(alone));
  if (clear.spin == Spin::mini) return worth + weights.mini_clear;
  return worth + (clear.spin == Spin::full ? graded_by(weights.spin_clear, clear.lines)
                                           : graded_by(weights.plain_clear, clear.lines));
}

int exposure(const Weights& weights, const Field& field) {
  return weights.exposure * squared_excess(field.stack.height() + field.risen + field.garbage, high_row);
}

int promise(const Weights& weights, const Field& field, Outlook outlook) {
  int worth = graded_by(weights.combo, field.combo);
  if (field.back_to_back) worth += weights.back_to_back;
  if (outlook.spare == Tetromino::t) worth += weights.spare_t;
  if (outlook.spare == Tetromino::i) worth += weights.spare_i;

  Terrain terrain(field.stack);
  worth += judge_danger(weights, terrain, field);
  worth += spin_slots(weights, terrain, outlook);
  const int well = lowest_column(terrain);
  return worth + judge_holes(weights, terrain) + judge_well(weights, terrain, well) +
         judge_surface(weights, terrain, well);
}

}  // namespace minowell::planner
