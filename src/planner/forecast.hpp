#pragma once

#include <optional>
#include <vector>

#include "planner/beam.hpp"

// This header lets the planner look past the previews, by guessing from the bag what comes after them.

namespace minowell::planner {

/// A `Forecast` continues a finished search several times, each time with another guess at the next pieces. A
/// root move then scores the sum, over the guesses, of its best sequence. That favours a move which can be
/// followed up well whatever comes, over one that is best only for the pieces in sight.
class Forecast {
 public:
  static constexpr int guesses = 4;
  static constexpr int pieces_in_a_guess = 2;

  /// The search must be of this position, whose bag must be known.
  Forecast(Beam search, Position position);

  bool finished() const { return !guess_; }
  /// Takes an unfinished forecast one step further. Returns the number of positions that it examined.
  int step();
  /// Returns the root moves, best first. Those that no guess favours keep the order of the search.
  std::vector<movegen::Placement> ranking() const;

 private:
  void start_guess();
  void score_guess();

  Beam search_;
  Position position_;
  std::vector<movegen::Placement> moves_;
  /// Each of the moves has an entry, which sums its leads over the worst sequence that each guess kept.
  std::vector<int> leads_;
  int guesses_made_ = 0;
  std::optional<Beam> guess_;
};

}  // namespace minowell::planner
