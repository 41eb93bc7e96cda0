#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

#include "engine/rules.hpp"

// This header does the scoring: the points for each lock, combos, back-to-back (B2B) and the level.

namespace minowell {

inline constexpr int quad_lines = 4;

/// A score saturates at this value. The limit cannot be lower, because stored games may have any score up to
/// it.
inline constexpr std::int64_t highest_score = std::numeric_limits<std::int64_t>::max();

constexpr std::int64_t sum_of_scores(std::int64_t a, std::int64_t b) {
  return a + std::min(b, highest_score - a);
}

/// Returns whether a clear keeps a back-to-back chain going, as a quad or a spin that clears lines does.
constexpr bool is_difficult_clear(int lines, Spin spin) {
  return lines >= quad_lines || (lines > 0 && spin != Spin::none);
}

/// Returns the spin as the rules score it. A mini that clears more lines than its table lists counts as full.
Spin scored_spin(const ScoringRules& scoring, Spin spin, int lines);

/// A `Clear` describes what one lock achieved, even if it cleared no lines.
struct Clear {
  int lines = 0;
  Spin spin = Spin::none;
  bool all_clear = false;
  /// This counts the earlier clears in the back-to-back chain, and is 0 if this clear is not back-to-back.
  int back_to_back = 0;
  /// This counts the locks just before this one that also cleared lines.
  int combo = 0;
  std::int64_t points = 0;

  bool operator==(const Clear&) const = default;
};

/// `Score` keeps a game's points, lines and level, and its running combo and back-to-back chain.
class Score {
 public:
  explicit Score(int starting_level, bool level_rises = true)
      : starting_level_(starting_level), level_(starting_level), level_rises_(level_rises) {}

  std::int64_t points() const { return points_; }
  int lines() const { return lines_; }
  int level() const { return level_; }
  bool level_rises() const { return level_rises_; }
  int clears_in_a_row() const { return clears_in_a_row_; }
  /// Returns whether the next difficult clear would be back-to-back.
  bool back_to_back() const { return difficult_clears_in_a_row_ > 0; }

  /// Returns how many more lines or points, whichever the rules count, are needed for the next level.
  std::int64_t needed_for_next_level(const LevelRules& levels) const;

  void add(int points) { points_ = sum_of_scores(points_, points); }
  /// Scores a lock, whether or not it cleared anything.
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
