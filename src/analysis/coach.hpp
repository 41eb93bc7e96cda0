#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <stop_token>
#include <string>
#include <vector>

#include "analysis/appraisal.hpp"
#include "analysis/moves.hpp"

// The coach reviews one player's side of a replay, by what that game was played for. docs/coach.md explains
// its judgements.

namespace minowell::coach {

/// A `Verdict` is all that a review keeps about one piece.
struct Verdict : Appraisal {
  int round = 0;
  Millis took{};
  int presses = 0;
  int extra_presses = 0;
  /// The stack was this high as the piece spawned, with any waiting garbage.
  int height = 0;
  /// In a game for score, the cost comes to about this many points.
  std::int64_t points = 0;
  /// The round was lost, and the trouble began with this piece.
  bool began_trouble = false;
  /// The round was as good as lost by now, so the piece is neither blamed nor praised.
  bool too_late = false;

  bool is_mistake() const { return grade != Grade::fine; }
};

/// A `TimeLost` is one of the ways in which a sprint took longer than it had to.
struct TimeLost {
  enum class Kind : std::uint8_t { slow_pieces, finesse_faults, misdrops, wasted_pieces };

  int count = 0;
  Millis time{};
};

inline constexpr auto time_lost_names =
    names<TimeLost::Kind>("slow_pieces", "finesse_faults", "misdrops", "wasted_pieces");

struct Review {
  /// The reader is copied before every so many pieces, so that any move can be found again quickly.
  static constexpr std::size_t bookmark_interval = 32;

  Seat seat = Seat::first;
  Aim aim = Aim::score;
  Unit unit = Unit::lines;
  /// Each piece has a verdict, in the order of play.
  std::vector<Verdict> verdicts{};
  /// Only a sprint has these: the median time of a piece, and where time went.
  Millis usual_time{};
  ArrayBy<TimeLost::Kind, TimeLost, time_lost_names.entries.size()> time_lost{};
  /// In a dig, this many lines of garbage were cleared.
  int lines_dug = 0;
  std::vector<MoveReader> bookmarks{};

  int mistakes() const;
  /// Returns the indices of up to `most` mistakes, the costliest first.
  std::vector<std::size_t> costliest(std::size_t most) const;
  /// Plays the replay again up to that piece. The replay must still exist.
  Move move(std::size_t index) const;
};

/// Judges each piece of one seat, and counts them in `judged`, so that another thread can show progress. The
/// same replay always gets the same review. The replay must outlive the review.
Job<Review> review_of(const Replay& replay, Seat seat, std::stop_token stop, std::atomic<int>& judged);

/// Returns the review as the JSON that docs/coach.md describes.
std::string review_json(const Review& review);

/// A review in text or JSON lists this many mistakes.
inline constexpr std::size_t mistakes_listed = 5;

}  // namespace minowell::coach
