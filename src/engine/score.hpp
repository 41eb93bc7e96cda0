#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

#include "engine/rules.hpp"

namespace minowell {

inline constexpr int quad_lines = 4;

/// A score stops here. No lower ceiling will do, as stored games may have any score up to this.
inline constexpr std::int64_t highest_score = std::numeric_limits<std::int64_t>::max();

constexpr std::int64_t sum_of_scores(std::int64_t a, std::int64_t b) {
  return a + std::min(b, highest_score - a);
}

/// The kind of clear that back-to-back is made of.
constexpr bool is_difficult_clear(int lines, Spin spin) {
  return lines >= quad_lines || (lines > 0 && spin != Spin::none);
}

/// What one lock achieved.
struct Clear {
  int lines = 0;
  Spin spin = Spin::none;
  bool all_clear = false;
  /// How many clears before this one its back-to-back run holds; 0 if it is not back-to-back.
  int back_to_back = 0;
  /// How many of the locks just before this one cleared too.
  int combo = 0;
  std::int64_t points = 0;

  bool operator==(const Clear&) const = default;
};

/// Points, rows and level.
class Score {
 public:
  explicit Score(int starting_level, bool level_rises = true)
      : starting_level_(starting_level), level_(starting_level), level_rises_(level_rises) {}

  std::int64_t points() const { return points_; }
  int lines() const { return lines_; }
  int level() const { return level_; }
  bool level_rises() const { return level_rises_; }
  int clears_in_a_row() const { return clears_in_a_row_; }
  /// Whether the next hard clear would be back-to-back.
  bool back_to_back() const { return difficult_clears_in_a_row_ > 0; }

  /// Rows or points, whichever the rules count, still wanted for the next level.
  std::int64_t wanted_for_next_level(const LevelRules& levels) const;

  void add(int points) { points_ = sum_of_scores(points_, points); }
  /// Takes account of a lock, whether or not it cleared anything.
  Clear record_lock(const Rules& rules, int lines, Spin spin, bool all_clear);

  bool operator==(const Score&) const = default;

 private:
  void raise_level(const LevelRules& levels);

  int starting_level_;
  int level_;
  bool level_rises_;
  std::int64_t points_ = 0;
  int lines_ = 0;
  int clears_in_a_row_ = 0;
  int difficult_clears_in_a_row_ = 0;
};

}  // namespace minowell
