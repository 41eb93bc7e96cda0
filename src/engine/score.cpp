#include "engine/score.hpp"

#include <algorithm>

namespace minowell {
namespace {

/// From a table that starts at one row. Past its end, points grow in proportion.
std::int64_t points_for(const std::vector<int>& table, int rows) {
  const int size = static_cast<int>(table.size());
  if (rows == 0 || size == 0) return 0;
  return rows <= size ? table[rows - 1] : std::int64_t{table.back()} * rows / size;
}

/// A spin that clears more rows than the table of minis lists is a full one.
Spin graded(const ScoringRules& scoring, Spin spin, int rows) {
  if (scoring.spin.empty()) return Spin::none;
  return spin == Spin::mini && rows >= std::ssize(scoring.mini) ? Spin::full : spin;
}

std::int64_t base_points(const ScoringRules& scoring, const Clear& clear) {
  std::int64_t points = clear.spin == Spin::none
                            ? points_for(scoring.rows, clear.rows)
                            : at_or_last(clear.spin == Spin::mini ? scoring.mini : scoring.spin, clear.rows);
  if (clear.back_to_back > 0) points += points * scoring.back_to_back_percent / 100;
  if (clear.emptied_well) {
    points += points_for(scoring.empty_well, clear.rows);
    if (clear.back_to_back > 0 && clear.rows >= hard_rows) points += scoring.back_to_back_empty_well;
  }
  return points + std::int64_t{scoring.combo} * clear.combo;
}

}  // namespace

std::int64_t Score::wanted_for_next_level(const LevelRules& levels) const {
  const std::int64_t every = levels.every;
  if (levels.rise_by == LevelRules::RiseBy::score) return (level_ - levels.first + 1) * every - points_;
  std::int64_t first_rise = every;
  if (levels.rise_by == LevelRules::RiseBy::rows_with_lead_in) {
    const int skipped = starting_level_ - levels.first;
    first_rise *= std::min(skipped + 1, std::max(10, skipped - 5));
  }
  return first_rise + (level_ - starting_level_) * every - lines_;
}

void Score::raise_level(const LevelRules& levels) {
  while (level_rises_ && level_ < levels.last && wanted_for_next_level(levels) <= 0) ++level_;
}

Clear Score::record_lock(const Rules& rules, int rows, Spin spin, bool emptied_well) {
  const ScoringRules& scoring = rules.scoring;
  Clear clear{.rows = rows, .spin = graded(scoring, spin, rows), .emptied_well = emptied_well};
  if (rows == 0) {
    clears_in_a_row_ = 0;
  } else {
    clear.combo = clears_in_a_row_++;
    const bool hard = is_hard_clear(rows, clear.spin);
    hard_clears_in_a_row_ = hard ? hard_clears_in_a_row_ + 1 : 0;
    if (hard && scoring.back_to_back_percent > 0) clear.back_to_back = hard_clears_in_a_row_ - 1;
  }

  const int level_before = level_;
  lines_ += rows;
  raise_level(rules.levels);
  clear.points = base_points(scoring, clear);
  if (scoring.times != ScoringRules::Times::one) {
    const int level = scoring.times == ScoringRules::Times::level_before ? level_before : level_;
    const int factor = level - rules.levels.first + 1;
    clear.points = clear.points > highest_score / factor ? highest_score : clear.points * factor;
  }
  points_ = sum_of_scores(points_, clear.points);
  raise_level(rules.levels);
  return clear;
}

}  // namespace minowell
