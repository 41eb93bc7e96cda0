#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

#include "engine/rules.hpp"

// This header does the scoring: the points for each lock, combos, back-to-back (B2B), the level and the
// grade.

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
  /// If the clear broke a back-to-back chain, this many clears were in it.
  int broken_chain = 0;
  /// One of the lines had garbage in it. This is noted only under rules that reward it.
  bool had_garbage = false;
  std::int64_t points = 0;

  bool operator==(const Clear&) const = default;
};

/// `Streaks` counts the clears that have come one after another, for combos and for back-to-back.
struct Streaks {
  /// This many of the latest locks cleared lines.
  int combo = 0;
  /// This many of the latest clears were difficult ones.
  int chain = 0;

  /// Counts a lock, and notes in its `Clear` what the streaks mean for it.
  void count(const Rules& rules, Clear& clear);
  bool operator==(const Streaks&) const = default;
};

/// `Score` keeps a game's points, lines, level and grade, and its streaks.
class Score {
 public:
  explicit Score(int starting_level, bool level_rises = true)
      : starting_level_(starting_level), level_(starting_level), level_rises_(level_rises) {}

  std::int64_t points() const { return points_; }
  int lines() const { return lines_; }
  int level() const { return level_; }
  bool level_rises() const { return level_rises_; }
  const Streaks& streaks() const { return streaks_; }
  int clears_in_a_row() const { return streaks_.combo; }
  /// Returns the index of the grade among the rules' names. The rules must have grades.
  int grade(const Rules& rules) const;

  /// Returns how many more lines or points, whichever the rules count, are needed for the next level. Where
  /// pieces count too, it returns the levels to the end of the section.
  std::int64_t needed_for_next_level(const LevelRules& levels) const;

  void add(int points) { points_ = sum_of_scores(points_, points); }
  /// Raises the level for a new piece, under rules in which pieces count.
  void record_spawn(const LevelRules& levels);
  /// Scores a lock, whether or not it cleared anything. The arcade formula counts the frames of soft drop.
  Clear record_lock(const Rules& rules, int lines, Spin spin, bool all_clear, int soft_drop_frames = 0);
  /// Judges the checkpoints for the top grade that the level has reached. Call it after each lock.
  void judge_checkpoints(const GradeRules& grades, Time now);

  bool operator==(const Score&) const = default;

 private:
  void raise_level(const LevelRules& levels);
  std::int64_t arcade_points(const Clear& clear, int level_before, int soft_drop_frames);

  int starting_level_;
  int level_;
  bool level_rises_;
  std::int64_t points_ = 0;
  int lines_ = 0;
  Streaks streaks_;
  /// The arcade formula has a combo of its own, which grows with the size of each clear.
  int arcade_combo_ = 1;
  int checkpoints_judged_ = 0;
  bool missed_checkpoint_ = false;
};

}  // namespace minowell
