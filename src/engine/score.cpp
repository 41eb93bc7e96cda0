#include "engine/score.hpp"

#include <algorithm>

namespace minowell {
namespace {

/// Looks up a table whose first entry is for one line. Past its end, the points grow in proportion to the
/// lines.
std::int64_t points_for(const std::vector<int>& table, int lines) {
  const int size = static_cast<int>(table.size());
  if (lines == 0 || size == 0) return 0;
  return lines <= size ? table[lines - 1] : std::int64_t{table.back()} * lines / size;
}

std::int64_t base_points(const ScoringRules& scoring, const Clear& clear) {
  std::int64_t points = clear.spin == Spin::none
                            ? points_for(scoring.lines, clear.lines)
                            : at_or_last(clear.spin == Spin::mini ? scoring.mini : scoring.spin, clear.lines);
  if (clear.back_to_back > 0) points += points * scoring.back_to_back_percent / 100;
  if (clear.all_clear) {
    points += points_for(scoring.all_clear, clear.lines);
    if (clear.back_to_back > 0 && clear.lines >= quad_lines) points += scoring.back_to_back_all_clear;
  }
  return points + std::int64_t{scoring.combo} * clear.combo;
}

}  // namespace

Spin scored_spin(const ScoringRules& scoring, Spin spin, int lines) {
  if (scoring.spin.empty()) return Spin::none;
  return spin == Spin::mini && lines >= std::ssize(scoring.mini) ? Spin::full : spin;
}

std::int64_t Score::needed_for_next_level(const LevelRules& levels) const {
  const std::int64_t every = levels.every;
  if (levels.rise_by == LevelRules::RiseBy::score) return (level_ - levels.first + 1) * every - points_;
  std::int64_t first_rise = every;
  if (levels.rise_by == LevelRules::RiseBy::lines_with_lead_in) {
    // A higher starting level puts off the first rise, as in the classic rules.
    const int skipped = starting_level_ - levels.first;
    first_rise *= std::min(skipped + 1, std::max(10, skipped - 5));
  }
  return first_rise + (level_ - starting_level_) * every - lines_;
}

void Score::raise_level(const LevelRules& levels) {
  while (level_rises_ && level_ < levels.last && needed_for_next_level(levels) <= 0) ++level_;
}

Clear Score::record_lock(const Rules& rules, int lines, Spin spin, bool all_clear) {
  const ScoringRules& scoring = rules.scoring;
  Clear clear{.lines = lines, .spin = scored_spin(scoring, spin, lines), .all_clear = all_clear};
  if (lines == 0) {
    clears_in_a_row_ = 0;
  } else {
    clear.combo = clears_in_a_row_++;
    const bool difficult = is_difficult_clear(lines, clear.spin);
    difficult_clears_in_a_row_ = difficult ? difficult_clears_in_a_row_ + 1 : 0;
    if (difficult && scoring.back_to_back_percent > 0) clear.back_to_back = difficult_clears_in_a_row_ - 1;
  }

  const int level_before = level_;
  lines_ += lines;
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
